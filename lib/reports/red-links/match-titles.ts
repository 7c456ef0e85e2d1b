import { createBudget } from "../../api/budget";
import type { Api } from "../../api/client";
import { fetchItems } from "../../api/entities";
import { yieldToMainThread } from "../../base/yielding";
import { createMatchStore, type MatchStoreOptions } from "../../matching/match-store";
import { createCandidateRetriever } from "../../matching/retrieval/candidate-retriever";
import { addLink, createRetrievalState } from "../../matching/retrieval/retrieval-state";
import type { WikiConfig } from "../../wiki/wiki-config";
import { fetchLinkingPages, fetchPooledCandidates, type ScopePagesByLink } from "./pooled-candidates";
import { createPooledEvidence } from "./pooled-evidence";
import type { PooledLink } from "./pooled-link";
import type { TitleMatch } from "./types";

export const TITLES_PER_BATCH = 50;
export const REQUESTS_PER_BATCH = 44;

export interface MatchOptions extends MatchStoreOptions {
  api: Api;
  wikiConfig: WikiConfig;
}

/**
 * Matches up to `TITLES_PER_BATCH` red titles of different pages in at most `REQUESTS_PER_BATCH` requests. The
 * matcher's retrieval stages, weights and decision rules are those of the page pass; only the candidate pool differs.
 */
export async function matchTitles(
  options: MatchOptions,
  pooledLinks: PooledLink[],
): Promise<[title: string, match: TitleMatch][]> {
  const { api, wikiConfig, languages } = options;
  const page = { title: "", counterparts: {}, redLinks: pooledLinks.map(({ link }) => link), blueLinks: [] };
  const state = createRetrievalState(wikiConfig, page);
  const store = createMatchStore(state, options);
  const links = [...state.links.values()];
  // One request is reserved for `fetchItems`.
  const budget = createBudget(REQUESTS_PER_BATCH - 1);
  const poolApi = api.with({ budget });

  const scopePages: ScopePagesByLink = new Map(
    pooledLinks.flatMap(({ link, pages }) => (pages ? [[addLink(state, link), pages]] : [])),
  );
  const [pagesByLink, shortlists] = await Promise.all([
    fetchLinkingPages(poolApi, state, scopePages),
    store.loadShortlists(),
  ]);
  await fetchPooledCandidates(poolApi, state, pagesByLink, shortlists.nameMatcher);
  const evidence = createPooledEvidence(state, pagesByLink);
  evidence.applyAll();
  const retriever = createCandidateRetriever({
    api,
    state,
    languages,
    requestCount: budget.remaining,
    loadShortlists: store.loadShortlists,
    isSearchRequired: store.isSearchRequired,
    onProgress: async () => {},
  });
  await retriever.retrievePage(links);
  const error = links.find((linkState) => linkState.error && linkState.error.kind !== "budget")?.error;
  if (error) throw error;

  await store.updateShortlists(links);
  for (const linkState of links) {
    evidence.applyLink(linkState, shortlists.getMatches(linkState));
    store.updateMatch(linkState, true);
    await yieldToMainThread();
  }
  const matches = links.flatMap(({ link }) => store.getMatch(link.title) ?? []);
  const items = await fetchItems(
    api,
    matches.flatMap(({ proposal }) => proposal?.candidate?.item ?? []),
    { languages: [api.home, ...languages], props: ["labels", "descriptions", "sitelinks"] },
  );
  return matches.map(({ title, candidates, verdict, proposal }) => [
    title,
    {
      firstItem: candidates[0]?.item,
      verdict,
      proposal,
      item: proposal?.candidate && items.get(proposal.candidate.item),
    },
  ]);
}
