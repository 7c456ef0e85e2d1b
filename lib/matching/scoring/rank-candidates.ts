import { computeSum } from "../../base/collections";
import { computeLogit, predictProbability } from "../../ml/logistic";
import type { MatcherWeights } from "../matcher-model";
import type { LinkState } from "../retrieval/retrieval-state";
import { hasExactName } from "./candidate-checks";
import type { CandidateFeatures } from "./candidate-features";
import { computePointwiseFeatures } from "./pointwise-features";

export interface ScoredCandidate extends CandidateFeatures {
  pointwiseScore: number;
  probability: number;
  /** The probability without the evidence of `UNFITTED_LOG_ODDS`. */
  fittedProbability: number;
}

/** The properties of a link that scoring and the verdict rules read. */
export type LinkFacts = Pick<
  LinkState,
  "link" | "hasUniqueTerm" | "backlinkTemplateTarget" | "positionalCandidates" | "existingArticle" | "error"
> & { homeLanguage: string };

export const RERANKER_FEATURE_NAMES = [
  "pointwiseScore",
  "competitorMass",
  "scoreMargin",
  "rivalLinkScore",
] as const;

/** Evidence that no dataset has. It reorders candidates, and cannot produce "sure": see `fittedProbability`. */
const UNFITTED_LOG_ODDS = {
  neighbourType: 1,
  position: 3.5,
  /** The minimum score of the only item with the exact name, and of a home article with a variant title. */
  sameName: 1.5,
  /** The bonus and the minimum score for the target of a template with the same title on another page. */
  backlinkTemplate: 4,
};

function applyUnfittedEvidence(fittedScore: number, facts: LinkFacts, features: CandidateFeatures): number {
  const { positionalCandidates, existingArticle, backlinkTemplateTarget } = facts;
  const {
    candidate,
    typeMatch,
    logOdds,
    homonymCount,
    isEponymous,
    conflict,
    missedAnchorShare,
    exactField,
  } = features;
  const { neighbourType, position, sameName, backlinkTemplate } = UNFITTED_LOG_ODDS;
  let score = fittedScore;
  if (typeMatch === "neighbours" && logOdds > -4) score += neighbourType;
  if (positionalCandidates?.has(candidate)) score += position / positionalCandidates.size;
  // On a page with anchors, the fitted weights decide whether a label alone is enough.
  const isUncontested =
    homonymCount === 0 &&
    !isEponymous &&
    !conflict &&
    (missedAnchorShare === 0 || exactField === "foreignName");
  if (isUncontested && hasExactName(facts, features)) score = Math.max(score, sameName);
  if (existingArticle?.candidate === candidate)
    score = Math.max(score, existingArticle.isUncertain ? 0 : sameName);
  return backlinkTemplateTarget?.candidate === candidate ? Math.max(0, score) + backlinkTemplate : score;
}

const computeSoftplus = (value: number) => Math.log1p(Math.exp(value));

/** Returns the values of `RERANKER_FEATURE_NAMES`. `competitorScores` belong to the link's other candidates. */
export function computeRerankerFeatures(
  { logOdds, competingLogOdds }: CandidateFeatures,
  pointwiseScore: number,
  competitorScores: number[],
): number[] {
  const competitorOdds = computeSum(competitorScores.map(Math.exp));
  const features: Record<(typeof RERANKER_FEATURE_NAMES)[number], number> = {
    pointwiseScore,
    competitorMass: Math.log1p(competitorOdds),
    // A wide margin is evidence even if every candidate has a low score.
    scoreMargin: Math.max(0, Math.min(8, pointwiseScore - Math.log(competitorOdds + 1e-3))) / 4,
    rivalLinkScore:
      Math.min(6, computeSoftplus(competingLogOdds) * Number(competingLogOdds > logOdds - 1)) / 3,
  };
  return RERANKER_FEATURE_NAMES.map((name) => features[name]);
}

/** Scores a link's `candidates` and sorts them by descending probability. */
export function rankCandidates(
  weights: MatcherWeights,
  facts: LinkFacts,
  candidates: CandidateFeatures[],
): ScoredCandidate[] {
  const fittedScores = candidates.map((features) =>
    computeLogit(weights.pointwise, computePointwiseFeatures(facts, features)),
  );
  const scores = candidates.map((features, i) =>
    applyUnfittedEvidence(fittedScores[i] ?? 0, facts, features),
  );
  return candidates
    .map((features, i): ScoredCandidate => {
      const computeProbability = (values: number[]) =>
        predictProbability(
          weights.reranker,
          computeRerankerFeatures(features, values[i] ?? 0, values.toSpliced(i, 1)),
        );
      return {
        ...features,
        pointwiseScore: scores[i] ?? 0,
        probability: computeProbability(scores),
        fittedProbability: computeProbability(fittedScores),
      };
    })
    .sort((a, b) => b.probability - a.probability);
}
