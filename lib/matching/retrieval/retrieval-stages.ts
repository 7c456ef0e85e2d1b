import type { Api } from "../../api/client";
import { BATCH_SIZE, splitIntoBatches } from "../../api/query";
import { interleaveLists } from "../../base/collections";
import { yieldToMainThread } from "../../base/yielding";
import { hasQualifier } from "../scoring/candidate-checks";
import { fetchAnchorBacklinks, selectAnchors } from "./anchors";
import { fetchNeighbourLinks, getBacklinkTitles } from "./candidate-pool";
import { batchHomeSearches, fetchHomePages, fetchRedLinkBacklinks, searchHomeWiki } from "./home-wiki";
import { fetchDisambiguationPages } from "./homonym-check";
import { fetchItemClasses, MAX_CLASSIFIED_ITEMS } from "./item-classes";
import {
  batchAdjacencyQueries,
  fetchAdjacency,
  fetchContextGraph,
  fetchPositionalCandidates,
  getAdjacentCandidates,
  selectContextNodes,
} from "./link-graph";
import { getQualifierAnchors } from "./qualifier-items";
import { fetchRedirectItems } from "./redirects";
import {
  filterPendingLinks,
  hasSparseCounterpart,
  type LinkState,
  type RetrievalState,
  type StageId,
} from "./retrieval-state";
import { batchEditionSearches, fetchGeneratedTitles, searchEdition } from "./search";
import {
  getTopCandidates,
  getUncheckedCandidates,
  getUncheckedRedirects,
  getUnclassifiedCandidates,
  hasUnfetchedEdges,
  isAmbiguous,
  isContextFree,
  isContextRequired,
  isRenamingRetarget,
  isUnconfirmed,
  isUnmatched,
  type LinkCondition,
} from "./stage-conditions";
import {
  countSpareRequests,
  type InitialStage,
  type RetrievalContext,
  type RetrievalStage,
  runRecordingErrors,
  type StageContext,
} from "./stage-runner";
import { fetchBacklinkTemplateTargets } from "./template-targets";
import { searchWikidata, WIKIDATA_SEARCH_COST } from "./wikidata-search";

/** A chunk is 500 links of the first counterpart. `reserve` is the spare page budget that a stage must leave. */
const POOL_LIMITS = { pageChunkCount: 20, interactiveChunkCount: 3, reserve: 4 };
const EXPANSION_RESERVE = { page: 2, interactive: 4 };
/** An interactive link waits for this many expansions first, and for the others only if it stays ambiguous. */
const FIRST_EXPANSION_COUNT = 2;
/** The requests for anchors' backlinks that an unconfirmed link gets. */
const ANCHOR_REQUEST_COUNT = 2;

const selectAllLinks = ({ links }: RetrievalContext) => links;

/** Selects the links that satisfy `condition`, with those that also satisfy `hasPriority` first. */
const createLinkSelector =
  (condition: LinkCondition, hasPriority?: LinkCondition) => async (context: StageContext) => {
    const priorityLinks: LinkState[] = [];
    const otherLinks: LinkState[] = [];
    for (const linkState of context.links) {
      if (condition(context, linkState))
        (hasPriority?.(context, linkState) ? priorityLinks : otherLinks).push(linkState);
      // An interactive link sends its next requests without returning to the event loop.
      if (context.mode !== "link") await yieldToMainThread();
    }
    return [...priorityLinks, ...otherLinks];
  };

/** Selects the links that satisfy `condition`, unless `selectTargets` finds nothing to fetch for them. */
const createSharedSelector =
  (condition: LinkCondition, selectTargets: typeof selectAnchors) => async (context: StageContext) => {
    const links = await createLinkSelector(condition)(context);
    return links.length > 0 && selectTargets(context.state, links).length > 0 ? links : [];
  };

/**
 * Defines a stage that passes the `getValues` of many links to one request, each link's best value first. A request
 * holds `capacity` values: the page pass omits the others, and a batch makes as many requests as it needs.
 */
function defineBatchedCheck<Value>(
  getValues: (context: StageContext, linkState: LinkState) => Value[],
  fetchValues: (api: Api, state: RetrievalState, values: Value[]) => Promise<unknown>,
  capacity = BATCH_SIZE,
) {
  return {
    selectLinks: createLinkSelector((context, linkState) => getValues(context, linkState).length > 0),
    fetchData(context: StageContext, links: LinkState[]) {
      const values = interleaveLists(links.map((linkState) => getValues(context, linkState)));
      const batches = context.mode === "batch" ? splitIntoBatches(values, capacity) : [values];
      return Promise.all(batches.map((batch) => fetchValues(context.api, context.state, batch)));
    },
  };
}

