import type { Api } from "../../api/client";
import { fetchSelectedWikitexts, type PageSelector } from "../../api/item-pages";
import { BATCH_SIZE } from "../../api/query";
import { buildKeywordQuery } from "../../api/search";
import { isMistokError } from "../../base/errors";
import { isLanguageCode } from "../../wiki/languages";
import { isValidTitle, normalizeTitle } from "../../wiki/titles";
import type { RedLink } from "../types";
import { fetchCandidatePages, getBacklinkTitles } from "./candidate-pool";
import { fetchRedirectItems } from "./redirects";
import {
  type CandidateItem,
  findCandidateByArticle,
  type LinkState,
  type RetrievalState,
} from "./retrieval-state";
import { fetchCandidateItems } from "./wikidata-search";

type TemplateTarget = NonNullable<RedLink["templateTarget"]>;

const BACKLINK_PAGES_PER_LINK = 3;

export const getTargetSite = (target: TemplateTarget) => ("item" in target ? "wikidata" : target.language);

/** Returns the item of each of `targets`, or `undefined` for a missing page or a redirect to a section. */
async function fetchTargetItems(
  api: Api,
  state: RetrievalState,
  targets: TemplateTarget[],
  languages: string[],
): Promise<(CandidateItem | undefined)[]> {
  const site = targets[0] && getTargetSite(targets[0]);
  if (site === "wikidata") {
    const ids = targets.flatMap((target) => ("item" in target ? target.item : []));
    const candidateById = await fetchCandidateItems(api, state, ids, languages);
    return ids.map((id) => candidateById.get(id));
  }
  if (!site || !isLanguageCode(site)) return [];
  const findCandidate = (title: string) => findCandidateByArticle(state, site, title);
  const titles = targets.map((target) =>
    "title" in target && !target.title.includes("#") ? normalizeTitle(target.title) : "",
  );
  const newTitles = [...new Set(titles)].filter((title) => isValidTitle(title) && !findCandidate(title));
  if (newTitles.length > 0) await fetchCandidatePages(api, state, site, { titles: newTitles });
  const names = titles.flatMap(
    (title) =>
      findCandidate(title)?.names.filter((name) => name.language === site && name.text === title) ?? [],
  );
  // If the budget is exhausted, the redirects stay "unchecked", which limits the verdict.
  await fetchRedirectItems(api, state, names).catch((error) => {
    if (!isMistokError(error, "budget")) throw error;
  });
  return titles.map(findCandidate);
}

/** Sets `templateTarget` on `links`: at most 50 links whose templates all refer to one site. */
export async function resolveTemplateTargets(
  api: Api,
  state: RetrievalState,
  links: LinkState[],
  languages: string[],
) {
  const targets = links.flatMap(({ link }) => link.templateTarget ?? []);
  const candidates = await fetchTargetItems(api, state, targets, languages);
  for (const [i, linkState] of links.entries()) {
    linkState.templateTarget = candidates[i];
    linkState.completedStages.add("templateTarget");
  }
}

/** The pages that may have a template for one of `links`: a search finds those of a single link. */
function selectBacklinkPages({ wikiConfig }: RetrievalState, links: LinkState[]): PageSelector {
  if (links.length > 1)
    return {
      titles: getBacklinkTitles(links).slice(0, Math.min(BATCH_SIZE, BACKLINK_PAGES_PER_LINK * links.length)),
    };
  const linksto = links.map(({ link }) => link.title);
  const search = buildKeywordQuery({ linksto, hastemplate: wikiConfig.interlanguageTemplates });
  return { search, limit: BACKLINK_PAGES_PER_LINK };
}

/** Sets `backlinkTemplateTarget` on those of `links` for whose title another article has an interlanguage template. */
export async function fetchBacklinkTemplateTargets(
  api: Api,
  state: RetrievalState,
  links: LinkState[],
  languages: string[],
) {
  const { wikiConfig } = state;
  const selector = selectBacklinkPages(state, links);
  for (const [page, wikitext] of await fetchSelectedWikitexts(api, wikiConfig.language, selector)) {
    const { findTemplateTargets } = await import("./wikitext");
    const targetByTitle = await findTemplateTargets(wikitext, wikiConfig);
    for (const linkState of links) {
      const target = !linkState.backlinkTemplateTarget && targetByTitle.get(linkState.link.title);
      const [candidate] = target ? await fetchTargetItems(api, state, [target], languages) : [];
      if (!candidate) continue;
      linkState.backlinkTemplateTarget = { page, candidate };
      linkState.directCandidates.add(candidate);
    }
    if (links.every(({ backlinkTemplateTarget }) => backlinkTemplateTarget)) return;
  }
}
