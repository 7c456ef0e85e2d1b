import { createPickedProposal, getClaimedCandidate } from "../matching/decision/proposals";
import type { LinkMatch, MatchCandidate, Proposal } from "../matching/types";

export type CardState =
  "loading" | "sure" | "likely" | "picked" | "several" | "existing" | "not-found" | "failed";

export interface CardView {
  state: CardState;
  /** The candidate in the heading of the card. */
  candidate?: MatchCandidate;
  proposal?: Proposal;
}

export function deriveCardState(
  match: LinkMatch | undefined,
  pickedCandidate: MatchCandidate | undefined,
): CardView {
  if (!match) return { state: "loading" };
  if (pickedCandidate && pickedCandidate.item !== getClaimedCandidate(match)?.item)
    return { state: "picked", candidate: pickedCandidate, proposal: createPickedProposal(pickedCandidate) };
  if (!match.isSettled) return { state: "loading", candidate: match.candidates[0] };
  const { proposal } = match;
  if (!proposal) return { state: match.error ? "failed" : "not-found" };
  if (match.existing) return { state: "existing", candidate: proposal.candidate, proposal };
  if (proposal.verdict === "unsure") return { state: "several" };
  return { state: proposal.verdict, candidate: proposal.candidate, proposal };
}
