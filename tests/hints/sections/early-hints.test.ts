import { expect, it } from "vitest";
import { selectSectionHints } from "../../../lib/hints/sections/filter-hints";
import { runSectionPipeline } from "../../../lib/hints/sections/section-pipeline";
import {
  createArray,
  createArticle,
  createFixture,
  createPoetArticle,
  parseLayout,
  wikiConfig,
} from "./fixtures";

const POETS = createArray(12, (i) =>
  createPoetArticle(`Поет ${i}`, ["Життєпис", "Смерть", ...(i < 3 ? ["Нагороди"] : [])]),
);
const getHeadings = (hints) => hints.map(({ heading }) => heading);

/** Runs the pipeline with the category searches blocked until the first partial result. */
async function runPipeline({ categories = ["Поети"], item = undefined } = {}) {
  const subject = createArticle("Тема", "'''Тема''' (1946—1990) — український поет.", [], categories);
  const { api, sandbox } = createFixture([{ ...subject, item }, ...POETS], [{ id: "Q1", labels: {} }]);
  let onPartialResult = (_) => {};
  const firstResult = new Promise((resolve) => {
    onPartialResult = resolve;
  });
  sandbox.addFault({ when: ({ params }) => /incategory/.test(params.gsrsearch), until: firstResult });
  const result = await runSectionPipeline(api, wikiConfig, { title: "Тема", languages: [] }, onPartialResult);
  return { early: (await firstResult).recommendation, final: result.recommendation };
}

it("reports the very probable sections before the category searches end", async () => {
  const { early, final } = await runPipeline();
  const { earlyHints } = selectSectionHints(early, parseLayout(""));
  expect(getHeadings(earlyHints).sort()).toEqual(["Життєпис", "Смерть"]);
  expect(getHeadings(final.body)).toContain("Нагороди");
  expect(
    getHeadings(selectSectionHints(early, parseLayout("== Біографія =="), ["Смерть"]).earlyHints),
  ).toEqual([]);
});

it("withholds an early posthumous section while the item's date of death is unknown", async () => {
  expect(getHeadings((await runPipeline({ item: "Q1" })).early.early)).toEqual(["Життєпис"]);
});

it("keeps an early hint first only while it is confident", async () => {
  const { final } = await runPipeline();
  const [firstHint, secondHint] = final.body;
  const getInitialHeadings = (body) =>
    getHeadings(selectSectionHints({ ...final, body, early: [secondHint] }, parseLayout("")).initialHints);
  expect(getInitialHeadings([firstHint, secondHint])).toEqual(getHeadings([secondHint, firstHint]));
  expect(getInitialHeadings([firstHint, { ...secondHint, probability: 0 }])).toEqual([firstHint.heading]);
});
