import { expect, test } from "vitest";
import { filterConfidentHints } from "../../../lib/hints/sections/filter-hints";
import { createDatasetContext } from "../../../scripts/datasets/harness";
import { computeMetrics } from "../../../scripts/datasets/match-metrics";
import { evaluateLinks } from "../../../scripts/eval/links";
import { matchCases } from "../../../scripts/eval/match";
import { computeSectionHints } from "../../../scripts/eval/sections";
import { EXPECTED_LINKS, HINT_PAGE, hintDataset } from "./hint-dataset";
import { matchCaseList, matchDataset } from "./match-dataset";

const SILENT_OPTIONS = { writeRows() {}, logProgress() {} };

test("the shipped matcher reaches its minimum metrics on the bundled dataset", async () => {
  const cases = matchCaseList.map(({ page, redTitle }) => [page, redTitle]);
  const { rows } = await matchCases(createDatasetContext(matchDataset), cases, SILENT_OPTIONS);
  const metrics = computeMetrics(
    matchCaseList.map(({ redTitle, answer }) => {
      const [, , item, verdict = "unsure"] = rows.find((row) => row[1] === redTitle) ?? [];
      return { answer, verdict, isCorrect: item === answer };
    }),
  );
  expect(metrics.surePrecision).toBe(1);
  expect(metrics.sureRecall).toBeGreaterThanOrEqual(0.75);
  expect(metrics.f1).toBeGreaterThanOrEqual(0.93);
});

test("the shipped link model offers most expected links and few others", async () => {
  const { rows } = await evaluateLinks(createDatasetContext(hintDataset), [HINT_PAGE], SILENT_OPTIONS);
  const correctCount = rows.filter(([, target]) => EXPECTED_LINKS.includes(target)).length;
  expect(correctCount / EXPECTED_LINKS.length).toBeGreaterThanOrEqual(0.65);
  expect(correctCount / rows.length).toBeGreaterThanOrEqual(0.8);
});

test("the shipped section model shows the usual missing sections by default, and not a rare one", async () => {
  const { sandbox, wikiConfig, createUncachedClient } = createDatasetContext(hintDataset);
  const text = sandbox.getWiki("uk").getText(HINT_PAGE);
  const { bodyHints: hints } = await computeSectionHints(createUncachedClient(), wikiConfig, HINT_PAGE, text);
  expect(filterConfidentHints(hints).map(({ heading }) => heading)).toEqual(["Архітектура", "Сучасний стан"]);
});
