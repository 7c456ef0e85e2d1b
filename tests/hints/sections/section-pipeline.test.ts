import { expect, it, vi } from "vitest";
import { runSectionPipeline } from "../../../lib/hints/sections/section-pipeline";
import { createArray, createArticle, createFixture, createPoetArticle, wikiConfig } from "./fixtures";

const PAGES = [
  { ...createPoetArticle("Тема", []), item: "Q1" },
  { ...createArticle("Topic", "", ["Awards"], [], "en"), item: "Q1" },
  ...createArray(4, (index) => createPoetArticle(`Поет ${index}`, ["Життєпис"])),
];

const getHeadings = ({ recommendation }) => recommendation.body.map(({ heading }) => heading);

function runPipeline(isFailingRequest, onSampleScored = undefined) {
  const { api, sandbox } = createFixture(PAGES);
  sandbox.addFault({ when: isFailingRequest, error: { code: "internal", info: "" } });
  return runSectionPipeline(api, wikiConfig, { title: "Тема", languages: ["en"] }, onSampleScored);
}

it("reports the hints of the sample before merging in the counterparts", async () => {
  const onSampleScored = vi.fn();
  const result = await runPipeline(() => false, onSampleScored);
  expect(getHeadings(onSampleScored.mock.calls[0][0])).toEqual(["Життєпис"]);
  expect(getHeadings(result)).toEqual(["Життєпис", "Нагороди"]);
  expect(result.error).toBeUndefined();
});

it.each([
  ["the category request", ({ params }) => params.generator === "categories", ["Нагороди"]],
  ["every search", ({ params }) => params.generator === "search", ["Нагороди"]],
  ["the counterpart request", ({ params }) => params.prop === "tocdata", ["Життєпис"]],
])("returns the other source's hints and an error if %s fails", async (_, isFailingRequest, expected) => {
  const result = await runPipeline(isFailingRequest);
  expect(getHeadings(result)).toEqual(expected);
  expect(result.error).toBeDefined();
});
