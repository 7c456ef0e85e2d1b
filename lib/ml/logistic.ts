/** `weights` apply to unstandardized features. */
export interface LogisticModel {
  bias: number;
  weights: number[];
}

export interface TrainingExample {
  features: readonly number[];
  label: boolean;
  weight?: number;
}

export function computeSigmoid(logit: number): number {
  return 1 / (1 + Math.exp(-logit));
}

export function computeLogit(model: LogisticModel, features: readonly number[]): number {
  const { weights } = model;
  let logit = model.bias;
  for (let i = 0; i < weights.length; i++) logit += (weights[i] ?? 0) * (features[i] ?? 0);
  return logit;
}

export function predictProbability(model: LogisticModel, features: readonly number[]): number {
  return computeSigmoid(computeLogit(model, features));
}

const MAX_NEWTON_STEPS = 50;

/** Solves a positive-definite system by Gauss-Jordan elimination. Mutates `rows`, the augmented matrix. */
function solveLinearSystem(rows: number[][]): number[] {
  rows.forEach((pivotRow, pivot) => {
    for (const row of rows) {
      if (row === pivotRow) continue;
      const factor = (row[pivot] ?? 0) / (pivotRow[pivot] ?? 1);
      for (let i = pivot; i < row.length; i++) row[i] = (row[i] ?? 0) - factor * (pivotRow[i] ?? 0);
    }
  });
  return rows.map((row, i) => (row.at(-1) ?? 0) / (row[i] ?? 1));
}

/**
 * Fits by Newton's method, which is deterministic. `l2` is the precision of a Gaussian prior on each
 * weight, so features should be near 0…1. Weights are rounded to four significant digits.
 */
export function fitLogistic(examples: readonly TrainingExample[], { l2 = 1 } = {}): LogisticModel {
  const parameterCount = (examples[0]?.features.length ?? 0) + 1;
  const inputs = examples.map(({ features }) => [...features, 1]);
  let weights = new Array<number>(parameterCount).fill(0);
  for (let step = 0; step < MAX_NEWTON_STEPS; step++) {
    const system = weights.map((weight, i) => {
      const prior = i < parameterCount - 1 ? l2 : 1e-6;
      const row = new Array<number>(parameterCount + 1).fill(0);
      row[i] = prior;
      row[parameterCount] = -prior * weight;
      return row;
    });
    examples.forEach(({ label, weight = 1 }, exampleIndex) => {
      const input = inputs[exampleIndex] ?? [];
      const probability = predictProbability({ bias: 0, weights }, input);
      const curvature = weight * probability * (1 - probability);
      system.forEach((row, i) => {
        const value = input[i];
        if (!value) return;
        for (let j = 0; j < parameterCount; j++) row[j] = (row[j] ?? 0) + curvature * value * (input[j] ?? 0);
        row[parameterCount] = (row[parameterCount] ?? 0) + weight * (Number(label) - probability) * value;
      });
    });
    const delta = solveLinearSystem(system);
    const maxDelta = Math.max(...delta.map(Math.abs));
    // A full step can overshoot when the classes are nearly separable.
    weights = weights.map((weight, i) => weight + (delta[i] ?? 0) * Math.min(1, 3 / maxDelta));
    if (maxDelta < 1e-5) break;
  }
  const roundedWeights = weights.map((weight) => Number(weight.toPrecision(4)));
  return { bias: roundedWeights.pop() ?? 0, weights: roundedWeights };
}

/** Creates a SplitMix32 generator of numbers in [0, 1). */
export function createSeededRandom(seed: number): () => number {
  let state = seed;
  return () => {
    state = (state + 0x9e3779b9) | 0;
    const firstMix = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    const secondMix = Math.imul(firstMix ^ (firstMix >>> 15), 0x735a2d97);
    return ((secondMix ^ (secondMix >>> 15)) >>> 0) / 2 ** 32;
  };
}

export function shuffleValues<Value>(values: readonly Value[], random: () => number): Value[] {
  return values
    .map((value) => ({ value, key: random() }))
    .sort((a, b) => a.key - b.key)
    .map(({ value }) => value);
}

/** Splits `rows` for cross-validation. Rows with the same `getGroup` result stay in one fold. */
export function splitIntoFolds<Row>(
  rows: readonly Row[],
  getGroup: (row: Row) => string,
  { count = 5, seed = 1 } = {},
): { train: Row[]; test: Row[] }[] {
  const groups = shuffleValues([...new Set(rows.map(getGroup))].sort(), createSeededRandom(seed));
  const foldByGroup = new Map(groups.map((group, i) => [group, i % count]));
  return Array.from({ length: count }, (_, fold) => ({
    train: rows.filter((row) => foldByGroup.get(getGroup(row)) !== fold),
    test: rows.filter((row) => foldByGroup.get(getGroup(row)) === fold),
  }));
}
