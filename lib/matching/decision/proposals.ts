import type { LinkMatch, MatchCandidate, Proposal } from "../types";

/** The proposal for a candidate that the user picked. It has no verdict of its own. */
export function createPickedProposal(candidate: MatchCandidate): Proposal {
  const { homeTitle, reasons } = candidate;
  return {
    candidate,
    existing: homeTitle ? { title: homeTitle, cause: "other-name" } : undefined,
    action: homeTitle ? "retarget" : "template",
    verdict: "unsure",
    reasons,
    isSelected: false,
    isPicked: true,
  };
}

/** The item that `match` claims, with the verdict "sure" or "likely". */
export function getClaimedCandidate(match: LinkMatch | undefined): MatchCandidate | undefined {
  return match?.proposal?.verdict === "unsure" ? undefined : match?.proposal?.candidate;
}

/** Updates `proposal` when the item turns out to have a home article that `decideMatch` did not check. */
export function applyHomeTitle(proposal: Proposal, homeTitle: string | undefined): Proposal {
  if (!homeTitle || proposal.existing) return proposal;
  return {
    ...proposal,
    existing: { title: homeTitle, cause: "other-name" },
    action: "retarget",
    verdict: proposal.verdict === "sure" ? "likely" : proposal.verdict,
    isSelected: false,
  };
}
