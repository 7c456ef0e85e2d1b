import type { Api } from "../api/client";
import { isMistokError } from "../base/errors";
import { yieldToMainThread } from "../base/yielding";
import type { WikiConfig } from "../wiki/wiki-config";
import { createMatchStore, type MatchStore, type MatchStoreOptions } from "./match-store";
import { type CandidateRetriever, createCandidateRetriever } from "./retrieval/candidate-retriever";
import {
  addLink,
  createRetrievalState,
  type LinkState,
  type RetrievalState,
} from "./retrieval/retrieval-state";
import type { PageLinks, PageMatcher, PagePassOptions, RedLink } from "./types";

export interface PageMatcherOptions extends MatchStoreOptions {
  api: Api;
  wikiConfig: WikiConfig;
  page: PageLinks;
}

interface MatcherContext {
  state: RetrievalState;
  store: MatchStore;
  retriever: CandidateRetriever;
  /** The `matchLink` calls in progress. */
  pendingRuns: Map<LinkState, Promise<void>>;
  /** Links that the page pass has processed. */
  pagePassLinks: Set<LinkState>;
}

async function publishProgress(store: MatchStore, links: LinkState[]) {
  for (const linkState of links) {
    // A settled match is replaced only when retrieval for the next one is complete.
    if (!store.getMatch(linkState.link.title)?.isSettled)
      store.updateMatch(linkState, Boolean(store.getAcceptedTarget(linkState)));
    await yieldToMainThread();
  }
  store.notifySubscribers();
}

async function runPagePass(
  { state, store, retriever, pendingRuns, pagePassLinks }: MatcherContext,
  passOptions?: PagePassOptions,
) {
  const links = [...state.links.values()].filter(
    (linkState) => !pagePassLinks.has(linkState) || linkState.error,
  );
  const pendingLinks = links.filter((linkState) => !store.searchedLinks.has(linkState) || linkState.error);
  if (pendingLinks.length === 0) return;
  await retriever.retrievePage(pendingLinks, passOptions);
  // `searchedLinks` are rescored too, because the page pass adds candidates to the shared pool.
  await store.updateShortlists(links);
  for (const linkState of links) {
    pagePassLinks.add(linkState);
    if (!pendingRuns.has(linkState)) store.updateMatch(linkState, true);
    await yieldToMainThread();
  }
  store.notifySubscribers();
}

async function runBatchSearch(
  { state, store, retriever, pendingRuns }: MatcherContext,
  redLinks: RedLink[],
  signal: AbortSignal,
) {
  const isPending = (linkState: LinkState) =>
    store.getMatch(linkState.link.title)?.isSearchPending && !pendingRuns.has(linkState);
  const links = redLinks.flatMap(({ title }) => state.links.get(title) ?? []).filter(isPending);
  if (links.length === 0) return 0;
  const requestCount = await retriever.retrieveBatch(links, signal);
  for (const linkState of links) {
    // A link that was hovered meanwhile gets its match from `runInteractiveMatch`.
    if (!isPending(linkState)) continue;
    if (!linkState.error) store.searchedLinks.add(linkState);
    store.updateMatch(linkState, true);
    await yieldToMainThread();
  }
  store.notifySubscribers();
  return requestCount;
}

async function runInteractiveMatch(
  { store, retriever, pagePassLinks }: MatcherContext,
  linkState: LinkState,
  signal: AbortSignal,
) {
  const previousMatch = store.getMatch(linkState.link.title);
  const isTargetPending = linkState.link.templateTarget && !linkState.completedStages.has("templateTarget");
  const isComplete = previousMatch?.isSettled && !previousMatch.error && !isTargetPending;
  if (isComplete && !previousMatch.isSearchPending) return;
  // `retrieveLink` clears the error, which a page pass or a batch in progress has not stored in the match yet.
  const previousError = linkState.error ?? previousMatch?.error;
  const retrieval = retriever.retrieveLink(linkState, signal);
  // A complete "likely" match stays settled during retrieval; any other match becomes unsettled.
  if (!isComplete || previousMatch.verdict === "unsure") store.updateMatch(linkState, false);
  store.notifySubscribers();
  try {
    await retrieval;
    if (store.isSearchRequired(linkState) && !linkState.error) store.searchedLinks.add(linkState);
    store.updateMatch(linkState, true);
  } catch (error) {
    if (!isMistokError(error, "aborted")) throw error;
    // An aborted retry keeps the error of the previous attempt.
    linkState.error ??= previousError;
    if (pagePassLinks.has(linkState)) store.updateMatch(linkState, true);
  }
  store.notifySubscribers();
}

export function createPageMatcher(options: PageMatcherOptions): PageMatcher {
  const state = createRetrievalState(options.wikiConfig, options.page);
  const store = createMatchStore(state, options);
  const pendingRuns = new Map<LinkState, Promise<void>>();
  const retriever = createCandidateRetriever({
    api: options.api.with({ priority: () => (pendingRuns.size > 0 ? "interactive" : "normal") }),
    state,
    languages: options.languages,
    loadShortlists: store.loadShortlists,
    isSearchRequired: store.isSearchRequired,
    onProgress: (links) => publishProgress(store, links),
  });
  const context: MatcherContext = {
    state,
    store,
    retriever,
    pendingRuns,
    pagePassLinks: new Set(),
  };
  let pagePassQueue = Promise.resolve();

  function matchPage(passOptions?: PagePassOptions): Promise<void> {
    const pagePass = pagePassQueue.then(() => runPagePass(context, passOptions));
    pagePassQueue = pagePass.catch(() => {});
    return pagePass;
  }

  return {
    matchPage,
    searchLinks: (links, signal) => runBatchSearch(context, links, signal),
    getMatch: store.getMatch,
    subscribe: store.subscribe,
    rescore: store.applyRejections,
    async matchLink(link, signal) {
      // The stored match for this title may belong to a homonym.
      if (link.hasHomonyms || state.links.get(link.title)?.link.hasHomonyms) store.deleteMatch(link.title);
      const linkState = addLink(state, link);
      const startRun = () => runInteractiveMatch(context, linkState, signal);
      const run = pendingRuns.get(linkState)?.then(startRun, startRun) ?? startRun();
      pendingRuns.set(linkState, run);
      try {
        await run;
      } finally {
        if (pendingRuns.get(linkState) === run) pendingRuns.delete(linkState);
      }
      // The page pass starts last, so that it does not compete with `run` for the three connections.
      if (!signal.aborted && !linkState.error && store.isSearchRequired(linkState)) matchPage();
    },
    addLinks(links) {
      for (const link of links) addLink(state, link);
    },
  };
}
