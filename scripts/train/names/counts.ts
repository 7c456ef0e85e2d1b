import { type EncodedDistribution, PROBABILITY_SCALE } from "../../../lib/matching/names/transliterator";

/** Weighted counts of outcomes, by context. */
export class Counts extends Map<string, Map<string, number>> {
  add(context: string, outcome: string, weight = 1) {
    const row = this.get(context) ?? new Map<string, number>();
    this.set(context, row.set(outcome, (row.get(outcome) ?? 0) + weight));
  }
}

export function sumCounts(row: Map<string, number>): number {
  return [...row.values()].reduce((sum, count) => sum + count, 0);
}

/** Truncates each probability to `digitCount` significant digits, to reduce the size of the model file. */
export function encodeDistribution(outcomes: [string, number][], digitCount: number): EncodedDistribution {
  return outcomes
    .filter(([, probability]) => probability * PROBABILITY_SCALE >= 1)
    .sort((a, b) => b[1] - a[1])
    .map(([outcome, probability]) => {
      const step =
        10 ** Math.max(0, Math.floor(Math.log10(probability * PROBABILITY_SCALE)) + 1 - digitCount);
      return `${outcome}${Math.floor((probability * PROBABILITY_SCALE) / step) * step}`;
    })
    .join(" ");
}

export function encodeTable(rows: [string, EncodedDistribution][]): Record<string, EncodedDistribution> {
  return Object.fromEntries(rows.filter(([, row]) => row).sort(([a], [b]) => (a < b ? -1 : 1)));
}
