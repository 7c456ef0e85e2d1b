import { describe, expect, test } from "vitest";
import { getDatasetDirectory, hasDataDirectory } from "../../scripts/datasets/data-directory";
import { createEvaluationContext, readCases } from "../../scripts/datasets/harness";
import { scorePredictions } from "../../scripts/datasets/score-predictions";
import { evaluateLinks } from "../../scripts/eval/links";
import { createDenseTitleContext } from "../../scripts/train/links/examples";

const SILENT_OPTIONS = { writeRows() {}, logProgress() {} };

// `minMetrics` are slightly below the measured values. `evaluateLinks` itself fails a case that is over budget.
describe.skipIf(!hasDataDirectory())("link hints", () => {
  test.each([
    {
      name: "uk-articles",
      hasDenseTitles: false,
      caseStride: 3,
      minMetrics: { precision: 0.76, f1: 0.59, precisionAt10: 0.85 },
    },
    {
      name: "uk-articles",
      hasDenseTitles: true,
      caseStride: 6,
      minMetrics: { precision: 0.72, f1: 0.59, precisionAt10: 0.83 },
    },
    {
      name: "uk-partial",
      hasDenseTitles: false,
      caseStride: 8,
      minMetrics: { precision: 0.58, f1: 0.42, precisionAt10: 0.58 },
    },
    {
      name: "en-school",
      hasDenseTitles: false,
      caseStride: 10,
      minMetrics: { precision: 0.71, f1: 0.73, precisionAt10: 0.82 },
    },
  ])(
    "reach the minimum metrics on $name (crowded: $hasDenseTitles)",
    async ({ name, hasDenseTitles, caseStride, minMetrics }) => {
      const context = createEvaluationContext(getDatasetDirectory(name));
      const cases = readCases(getDatasetDirectory(name), "links").filter((_, i) => i % caseStride === 0);
      const { rows } = await evaluateLinks(
        hasDenseTitles ? await createDenseTitleContext(context.dataset) : context,
        cases.flat(),
        SILENT_OPTIONS,
      );
      const metrics = scorePredictions("links", name, rows, cases);
      for (const [metric, minValue] of Object.entries(minMetrics))
        expect(metrics[metric], metric).toBeGreaterThan(minValue);
    },
    300_000,
  );
});
