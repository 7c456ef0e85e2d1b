import { expect, test } from "vitest";
import {
  computeSigmoid,
  createSeededRandom,
  fitLogistic,
  predictProbability,
  splitIntoFolds,
} from "../../lib/ml/logistic";

test("recovers the weights that generated the examples", () => {
  const random = createSeededRandom(7);
  const examples = Array.from({ length: 20_000 }, () => {
    const features = [random(), random()];
    return { features, label: random() < computeSigmoid(3 * features[0] - 2 * features[1] - 0.5) };
  });
  const { bias, weights } = fitLogistic(examples);
  expect(Math.abs(weights[0] - 3)).toBeLessThan(0.2);
  expect(Math.abs(weights[1] + 2)).toBeLessThan(0.2);
  expect(Math.abs(bias + 0.5)).toBeLessThan(0.2);
});

test("stays finite on separable data and honours example weights", () => {
  const separableModel = fitLogistic([0, 1].map((x) => ({ features: [x], label: x === 1, weight: 1000 })));
  expect(predictProbability(separableModel, [1])).toBeGreaterThan(0.95);
  const weightedModel = fitLogistic(
    [true, false].map((label) => ({ features: [0], label, weight: label ? 3 : 1 })),
  );
  expect(predictProbability(weightedModel, [0])).toBeCloseTo(0.75);
});

test("folds test every row once and keep groups together", () => {
  const rows = Array.from({ length: 60 }, (_, id) => ({ id, page: `p${id % 13}` }));
  const splits = splitIntoFolds(rows, (row) => row.page);
  expect(splits.flatMap(({ test }) => test).sort((a, b) => a.id - b.id)).toEqual(rows);
  for (const { train, test } of splits)
    expect(train.filter((row) => test.some(({ page }) => page === row.page))).toEqual([]);
});
