import { getOrInsert } from "../../base/collections";
import { type CandidateItem, getPageCandidate, type RetrievalState } from "./retrieval-state";

export function addEdge(state: RetrievalState, source: CandidateItem, target: CandidateItem) {
  getOrInsert(state.outgoingEdges, source, () => new Set()).add(target);
  getOrInsert(state.incomingEdges, target, () => new Set()).add(source);
  state.graphVersion++;
  const pageCandidate = getPageCandidate(state);
  if (source === pageCandidate) target.linkingLanguages.add(state.referenceLanguage);
  if (target === pageCandidate) source.hasLinkToPage = true;
}

/** Whether `source` links to `target` on the reference wiki; `undefined` if no response covered the pair. */
export function hasEdge(
  state: RetrievalState,
  source: CandidateItem,
  target: CandidateItem,
): boolean | undefined {
  if (state.outgoingEdges.get(source)?.has(target)) return true;
  const isCovered =
    (state.anchors.get(target) === "complete" && source.articles[state.referenceLanguage]) ||
    state.checkedTargets.get(source)?.has(target);
  return isCovered ? false : undefined;
}
