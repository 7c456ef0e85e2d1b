import type { Verdict } from "../../lib/matching/types";

export interface GradedPrediction {
  /** Empty if the link has no correct answer. */
  answer: string;
  verdict: Verdict;
  /** The first candidate is the answer. */
  isCorrect: boolean;
}

export function computeMetrics(predictions: GradedPrediction[]) {
  const countWhere = (predicate: (prediction: GradedPrediction) => unknown) =>
    predictions.filter(predicate).length;
  const computeRatio = (numerator: number, denominator: number) =>
    denominator > 0 ? Number((numerator / denominator).toFixed(3)) : null;
  const answerableCount = countWhere(({ answer }) => answer);
  const claimedCount = countWhere(({ verdict }) => verdict !== "unsure");
  const correctCount = countWhere(({ verdict, isCorrect }) => verdict !== "unsure" && isCorrect);
  const correctSureCount = countWhere(({ verdict, isCorrect }) => verdict === "sure" && isCorrect);
  return {
    f1: computeRatio(2 * correctCount, claimedCount + answerableCount),
    precision: computeRatio(correctCount, claimedCount),
    recall: computeRatio(correctCount, answerableCount),
    surePrecision: computeRatio(
      correctSureCount,
      countWhere(({ verdict }) => verdict === "sure"),
    ),
    sureRecall: computeRatio(correctSureCount, answerableCount),
    claimedWithoutAnswer: computeRatio(
      countWhere(({ verdict, answer }) => verdict !== "unsure" && !answer),
      predictions.length - answerableCount,
    ),
  };
}
