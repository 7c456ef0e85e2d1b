// An anchor is an article that the subjects of the page's red links probably link to: their district, club,
// director or genus. Its backlinks are candidates, and an edge to it separates homonyms.

import type { Api } from "../../api/client";
import { fetchBacklinkPages, MAX_BACKLINK_ROWS } from "../../api/item-pages";
import { BATCH_SIZE } from "../../api/query";
import { computeRelatedness } from "../../ml/relatedness";
import { addEdge } from "./edges";
import { getQualifierAnchors } from "./qualifier-items";
import {
  addPages,
  type CandidateItem,
  findCandidateByArticle,
  getPageCandidate,
  getReferenceWikiCandidates,
  hasSparseCounterpart,
  type LinkState,
  type RetrievalState,
} from "./retrieval-state";

/** The article count in Milne and Witten's formula: an edge to an article with more backlinks has no weight. */
export const MAX_INFORMATIVE_BACKLINKS = 5000;
/** An article with fewer backlinks is probably a member of a group, not its parent. */
const MIN_GROUP_SIZE = 20;

/** The relatedness, 0…1, of `anchor` to an article that links to it; 0 if its backlinks were not counted. */
export function getSpecificity(state: RetrievalState, anchor: CandidateItem): number {
  const backlinkCount = state.backlinkCounts.get(anchor) ?? MAX_INFORMATIVE_BACKLINKS;
  return computeRelatedness({ a: 1, b: backlinkCount + 1, shared: 1 }, MAX_INFORMATIVE_BACKLINKS);
}

/** Whether `candidate` links to the page's counterpart or to another article whose backlinks were listed. */
export const hasAnchorEdge = (state: RetrievalState, candidate: CandidateItem) =>
  [...(state.outgoingEdges.get(candidate) ?? [])].some((target) => state.anchors.has(target));

/** High for a specific article that many of the page's blue links link to. */
export function getAnchorWeight(state: RetrievalState, anchor: CandidateItem): number {
  const pageCandidate = getPageCandidate(state);
  let sourceCount = 0;
  for (const source of state.contextItems)
    if (source !== pageCandidate && state.outgoingEdges.get(source)?.has(anchor)) sourceCount++;
  const groupShare = Math.log1p(state.backlinkCounts.get(anchor) ?? 0) / Math.log1p(MIN_GROUP_SIZE);
  return (1 + sourceCount) * getSpecificity(state, anchor) * Math.min(1, groupShare) ** 2;
}

/** `state.contextItems` by descending anchor weight. */
export function rankAnchors(state: RetrievalState): CandidateItem[] {
  return Array.from(state.contextItems, (anchor) => ({ anchor, weight: getAnchorWeight(state, anchor) }))
    .sort((a, b) => b.weight - a.weight)
    .map(({ anchor }) => anchor);
}

/** The unlisted anchors of `links`, by priority, whose backlinks fit in one response together. */
export function selectAnchors(state: RetrievalState, links: LinkState[]): CandidateItem[] {
  const pageAnchors = hasSparseCounterpart(state)
    ? getReferenceWikiCandidates(state, [state.page.title])
    : [];
  const anchors = new Set([...getQualifierAnchors(state, links), ...pageAnchors, ...rankAnchors(state)]);
  let spareRowCount = MAX_BACKLINK_ROWS;
  return [...anchors]
    .filter((anchor) => {
      const rowCount = state.backlinkCounts.get(anchor) ?? MAX_BACKLINK_ROWS;
      if (state.anchors.has(anchor) || rowCount === 0 || rowCount > spareRowCount) return false;
      spareRowCount -= rowCount;
      return true;
    })
    .slice(0, BATCH_SIZE);
}

/** Adds the backlinks of `selectAnchors` as candidates, with their edges to those anchors, in one request. */
export async function fetchAnchorBacklinks(api: Api, state: RetrievalState, links: LinkState[]) {
  const { referenceLanguage, wikiConfig } = state;
  const anchors = selectAnchors(state, links);
  const titles = anchors.flatMap(({ articles }) => articles[referenceLanguage] ?? []);
  const result = await fetchBacklinkPages(api, referenceLanguage, titles, wikiConfig.language);
  state.anchorRequestCount++;
  addPages(state, referenceLanguage, result);
  for (const page of result.pages) {
    const source = findCandidateByArticle(state, referenceLanguage, page.title);
    for (const { title } of page.links ?? []) {
      const anchor = findCandidateByArticle(state, referenceLanguage, title);
      if (source && anchor) addEdge(state, source, anchor);
    }
  }
  for (const anchor of anchors) state.anchors.set(anchor, result.isComplete ? "complete" : "truncated");
}
