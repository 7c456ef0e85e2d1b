import { decideMatch } from "../../../lib/matching/decision/decide-match";
import type { MatcherWeights } from "../../../lib/matching/matcher-model";
import {
  computePointwiseFeatures,
  POINTWISE_FEATURE_NAMES,
} from "../../../lib/matching/scoring/pointwise-features";
import { computeRerankerFeatures, rankCandidates } from "../../../lib/matching/scoring/rank-candidates";
import { computeLogit, fitLogistic, splitIntoFolds } from "../../../lib/ml/logistic";
import { DATASET_KINDS } from "../../datasets/generated/generate-dataset";
import type { GradedPrediction } from "../../datasets/match-metrics";
import type { TrainingCase } from "./cases";

export interface GradedCase extends TrainingCase, GradedPrediction {
  probability: number;
}

/** Most candidates are wrong and have lower name log-odds than this. They are subsampled and reweighted. */
const MAX_EASY_LOG_ODDS = -4;
const EASY_NEGATIVE_STRIDE = 6;
/** The graphs of the generated datasets follow estimated probabilities, so their cases count for less. */
const GENERATED_CASE_WEIGHT = 0.5;

/** Fits both models. The features in `omittedNames` get the weight 0. */
export function fitWeights(cases: TrainingCase[], omittedNames: string[] = []): MatcherWeights {
  const mask = POINTWISE_FEATURE_NAMES.map((name) => Number(!omittedNames.includes(name)));
  const vectorsByCase = cases.map(({ facts, candidates }) =>
    candidates.map((features) =>
      computePointwiseFeatures(facts, features).map((value, i) => value * (mask[i] ?? 0)),
    ),
  );
  function buildExamples(getVectors: (trainingCase: TrainingCase, vectors: number[][]) => number[][]) {
    let easyCount = 0;
    return cases.flatMap((trainingCase, caseIndex) => {
      const vectors = getVectors(trainingCase, vectorsByCase[caseIndex] ?? []);
      const weight = DATASET_KINDS.some((kind) => kind === trainingCase.dataset) ? GENERATED_CASE_WEIGHT : 1;
      return trainingCase.candidates.flatMap(({ candidate, logOdds }, i) => {
        const example = { features: vectors[i] ?? [], label: candidate.item === trainingCase.answer, weight };
        if (example.label || logOdds > MAX_EASY_LOG_ODDS) return example;
        return easyCount++ % EASY_NEGATIVE_STRIDE === 0
          ? { ...example, weight: weight * EASY_NEGATIVE_STRIDE }
          : [];
      });
    });
  }
  const pointwise = fitLogistic(buildExamples((_, vectors) => vectors));
  const reranker = fitLogistic(
    buildExamples(({ candidates }, vectors) => {
      const scores = vectors.map((vector) => computeLogit(pointwise, vector));
      return candidates.map((features, i) =>
        computeRerankerFeatures(features, scores[i] ?? 0, scores.toSpliced(i, 1)),
      );
    }),
  );
  return { pointwise, reranker };
}

/** Decides each scored case as the product does. */
export function gradeCases(weights: MatcherWeights, cases: TrainingCase[]): GradedCase[] {
  return cases
    .filter(({ isScored }) => isScored)
    .map((trainingCase) => {
      const { facts, candidates, answer } = trainingCase;
      const decision = decideMatch({
        facts,
        rankedCandidates: rankCandidates(weights, facts, candidates),
        reader: { home: facts.homeLanguage, languages: ["en"] },
      });
      const [topCandidate] = decision.candidates;
      return {
        ...trainingCase,
        verdict: decision.verdict,
        probability: topCandidate?.probability ?? 0,
        isCorrect: topCandidate?.item === answer,
      };
    });
}

/** Evaluates each scored case with weights fitted without its page. */
export function crossValidate(cases: TrainingCase[]): GradedCase[] {
  return splitIntoFolds(cases, ({ dataset, page }) => `${dataset}:${page}`).flatMap(({ train, test }) =>
    gradeCases(fitWeights(train), test),
  );
}
