import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { createSeededRandom, shuffleValues } from "../../lib/ml/logistic";
import { getDatasetDirectory, hasDataDirectory } from "../../scripts/datasets/data-directory";
import { loadDataset } from "../../scripts/datasets/dataset-files";
import { createDatasetContext } from "../../scripts/datasets/harness";
import { computeMetrics } from "../../scripts/datasets/match-metrics";
import { reportCategory } from "../../scripts/eval/category";

/** `ru-graph` has no categories, so each seed samples one from the pages that have cases. */
const SEEDS = [11, 12, 13];

test.skipIf(!hasDataDirectory())(
  "the top 100 titles of 300 articles of ru-graph",
  { timeout: 300_000 },
  async () => {
    const directory = getDatasetDirectory("ru-graph");
    const dataset = loadDataset(directory);
    const answers = readFileSync(join(directory, "match-answers.tsv"), "utf8")
      .trim()
      .split("\n")
      .map((line) => line.split("\t"));
    const answerByTitle = new Map(answers.map(([, title, item]) => [title, /^Q\d/.test(item) ? item : ""]));
    const caseTitles = new Set(answers.map(([page]) => page));
    const casePages = dataset.pages.filter(
      ({ wiki, title }) => wiki === dataset.home && caseTitles.has(title),
    );
    for (const seed of SEEDS)
      for (const page of shuffleValues(casePages, createSeededRandom(seed)).slice(0, 300))
        page.categories = [...(page.categories ?? []), `Sample ${seed}`];

    const context = createDatasetContext(dataset, { countBytes: false });
    const predictions = [];
    for (const seed of SEEDS) {
      const { rows, countingRequestCount, matchingRequestCount } = await reportCategory(
        context,
        `Sample ${seed}`,
      );
      expect(countingRequestCount).toBeLessThanOrEqual(40);
      expect(matchingRequestCount).toBeLessThanOrEqual(100);
      for (const [title, , item, verdict] of rows.slice(0, 100)) {
        const answer = answerByTitle.get(title);
        if (answer !== undefined)
          predictions.push({ answer, verdict: verdict || "unsure", isCorrect: item === answer });
      }
    }
    const metrics = computeMetrics(predictions);
    console.info(predictions.length, metrics);
    expect(metrics.f1).toBeGreaterThanOrEqual(0.94);
    expect(metrics.surePrecision).toBeGreaterThanOrEqual(0.99);
  },
);
