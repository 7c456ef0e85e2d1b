import { toBaseNameKey } from "../names/same-name";
import type { CandidateItem } from "../retrieval/retrieval-state";
import { isConnected, isLinked } from "../scoring/candidate-checks";
import type { LinkFacts, ScoredCandidate } from "../scoring/rank-candidates";
import type { ExistingArticle, LinkMatch, MatchCandidate, Proposal, Reason, Verdict } from "../types";
import { CANDIDATE_RULES, type CandidateContext } from "./candidate-rules";
import {
  buildMatchCandidate,
  buildReasons,
  buildRuledOutReasons,
  isDisplayable,
  type ReaderLanguages,
} from "./match-candidate";
import { LINK_RULES, RETARGET_RULES, type Rule, TEMPLATE_RULES, type TemplateContext } from "./rules";

export interface DecisionInput {
  facts: LinkFacts;
  reader: ReaderLanguages;
  /** Best first, without rejected items. Ignored if `template` is set. */
  rankedCandidates: ScoredCandidate[];
  template?: Omit<TemplateContext, "facts">;
}

export type MatchDecision = Pick<LinkMatch, "verdict" | "candidates" | "existing" | "proposal">;

interface Violation {
  maxVerdict: Verdict;
  reason?: Reason;
}

/** The candidates from one source, and the rules that the first of them violates. */
interface Assessment {
  candidates: MatchCandidate[];
  firstItem?: CandidateItem;
  violations: Violation[];
  hasHomonyms: boolean;
  existing?: ExistingArticle;
}

const MAX_CANDIDATES = 5;

function findViolations<Context>(rules: Record<string, Rule<Context>>, context: Context): Violation[] {
  return Object.values(rules)
    .filter((rule) => rule.isViolated(context))
    .map(({ maxVerdict, getReason }) => ({ maxVerdict, reason: getReason?.(context) }));
}

function getVerdict(violations: Violation[]): Verdict {
  if (violations.some(({ maxVerdict }) => maxVerdict === "unsure")) return "unsure";
  return violations.length > 0 ? "likely" : "sure";
}

/** One reason of each kind. A conflict implies "different-title", which is then omitted. */
function getReasons(violations: Violation[]): Reason[] {
  const reasonByKind = new Map(
    violations.flatMap(({ reason }) => (reason ? [[reason.kind, reason] as const] : [])),
  );
  if (reasonByKind.has("template-mismatch") || reasonByKind.has("name-conflict"))
    reasonByKind.delete("different-title");
  return [...reasonByKind.values()];
}

function findHomonyms(
  first: ScoredCandidate,
  competitors: ScoredCandidate[],
): Omit<CandidateContext, "facts" | "first"> {
  const names = new Set(first.candidate.names.map(({ text }) => toBaseNameKey(text)));
  const homonyms = competitors.filter(
    (competitor) =>
      !competitor.isEponymous &&
      !(competitor.isBlueLink && competitor.pointwiseScore < 0) &&
      (competitor.logOdds > Math.max(1, first.logOdds - 1) ||
        (competitor.logOdds > -4 && names.has(toBaseNameKey(competitor.name.text)))),
  );
  // A link from a counterpart rules out a homonym that only search found; otherwise it takes a wide margin.
  const unresolvedHomonyms = homonyms.filter(
    (competitor) =>
      !(isLinked(first) && !isConnected(competitor)) && first.pointwiseScore - competitor.pointwiseScore < 4,
  );
  return { homonyms, unresolvedHomonyms };
}

/** Moves the disambiguation page first if the title has no qualifier and no counterpart links to a meaning. */
function promoteDisambiguation({ link }: LinkFacts, rankedCandidates: ScoredCandidate[]): ScoredCandidate[] {
  const page = rankedCandidates.find(({ candidate, logOdds }) => candidate.isDisambiguation && logOdds > 0);
  const competitors = rankedCandidates.filter((competitor) => competitor !== page);
  const hasLinkedMeaning = competitors.some((competitor) => competitor.logOdds > 0 && isLinked(competitor));
  return page && !link.title.endsWith(")") && !hasLinkedMeaning ? [page, ...competitors] : rankedCandidates;
}

function assessTemplate(context: TemplateContext, reader: ReaderLanguages): Assessment {
  const { facts, candidate } = context;
  const violations = findViolations(TEMPLATE_RULES, context);
  const title = candidate.articles[facts.homeLanguage];
  return {
    candidates: [buildMatchCandidate(candidate, facts.link.title, reader, 1, [{ kind: "template-target" }])],
    firstItem: candidate,
    violations,
    hasHomonyms: !facts.hasUniqueTerm,
    existing: title ? { title, cause: violations.length > 0 ? "template-target" : "other-name" } : undefined,
  };
}

