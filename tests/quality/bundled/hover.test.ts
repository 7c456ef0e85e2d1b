import { expect, test } from "vitest";
import { createDatasetContext } from "../../../scripts/datasets/harness";
import { matchCases } from "../../../scripts/eval/match";
import { matchCaseList, matchDataset } from "./match-dataset";

test("a hover on a cold page and the panel claim every answer that the page pass claims", async () => {
  const context = createDatasetContext(matchDataset);
  const cases = matchCaseList.map(({ page, redTitle }) => [page, redTitle]);
  async function getSolvedTitles(mode) {
    const { rows, costs } = await matchCases(context, cases, { mode, writeRows() {}, logProgress() {} });
    expect(costs).toHaveLength(mode === "hover" ? cases.length : new Set(cases.map(([page]) => page)).size);
    const isSolved = ({ redTitle, answer }) =>
      rows.some(([, title, item, verdict]) => title === redTitle && item === answer && verdict !== "unsure");
    return matchCaseList.filter(isSolved).map(({ redTitle }) => redTitle);
  }
  const pagePassTitles = await getSolvedTitles("page");
  expect(pagePassTitles.length).toBeGreaterThan(0);
  for (const mode of ["hover", "panel"])
    expect(await getSolvedTitles(mode), mode).toEqual(expect.arrayContaining(pagePassTitles));
});
