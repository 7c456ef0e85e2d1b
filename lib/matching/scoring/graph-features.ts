import { computeSum, getOrInsert } from "../../base/collections";
import {
  computeContextRelatedness,
  computeContextWeights,
  computeJaccardIndex,
  computeOverlap,
  computeRelatedness,
} from "../../ml/relatedness";
import { getAnchorWeight, getSpecificity, MAX_INFORMATIVE_BACKLINKS } from "../retrieval/anchors";
import { hasEdge } from "../retrieval/edges";
import {
  type CandidateItem,
  getPageCandidate,
  getReferenceWikiCandidates,
  type LinkState,
  type RetrievalState,
} from "../retrieval/retrieval-state";

export interface GraphFeatures {
  /** The number of other pages with the red link whose counterpart links to the candidate. */
  sharedBacklinkCount: number;
  /** The number of those whose counterpart does not. */
  unsharedBacklinkCount: number;
  backlinkJaccard: number;
  /** The number of the page's blue links and of the red link's backlinks that the candidate links to. */
  contextEdgeCount: number;
  /** Milne and Witten's relatedness to the page's blue links: the weighted mean and the maximum. */
  meanRelatedness: number;
  maxRelatedness: number;
  /** The weighted Jaccard index of the page's anchors and of those that the candidate links to. */
  linkedAnchorShare: number;
  /** The share of the anchor weight that the candidate is known not to link to. */
  missedAnchorShare: number;
  /** The share of the heaviest anchor: positive if the candidate links to it, negative if it does not. */
  mainAnchorShare: number;
  /** The home title of the heaviest specific anchor that the candidate links to. */
  anchorTitle?: string;
  /** The shares may omit the main anchor, because its backlink count is missing. */
  hasMissingBacklinkCounts?: boolean;
}

/** Assumed for a blue link whose backlinks were not counted. */
const DEFAULT_BACKLINK_COUNT = 1000;
/** An article with about 600 backlinks. */
const MIN_ANCHOR_SPECIFICITY = 0.25;

/** Relatedness from the fetched edges. A backlink set includes its article, so that an edge is an overlap. */
function createRelatednessFunction(state: RetrievalState, blueLinks: Set<CandidateItem>) {
  const sourcesByItem = new Map<CandidateItem, Set<CandidateItem>>();
  const pageCandidate = getPageCandidate(state);
  const getSources = (item: CandidateItem) =>
    getOrInsert(
      sourcesByItem,
      item,
      () =>
        new Set([item, ...(state.incomingEdges.get(item) ?? [])].filter((node) => node !== pageCandidate)),
    );
  const countSources = (item: CandidateItem) =>
    Math.max(
      getSources(item).size,
      state.backlinkCounts.get(item) ?? (blueLinks.has(item) ? DEFAULT_BACKLINK_COUNT : 0),
    );
  return (a: CandidateItem, b: CandidateItem) =>
    computeRelatedness(
      { ...computeOverlap(getSources(a), getSources(b)), a: countSources(a), b: countSources(b) },
      MAX_INFORMATIVE_BACKLINKS,
    );
}

function createBlueLinkContext(state: RetrievalState, linkContextItems: CandidateItem[]) {
  const pageCandidate = getPageCandidate(state);
  const blueLinks = new Set(
    [...state.contextItems, ...linkContextItems].filter((item) => item !== pageCandidate),
  );
  const computePairRelatedness = createRelatednessFunction(state, blueLinks);
  const context = computeContextWeights(
    Array.from(blueLinks, (article) => ({ article, linkProbability: getSpecificity(state, article) })),
    computePairRelatedness,
  );
  return { graphVersion: state.graphVersion, blueLinks, computePairRelatedness, context };
}

/** The weights take time quadratic in the blue links, and the links of one graph request have the same ones. */
const blueLinkContexts = new WeakMap<object, ReturnType<typeof createBlueLinkContext>>();

function getBlueLinkContext(state: RetrievalState, { contextItems }: LinkState) {
  const cachedContext = blueLinkContexts.get(contextItems ?? state);
  if (cachedContext?.graphVersion === state.graphVersion) return cachedContext;
  const blueLinkContext = createBlueLinkContext(state, contextItems ?? []);
  blueLinkContexts.set(contextItems ?? state, blueLinkContext);
  return blueLinkContext;
}

/** Returns a function that computes a candidate's link graph features for `linkState`. */
export function createGraphFeatureExtractor(state: RetrievalState, linkState: LinkState) {
  const backlinks = new Set(getReferenceWikiCandidates(state, linkState.backlinkTitles));
  const { blueLinks, computePairRelatedness, context } = getBlueLinkContext(state, linkState);
  const anchors = Array.from(state.contextItems, (item) => ({
    item,
    weight: getAnchorWeight(state, item),
  })).sort((a, b) => b.weight - a.weight);
  const sumWeights = (subset: typeof anchors) => computeSum(subset.map(({ weight }) => weight));
  const totalWeight = sumWeights(anchors) || 1;

  return (candidate: CandidateItem): GraphFeatures => {
    const sharedBacklinkCount = [...backlinks].filter((source) => hasEdge(state, source, candidate)).length;
    const inPool = Number(candidate.linkingLanguages.size > 0);
    const targets = [...(state.outgoingEdges.get(candidate) ?? [])];
    const linkedAnchors = anchors.filter(({ item }) => hasEdge(state, candidate, item));
    const missedAnchors = anchors.filter(({ item }) => hasEdge(state, candidate, item) === false);
    const getMainWeight = ([anchor]: typeof anchors) => (anchor && anchor === anchors[0] ? anchor.weight : 0);
    const specificAnchor = linkedAnchors.find(
      ({ item }) => getSpecificity(state, item) >= MIN_ANCHOR_SPECIFICITY,
    );
    return {
      sharedBacklinkCount,
      unsharedBacklinkCount: backlinks.size - sharedBacklinkCount,
      backlinkJaccard: computeJaccardIndex({
        a: backlinks.size + 1,
        b: sharedBacklinkCount + inPool,
        shared: sharedBacklinkCount + inPool,
      }),
      contextEdgeCount: targets.filter((target) => blueLinks.has(target) || backlinks.has(target)).length,
      meanRelatedness: computeContextRelatedness(candidate, context, computePairRelatedness),
      maxRelatedness: Math.max(
        0,
        ...[...blueLinks].map((item) => (item === candidate ? 0 : computePairRelatedness(candidate, item))),
      ),
      linkedAnchorShare: sumWeights(linkedAnchors) / totalWeight,
      missedAnchorShare: sumWeights(missedAnchors) / totalWeight,
      mainAnchorShare: (getMainWeight(linkedAnchors) - getMainWeight(missedAnchors)) / totalWeight,
      hasMissingBacklinkCounts: state.hasMissingBacklinkCounts,
      anchorTitle: specificAnchor?.item.articles[state.wikiConfig.language],
    };
  };
}
