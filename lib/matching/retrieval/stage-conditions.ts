// Preconditions of the retrieval stages. They use name log-odds only, not the pointwise or reranker weights,
// so training retrieves the same candidates for every fold.

import { isSameName } from "../names/same-name";
import { hasQualifier, MIN_LOG_ODDS } from "../scoring/candidate-checks";
import type { NameMatch } from "../scoring/name-matcher";
import { hasAnchorEdge } from "./anchors";
import { hasAmbiguousName } from "./homonym-check";
import { hasUnreadStatements } from "./item-classes";
import type { CandidateItem, CandidateName, LinkState } from "./retrieval-state";
import type { StageContext } from "./stage-runner";

/** Name log-odds from which no better candidate is searched for. */
const SUFFICIENT_LOG_ODDS = 2;
const TOP_CANDIDATE_COUNT = 5;
/** Names whose log-odds differ by less match a title equally well. */
const TIE_MARGIN = 1;
/** A candidate with lower name log-odds is not checked for homonyms or for its class. */
const MIN_CHECKED_LOG_ODDS = -3;
/** A redirect title with lower name log-odds is not checked. */
const MIN_REDIRECT_LOG_ODDS = -4;
/** A redirect title within this margin of the candidate's best name may be the better match. */
const REDIRECT_LOG_ODDS_MARGIN = 3;

export type LinkCondition = (context: StageContext, linkState: LinkState) => boolean;

/** The shortlist without the items that the page already links to. */
function getEligibleMatches({ shortlists }: StageContext, linkState: LinkState): NameMatch[] {
  return shortlists.getMatches(linkState).filter(({ candidate }) => !shortlists.isBlueLink(candidate));
}

/** No candidate reaches `SUFFICIENT_LOG_ODDS`, and no spelling variant exists on the home wiki. */
export const isUnmatched: LinkCondition = (context, linkState) =>
  linkState.existingArticle?.cause !== "spelling" &&
  (getEligibleMatches(context, linkState)[0]?.logOdds ?? MIN_LOG_ODDS) < SUFFICIENT_LOG_ODDS;

/** The matches whose names are as good as the best one. */
function getTiedMatches(context: StageContext, linkState: LinkState): NameMatch[] {
  const matches = getEligibleMatches(context, linkState);
  return matches.filter(({ logOdds }) => logOdds > (matches[0]?.logOdds ?? 0) - TIE_MARGIN);
}

/** `isUnmatched`, or no best candidate has both an edge to the page's context and a compatible qualifier. */
export const isUnconfirmed: LinkCondition = (context, linkState) =>
  isUnmatched(context, linkState) ||
  !getTiedMatches(context, linkState).some(
    (match) =>
      (match.candidate.linkingLanguages.size > 0 || hasAnchorEdge(context.state, match.candidate)) &&
      context.shortlists
        .compareQualifier(linkState, match)
        .every(({ relation }) => relation === "agrees" || relation === "unknown"),
  );

/** `isUnconfirmed`, or the second candidate's name matches almost as well as the first. */
export const isAmbiguous: LinkCondition = (context, linkState) => {
  const [first, second] = getEligibleMatches(context, linkState);
  const threshold = Math.min(SUFFICIENT_LOG_ODDS, (first?.logOdds ?? 0) - 2);
  return isUnconfirmed(context, linkState) || (second?.logOdds ?? MIN_LOG_ODDS) > threshold;
};

/** `isAmbiguous`, or a qualifier or a disambiguation page shows that the best candidate has homonyms. */
export const isContextRequired: LinkCondition = (context, linkState) => {
  const [first] = getEligibleMatches(context, linkState);
  return (
    isAmbiguous(context, linkState) ||
    hasQualifier(linkState.link.title) ||
    Boolean(first && hasAmbiguousName(context.state, first.candidate))
  );
};

export const isContextFree: LinkCondition = (context, linkState) => !isContextRequired(context, linkState);

/** The best candidate is linked from a counterpart and has a home article under a different name. */
export const isRenamingRetarget: LinkCondition = ({ shortlists, state }, linkState) => {
  const [bestMatch] = shortlists.getMatches(linkState);
  if (!bestMatch || bestMatch.logOdds < 0 || bestMatch.candidate.linkingLanguages.size === 0) return false;
  const homeTitle = bestMatch.candidate.articles[state.wikiConfig.language];
  return Boolean(homeTitle && !isSameName(linkState.link.title, homeTitle));
};

/** The unchecked redirect titles that are, or are close to, the best name of a top candidate. */
export function getUncheckedRedirects({ shortlists }: StageContext, linkState: LinkState): CandidateName[] {
  return shortlists
    .getMatches(linkState)
    .slice(0, TOP_CANDIDATE_COUNT)
    .flatMap(({ redirectMatch, logOdds }) =>
      redirectMatch?.name.redirect === "unchecked" &&
      redirectMatch.logOdds > Math.max(MIN_REDIRECT_LOG_ODDS, logOdds - REDIRECT_LOG_ODDS_MARGIN)
        ? redirectMatch.name
        : [],
    );
}

/** The candidates whose edges the link graph stage fetches. */
export function getTopCandidates(context: StageContext, linkState: LinkState): CandidateItem[] {
  const matches = getEligibleMatches(context, linkState).slice(0, TOP_CANDIDATE_COUNT);
  const minLogOdds = Math.max(-9, (matches[0]?.logOdds ?? 0) - 7);
  return matches.filter(({ logOdds }) => logOdds > minLogOdds).map(({ candidate }) => candidate);
}

export const hasUnfetchedEdges: LinkCondition = (context, linkState) =>
  !linkState.contextItems ||
  getTopCandidates(context, linkState).some(
    (candidate) =>
      candidate.articles[context.state.referenceLanguage] && !context.state.checkedTargets.has(candidate),
  );

function getPlausibleCandidates({ shortlists }: StageContext, linkState: LinkState): CandidateItem[] {
  return shortlists
    .getMatches(linkState)
    .flatMap(({ candidate, logOdds }) => (logOdds > MIN_CHECKED_LOG_ODDS ? candidate : []));
}

/** The candidates whose homonym check is pending. */
export function getUncheckedCandidates(context: StageContext, linkState: LinkState): CandidateItem[] {
  return getPlausibleCandidates(context, linkState).filter(
    (candidate) => hasAmbiguousName(context.state, candidate) === undefined,
  );
}

/** The candidates whose statements must be read. */
export function getUnclassifiedCandidates(context: StageContext, linkState: LinkState): CandidateItem[] {
  return getPlausibleCandidates(context, linkState).filter(hasUnreadStatements);
}