/** The home article that the link refers to. `isClaimed`: the verdict on `firstItem` is above "unsure". */
function findExistingArticle(
  { existingArticle, homeLanguage }: LinkFacts,
  firstItem: CandidateItem | undefined,
  isClaimed: boolean,
  hasUnresolvedHomonyms: boolean,
): ExistingArticle | undefined {
  if (existingArticle) {
    const { title, cause, candidate } = existingArticle;
    // A typo or a reordering of the title names a different subject if the evidence supports another item.
    const isSupported = candidate
      ? candidate === firstItem && (cause === "spelling" || !hasUnresolvedHomonyms)
      : cause === "spelling" || !isClaimed;
    if (isSupported) return { title, cause };
  }
  const title = firstItem?.articles[homeLanguage];
  return isClaimed && title && !firstItem?.isDisambiguation ? { title, cause: "other-name" } : undefined;
}

function assessRanking({ facts, rankedCandidates, reader }: DecisionInput): Assessment {
  const [first, ...competitors] = rankedCandidates;
  const context = first && { facts, first, ...findHomonyms(first, competitors) };
  const violations = context ? findViolations(CANDIDATE_RULES, context) : [{ maxVerdict: "unsure" as const }];
  const isClaimed = getVerdict(violations) !== "unsure";
  const unresolvedHomonyms = context?.unresolvedHomonyms ?? [];
  const displayedCandidates = (isClaimed ? rankedCandidates : promoteDisambiguation(facts, rankedCandidates))
    .filter((scoredCandidate) => isDisplayable(scoredCandidate, buildReasons(scoredCandidate, facts, reader)))
    .slice(0, MAX_CANDIDATES);
  const candidates = displayedCandidates.map((scoredCandidate) => {
    const reasons = buildReasons(scoredCandidate, facts, reader);
    if (
      scoredCandidate === first ? unresolvedHomonyms.length > 0 : unresolvedHomonyms.includes(scoredCandidate)
    )
      reasons.push({ kind: "homonym" });
    if (scoredCandidate === first && isClaimed)
      reasons.push(...buildRuledOutReasons(first, competitors, reader));
    return buildMatchCandidate(
      scoredCandidate.candidate,
      facts.link.title,
      reader,
      scoredCandidate.probability,
      reasons,
    );
  });
  const firstItem = displayedCandidates[0]?.candidate;

  return {
    candidates,
    firstItem,
    // The reasons describe `first`, so they do not carry over to a candidate displayed in its position.
    violations: displayedCandidates[0] === first ? violations : [{ maxVerdict: "unsure" }],
    hasHomonyms: Boolean(context?.homonyms.length),
    existing: findExistingArticle(facts, firstItem, isClaimed, unresolvedHomonyms.length > 0),
  };
}

/**
 * Decides the verdict, the reasons and the default selection of a link, for every interface.
 * To add a check, add a row to a table in `candidate-rules.ts` or `rules.ts`.
 */
export function decideMatch(input: DecisionInput): MatchDecision {
  const { facts, reader, template } = input;
  const assessment = template ? assessTemplate({ facts, ...template }, reader) : assessRanking(input);
  const { firstItem, hasHomonyms, existing } = assessment;
  const [first, ...competitors] = assessment.candidates;
  const linkViolations = findViolations(LINK_RULES, facts);
  const findRetargetViolations = (article: ExistingArticle, articleItem?: CandidateItem) =>
    findViolations(RETARGET_RULES, { facts, article, candidate: articleItem, hasHomonyms });

  const homeArticle = first?.homeTitle ? { title: first.homeTitle, cause: "other-name" as const } : undefined;
  const violations = [
    ...assessment.violations,
    ...(homeArticle ? findRetargetViolations(homeArticle, firstItem) : []),
    ...linkViolations,
  ];
  const verdict = getVerdict(violations);
  const isNewReason = ({ kind }: Reason) => !first?.reasons.some((reason) => reason.kind === kind);
  const candidate = first && {
    ...first,
    reasons: [...first.reasons, ...getReasons(violations).filter(isNewReason)],
  };

  let proposal: Omit<Proposal, "isSelected"> | undefined;
  if (existing && existing.title !== homeArticle?.title) {
    // An article without an item: `verdict` is about `candidate`, not about this article.
    const articleViolations = [...findRetargetViolations(existing), ...linkViolations];
    proposal = {
      existing,
      action: "retarget",
      verdict: getVerdict(articleViolations),
      reasons: getReasons(articleViolations),
    };
  } else if (candidate) {
    const templateAction = template && verdict === "sure" ? "none" : "template";
    const action = homeArticle ? "retarget" : templateAction;
    proposal = { candidate, existing: existing ?? homeArticle, action, verdict, reasons: candidate.reasons };
  }
  return {
    verdict,
    candidates: candidate ? [candidate, ...competitors] : [],
    existing,
    proposal: proposal && {
      ...proposal,
      isSelected: proposal.verdict === "sure" && proposal.action !== "none",
    },
  };
}
