import { yieldToMainThread } from "../../base/yielding";
import type { TermVector } from "../../similar-articles/types";

const ITERATION_COUNT = 15;

/** Computes the pairwise cosines of `vectors`. An inverted index skips the pairs that share no term. */
export async function computeCosineMatrix(vectors: readonly TermVector[]): Promise<Float64Array[]> {
  const rows = vectors.map(() => new Float64Array(vectors.length));
  const invertedIndex = new Map<string, { vectorIndexes: number[]; weights: number[] }>();
  for (const [i, vector] of vectors.entries()) {
    const row = rows[i] as Float64Array;
    vector.forEach((weight, term) => {
      const postings = invertedIndex.get(term);
      if (!postings) {
        invertedIndex.set(term, { vectorIndexes: [i], weights: [weight] });
        return;
      }
      const { vectorIndexes, weights } = postings;
      for (let n = 0; n < vectorIndexes.length; n++)
        (row[vectorIndexes[n] as number] as number) += weight * (weights[n] as number);
      vectorIndexes.push(i);
      weights.push(weight);
    });
    row[i] = 1;
    for (let j = 0; j < i; j++) (rows[j] as Float64Array)[i] = row[j] as number;
    await yieldToMainThread();
  }
  return rows;
}

/**
 * Solves kernel ridge regression by Gauss–Seidel iteration: the weights that best reconstruct row 0 from the
 * other rows. Near-duplicate articles share one weight. `kernelOffset` is added to every kernel value, so
 * that the weights sum to about 1 even if no article is similar.
 */
export function solveKernelRidge(
  kernel: readonly Float64Array[],
  penalty: number,
  kernelOffset = 0.1,
): number[] {
  const weights = new Float64Array(kernel.length);
  for (let iteration = 0; iteration < ITERATION_COUNT; iteration++) {
    kernel.forEach((row, i) => {
      if (i === 0) return;
      let residual = (row[0] ?? 0) + kernelOffset - penalty * (weights[i] ?? 0);
      for (let j = 1; j < row.length; j++) residual -= ((row[j] ?? 0) + kernelOffset) * (weights[j] ?? 0);
      weights[i] = (weights[i] ?? 0) + residual / ((row[i] ?? 1) + kernelOffset + penalty);
    });
  }
  return [...weights.subarray(1)];
}