/** Defines the batching of a stage whose requests each serve one link. */
function definePerLinkFetch<Context extends RetrievalContext = StageContext>(
  fetchLink: (context: Context, linkState: LinkState) => Promise<unknown>,
) {
  return {
    splitLinks: (links: LinkState[]) => links.map((linkState) => [linkState]),
    fetchData: (context: Context, batch: LinkState[]) =>
      Promise.all(batch.map((linkState) => fetchLink(context, linkState))),
  };
}

const canFetchPoolChunk = (context: RetrievalContext, index: number, maxChunkCount: number) =>
  index < maxChunkCount &&
  context.sharedRequests.hasPoolChunk(index) &&
  countSpareRequests(context, context.sharedRequests.budget) > POOL_LIMITS.reserve;

/** `fetchBatch` adds `stageId` to the links that its response covered. `extraRequestCount` requests serve the others. */
async function fetchInBatches(
  { api, state, links }: RetrievalContext,
  stageId: StageId,
  fetchBatch: typeof fetchHomePages,
  extraRequestCount: number,
) {
  const maxRequestCount =
    Math.ceil(links.length / BATCH_SIZE) + Math.min(extraRequestCount, links.length - 1);
  for (let i = 0; i < maxRequestCount; i++) {
    const batch = filterPendingLinks(links, stageId).slice(0, BATCH_SIZE);
    if (batch.length > 0) await fetchBatch(api, state, batch);
  }
}

const WIKIDATA_SEARCH = {
  id: "wikidataSearch",
  cost: WIKIDATA_SEARCH_COST,
  ...definePerLinkFetch(({ api, state, languages }, linkState) =>
    searchWikidata(api, state, linkState, languages),
  ),
} as const;

const BATCHED_WIKIDATA_SEARCH = {
  cost: WIKIDATA_SEARCH_COST,
  async fetchData(context: RetrievalContext, links: LinkState[]) {
    if (links.length > 1)
      await (await import("./wikidata-phrase-search")).searchWikidataInBatches(context, links);
  },
};

/** The stage spends the page budget, except `EXPANSION_RESERVE`. */
function defineExpansionStage(getMaxCount: (context: StageContext) => number): RetrievalStage {
  return {
    modes: ["page", "link"],
    selectLinks: createLinkSelector(isAmbiguous),
    cost: "unchecked",
    fetchData(context, links) {
      const { sharedRequests, mode } = context;
      const reserve = EXPANSION_RESERVE[mode === "page" ? "page" : "interactive"];
      let spareCount = countSpareRequests(context, sharedRequests.budget) - reserve;
      return Promise.all(
        sharedRequests
          .listExpansions()
          .slice(0, getMaxCount(context))
          .filter(({ isStarted }) => isStarted || spareCount-- > 0)
          .map(({ fetchData }) =>
            runRecordingErrors(links, fetchData).then(context.shortlists.indexNewNames),
          ),
      );
    },
  };
}

const ANCHOR_BACKLINKS = {
  selectLinks: createSharedSelector(isContextRequired, selectAnchors),
  cost: 1,
  isShared: true,
  fetchData: ({ api, state }: StageContext, links: LinkState[]) => fetchAnchorBacklinks(api, state, links),
};

const EDITION_SEARCH = {
  selectLinks: createLinkSelector(isUnconfirmed, isUnmatched),
  cost: 1,
  fetchData: ({ api, state, shortlists }: StageContext, links: LinkState[]) =>
    searchEdition(api, state, links, shortlists.nameMatcher.lexicon),
};

/** Outside the page pass, whose requests have no spare titles, the same request runs the homonym check. */
const LINK_GRAPH: RetrievalStage = {
  selectLinks: createLinkSelector(hasUnfetchedEdges, isAmbiguous),
  splitLinks: (links, context) =>
    batchAdjacencyQueries(context.state, links, (linkState) => getTopCandidates(context, linkState)),
  cost: 1,
  fetchData: (context, links) =>
    fetchAdjacency(
      context.api,
      context.state,
      links,
      (linkState) => getTopCandidates(context, linkState),
      context.mode === "page"
        ? []
        : interleaveLists(
            [...links, ...context.links].map((linkState) => getUncheckedCandidates(context, linkState)),
          ),
    ),
};

/** Fetches the first counterpart's links: one chunk, and for the page pass as many as the budget allows. */
async function fetchPool(context: RetrievalContext) {
  const { sharedRequests, mode, loadShortlists } = context;
  await sharedRequests.fetchPoolChunk(0);
  if (mode !== "page") return;
  const indexNewNames = async () => (await loadShortlists()).indexNewNames();
  for (let i = 1; canFetchPoolChunk(context, i, POOL_LIMITS.pageChunkCount); i++)
    await Promise.all([sharedRequests.fetchPoolChunk(i), indexNewNames()]);
  await indexNewNames();
}

