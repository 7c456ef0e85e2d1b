import { describe, expect, it } from "vitest";
import { getDatasetDirectory, hasDataDirectory } from "../../scripts/datasets/data-directory";
import { createEvaluationContext, readCases } from "../../scripts/datasets/harness";
import { scorePredictions } from "../../scripts/datasets/score-predictions";
import { predictSections } from "../../scripts/eval/sections";

// The thresholds are just below the current scores. `predictSections` throws if a case exceeds the request
// budget.
describe.skipIf(!hasDataDirectory())("section hints", () => {
  it.each([
    { name: "en-2008", count: 120, precisionAt1: 0.38, recallAt10: 0.48 },
    { name: "en-school", count: 50, precisionAt1: 0.32, recallAt10: 0.16 },
  ])(
    "reach the minimum metrics on $count cases of $name",
    async ({ name, count, precisionAt1, recallAt10 }) => {
      const cases = readCases(getDatasetDirectory(name), "sections").slice(0, count);
      const { rows } = await predictSections(createEvaluationContext(getDatasetDirectory(name)), cases, {
        writeRows() {},
        logProgress() {},
      });
      const metrics = scorePredictions("sections", name, rows, cases);
      expect(metrics.precisionAt1).toBeGreaterThanOrEqual(precisionAt1);
      expect(metrics.recallAt10).toBeGreaterThanOrEqual(recallAt10);
    },
    300_000,
  );
});
