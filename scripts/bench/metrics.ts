import { computeSum } from "../../lib/base/collections";

export type Metrics = Record<string, number>;

export function computeMedian(values: number[]): number {
  const sortedValues = values.toSorted((a, b) => a - b);
  const middleIndex = (sortedValues.length - 1) / 2;
  return ((sortedValues[Math.floor(middleIndex)] ?? 0) + (sortedValues[Math.ceil(middleIndex)] ?? 0)) / 2;
}

export function roundMetrics(metrics: Metrics): Metrics {
  const getDecimalCount = (key: string) => (key.endsWith("Ms") ? 0 : key.endsWith("Right") ? 2 : 1);
  return Object.fromEntries(
    Object.entries(metrics).map(([key, value]) => [key, Number(value.toFixed(getDecimalCount(key)))]),
  );
}

/**
 * Returns the median of each metric over `runs`, but the sum of `*WrongClaims`, and the maximum of all `*TaskMs` as
 * `longestTaskMs`.
 */
export function aggregateRuns(runs: Metrics[]): Metrics {
  const metrics: Metrics = {};
  for (const key of new Set(runs.flatMap(Object.keys))) {
    const values = runs.flatMap((run) => run[key] ?? []);
    if (key.endsWith("TaskMs")) metrics.longestTaskMs = Math.max(metrics.longestTaskMs ?? 0, ...values);
    else metrics[key] = key.endsWith("WrongClaims") ? computeSum(values) : computeMedian(values);
  }
  return roundMetrics(metrics);
}