const CONTEXT_GRAPH = {
  cost: 1,
  isShared: true,
  fetchData: ({ api, state }: RetrievalContext, links: LinkState[]) => fetchContextGraph(api, state, links),
};

/** The stages that do not read the shortlists. */
export const INITIAL_STAGES = {
  pool: { selectLinks: selectAllLinks, cost: "unchecked", hasEarlyResults: true, fetchData: fetchPool },
  homeWiki: {
    selectLinks: selectAllLinks,
    cost: "unchecked",
    async fetchData(context) {
      // Each title from a navigation box fills a response by itself.
      await fetchInBatches(context, "backlinks", fetchRedLinkBacklinks, 2);
      await context.sharedRequests.fetchCounterparts();
      await fetchInBatches(context, "homePages", fetchHomePages, 1);
    },
  },
  /** This also follows a search of the page pass, so that the evidence equals that of a hover on a cold page. */
  interactiveSearch: {
    id: "interactiveSearch",
    selectLinks: selectAllLinks,
    cost: "unchecked",
    ...definePerLinkFetch<RetrievalContext>(async ({ api, state, languages }, linkState) => {
      await searchWikidata(api, state, linkState, languages, { includePoolTerms: true });
      linkState.completedStages.add("wikidataSearch");
    }),
  },
  batchedInteractiveSearch: {
    ...BATCHED_WIKIDATA_SEARCH,
    selectLinks: ({ links }) => filterPendingLinks(links, "interactiveSearch"),
  },
  /** A title with a qualifier satisfies `isContextRequired` whatever its candidates are. */
  qualifierContextGraph: {
    ...CONTEXT_GRAPH,
    selectLinks({ state, links, mode, sharedRequests }) {
      const qualifiedLinks = links.filter(({ link }) => hasQualifier(link.title));
      // `nextPoolChunks` has the first claim on the page budget.
      const isPoolPending = mode === "link" && sharedRequests.hasPoolChunk(1);
      return !isPoolPending && selectContextNodes(state, qualifiedLinks).length > 0 ? qualifiedLinks : [];
    },
  },
} satisfies Record<string, InitialStage>;

/** Makes no request. */
const COMPETING_LINKS: RetrievalStage = {
  modes: ["link"],
  selectLinks: selectAllLinks,
  cost: "unchecked",
  ...definePerLinkFetch(({ shortlists }, linkState) => shortlists.scoreCompetingLinks(linkState)),
};

