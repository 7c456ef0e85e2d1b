import { createSeededRandom, shuffleValues } from "../../../../lib/ml/logistic";

/** With this exponent, the first of 1,000 values gets 1% of the draws of `pickSkewed`. */
const SKEW_EXPONENT = 1.5;

export type Sampler = ReturnType<typeof createSampler>;

/** Random draws that are identical for the same `seed`. */
export function createSampler(seed: number) {
  const random = createSeededRandom(seed);

  function pickValue<Value>(values: readonly Value[], exponent = 1): Value {
    const value = values[Math.floor(random() ** exponent * values.length)];
    if (value === undefined) throw new RangeError("Cannot sample from an empty list");
    return value;
  }

  return {
    pickValue,
    /** Prefers low indexes of `values`, following a power law. */
    pickSkewed: <Value>(values: readonly Value[]) => pickValue(values, SKEW_EXPONENT),
    /** The distinct results of `drawCount` skewed draws. */
    pickDistinct: <Value>(values: readonly Value[], drawCount: number) => [
      ...new Set(Array.from({ length: drawCount }, () => pickValue(values, SKEW_EXPONENT))),
    ],
    shuffleValues: <Value>(values: readonly Value[]) => shuffleValues(values, random),
    /** Keeps each of `values` independently with `probability`. */
    sampleValues: <Value>(values: readonly Value[], probability: number) =>
      values.filter(() => random() < probability),
    drawBoolean: (probability: number) => random() < probability,
    /** Uniform from `minimum` to `maximum`, inclusive. */
    drawInteger: (minimum: number, maximum: number) =>
      minimum + Math.floor(random() * (maximum - minimum + 1)),
    drawLogUniform: (minimum: number, maximum: number) => minimum * (maximum / minimum) ** random(),
  };
}
