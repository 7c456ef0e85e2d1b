import { describe, expect, test } from "vitest";
import { getDatasetDirectory, hasDataDirectory } from "../../scripts/datasets/data-directory";
import { getSplit } from "../../scripts/datasets/generated/load-name-source";
import { createEvaluationContext, readCases } from "../../scripts/datasets/harness";
import { scorePredictions } from "../../scripts/datasets/score-predictions";
import { matchCases } from "../../scripts/eval/match";

/** Regression thresholds slightly below the shipped model's scores on the held-out pages. */
const THRESHOLDS = [
  { dataset: "uk-homonyms", f1: 0.94, surePrecision: 0.99, sureRecall: 0.84 },
  { dataset: "uk-names", f1: 0.935, surePrecision: 0.995, sureRecall: 0.75 },
  { dataset: "uk-paper", f1: 0.9, surePrecision: 0.98, sureRecall: 0.5 },
  { dataset: "ru-graph", f1: 0.925, surePrecision: 0.99, sureRecall: 0.6 },
];

describe.skipIf(!hasDataDirectory())("matching", () => {
  test.each(THRESHOLDS)("$dataset", { timeout: 300_000 }, async ({ dataset, ...minimums }) => {
    const cases = readCases(getDatasetDirectory(dataset), "match").filter(
      ([page]) => getSplit(page) === "held-out",
    );
    const context = createEvaluationContext(getDatasetDirectory(dataset), { countBytes: false });
    const { rows } = await matchCases(context, cases, { writeRows() {}, logProgress() {} });
    const metrics = scorePredictions("match", dataset, rows, cases);
    for (const [name, minimum] of Object.entries(minimums))
      expect(metrics[name], name).toBeGreaterThanOrEqual(minimum);
    expect(metrics.claimedWithoutAnswer).toBeLessThanOrEqual(0.1);
  });
});