export const STAGES = {
  /** Checks whether the redirects that name the top candidates have items of their own. */
  redirects: { ...defineBatchedCheck(getUncheckedRedirects, fetchRedirectItems), cost: "unchecked" },
  /** Spends the page budget, within `POOL_LIMITS`. */
  nextPoolChunks: {
    modes: ["link"],
    selectLinks: createLinkSelector(isAmbiguous),
    cost: "unchecked",
    ...definePerLinkFetch(async (context, linkState) => {
      for (
        let i = 1;
        isAmbiguous(context, linkState) && canFetchPoolChunk(context, i, POOL_LIMITS.interactiveChunkCount);
        i++
      ) {
        await runRecordingErrors([linkState], () => context.sharedRequests.fetchPoolChunk(i));
        await context.updateShortlists();
      }
    }),
  },
  poolExpansions: defineExpansionStage((context) =>
    context.mode === "link" ? FIRST_EXPANSION_COUNT : Infinity,
  ),
  nextPoolExpansions: { ...defineExpansionStage(() => Infinity), modes: ["link"] },
  contextGraph: {
    ...CONTEXT_GRAPH,
    selectLinks: createSharedSelector(isContextRequired, selectContextNodes),
  },
  anchorBacklinks: ANCHOR_BACKLINKS,
  /** Lists the anchors that a hover on a cold page would list for one of the links, and the page pass did not. */
  remainingAnchorBacklinks: {
    ...ANCHOR_BACKLINKS,
    modes: ["batch"],
    async fetchData(context, links) {
      const { api, state } = context;
      const hasRemainingAnchor = () =>
        selectAnchors(state, links).some(
          (anchor) =>
            state.anchorRequestCount < ANCHOR_REQUEST_COUNT ||
            getQualifierAnchors(state, links).includes(anchor),
        );
      while (hasRemainingAnchor() && countSpareRequests(context) > 0)
        await fetchAnchorBacklinks(api, state, links);
    },
  },
  firstAnchorBacklinks: {
    ...ANCHOR_BACKLINKS,
    selectLinks: createSharedSelector(
      (context, linkState) => context.state.anchors.size === 0 && isContextRequired(context, linkState),
      selectAnchors,
    ),
  },
  nextAnchorBacklinks: {
    ...ANCHOR_BACKLINKS,
    modes: ["page", "link"],
    selectLinks: createSharedSelector(isUnconfirmed, selectAnchors),
  },
  generatedTitles: {
    selectLinks: createLinkSelector(isAmbiguous),
    cost: 1,
    fetchData: ({ api, state, shortlists }, links) =>
      fetchGeneratedTitles(api, state, links, shortlists.nameMatcher.lexicon),
  },
  neighbourLinks: {
    id: "neighbourLinks",
    selectLinks: createLinkSelector(isAmbiguous),
    cost: 1,
    fetchData: ({ api, state }, links) => fetchNeighbourLinks(api, state, getBacklinkTitles(links)),
  },
  backlinkTemplate: {
    id: "backlinkTemplate",
    modes: ["link", "batch"],
    selectLinks: createLinkSelector(
      (context, linkState) =>
        isAmbiguous(context, linkState) &&
        linkState.backlinkTitles.length > 0 &&
        context.state.wikiConfig.interlanguageTemplates.length > 0,
    ),
    cost: 1,
    fetchData: ({ api, state, languages }, links) =>
      fetchBacklinkTemplateTargets(api, state, links, languages),
  },
  homeSearch: {
    id: "homeSearch",
    modes: ["link", "batch"],
    selectLinks: createLinkSelector(isUnmatched),
    splitLinks: batchHomeSearches,
    cost: 1,
    fetchData: ({ api, state }, links) => searchHomeWiki(api, state, links),
  },
  editionSearch: { ...EDITION_SEARCH, id: "editionSearch", modes: ["link"] },
  batchedEditionSearch: {
    ...EDITION_SEARCH,
    id: "batchedEditionSearch",
    modes: ["page", "batch"],
    splitLinks: (links, { shortlists }) => batchEditionSearches(links, shortlists.nameMatcher.lexicon),
  },
  position: {
    id: "position",
    modes: ["link", "batch"],
    selectLinks: createLinkSelector(
      (context, linkState) =>
        isAmbiguous(context, linkState) && getAdjacentCandidates(context.state, linkState).length > 0,
    ),
    cost: 1,
    fetchData: ({ api, state }, links) => fetchPositionalCandidates(api, state, links),
  },
  blueLinkNeighbours: {
    selectLinks: createLinkSelector(
      (context, linkState) => hasSparseCounterpart(context.state) && isUnmatched(context, linkState),
    ),
    cost: 1,
    fetchData: ({ sharedRequests }) => sharedRequests.fetchBlueLinkNeighbours(),
  },
  batchedWikidataSearch: {
    ...BATCHED_WIKIDATA_SEARCH,
    modes: ["page"],
    selectLinks: createLinkSelector(
      (context, linkState) =>
        !linkState.completedStages.has("wikidataSearch") && isUnmatched(context, linkState),
    ),
  },
  wikidataSearch: { ...WIKIDATA_SEARCH, modes: ["page"], selectLinks: createLinkSelector(isUnmatched) },
  /** A retarget to a different name requires the item's home terms and its homonyms; one search returns both. */
  retargetTerms: { ...WIKIDATA_SEARCH, selectLinks: createLinkSelector(isRenamingRetarget) },
  linkGraph: { ...LINK_GRAPH, canSpendReserve: true },
  /** The Wikidata search rarely adds a better candidate to a link that needs no context, so its checks need not wait. */
  earlyLinkGraph: {
    ...LINK_GRAPH,
    modes: ["link"],
    selectLinks: createLinkSelector(
      (context, linkState) => isContextFree(context, linkState) && hasUnfetchedEdges(context, linkState),
    ),
  },
  /** The anchors' backlinks rarely add a better candidate to an unambiguous link, so its checks need not wait. */
  speculativeLinkGraph: {
    ...LINK_GRAPH,
    modes: ["link"],
    selectLinks: createLinkSelector(
      (context, linkState) =>
        isContextRequired(context, linkState) &&
        !isAmbiguous(context, linkState) &&
        hasUnfetchedEdges(context, linkState),
    ),
  },
  homonymCheck: {
    ...defineBatchedCheck(getUncheckedCandidates, fetchDisambiguationPages),
    splitLinks: (links) => splitIntoBatches(links),
    cost: 1,
    canSpendReserve: true,
  },
  itemClasses: {
    ...defineBatchedCheck(getUnclassifiedCandidates, fetchItemClasses, MAX_CLASSIFIED_ITEMS),
    cost: 1,
    canSpendReserve: true,
  },
  competingLinks: COMPETING_LINKS,
  earlyCompetingLinks: { ...COMPETING_LINKS, selectLinks: createLinkSelector(isContextFree) },
} satisfies Record<string, RetrievalStage>;
