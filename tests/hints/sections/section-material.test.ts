import { expect, it } from "vitest";
import { extractSectionStart, fetchSectionMaterial } from "../../../lib/hints/sections/section-material";
import { runSectionPipeline } from "../../../lib/hints/sections/section-pipeline";
import { createClaims, createQualifiedClaim } from "../../../scripts/sandbox/dataset/claims";
import { createArray, createFixture, createPoetArticle, parseLayout, wikiConfig } from "./fixtures";

const PAGES = [
  { ...createPoetArticle("Тема", []), item: "Q1" },
  {
    wiki: "en",
    title: "Topic",
    item: "Q1",
    wikitext: "Lead.\n== Awards ==\nShe won a [[prize]].\n== Notes ==\nNone.",
  },
  ...createArray(3, (i) => createPoetArticle(`Поет ${i}`, ["Життєпис", "Творчість"])),
];
const P166 = [
  createQualifiedClaim("P166", "Q2", {}, [{ P854: "https://example.org/a" }]),
  createQualifiedClaim("P166", "Q3", {}, [{ P143: "Q328" }]),
];
const ITEMS = [
  { id: "Q1", labels: {}, claims: { ...createClaims({ P31: "Q5" }), P166 } },
  { id: "Q2", labels: { uk: "Премія Вольфа" } },
  { id: "Q3", labels: { uk: "Премія Абеля" } },
];

async function fetchMaterial(heading, { text = "", fault = undefined } = {}) {
  const { api, sandbox } = createFixture(PAGES, ITEMS);
  const { recommendation, itemId } = await runSectionPipeline(api, wikiConfig, {
    title: "Тема",
    languages: ["en"],
  });
  if (fault) sandbox.addFault({ ...fault, error: { code: "internal", info: "" } });
  const hint = recommendation.body.find((candidate) => candidate.heading === heading);
  return fetchSectionMaterial(api, { title: "Тема", itemId }, hint, parseLayout(text));
}

it("returns the sourced statements of a section and the start of the counterpart's section", async () => {
  expect(await fetchMaterial("Нагороди")).toMatchObject({
    sentences: [
      { text: "Серед відзнак — Премія Вольфа.", wikitext: expect.stringContaining("example.org/a") },
    ],
    excerpt: { language: "en", title: "Topic", text: "She won a prize." },
  });
});

it("reads a similar article if no counterpart has the section", async () => {
  expect(await fetchMaterial("Творчість")).toMatchObject({
    sentences: [],
    excerpt: { language: "uk", text: "Текст." },
  });
});

it("puts awards in a biography only if the article has no section for them", async () => {
  expect((await fetchMaterial("Життєпис")).sentences).toHaveLength(1);
  expect((await fetchMaterial("Життєпис", { text: "== Відзнаки ==" })).sentences).toEqual([]);
});

it("returns the excerpt and an error if Wikidata fails", async () => {
  const { excerpt, error } = await fetchMaterial("Нагороди", { fault: { site: "wikidata" } });
  expect(excerpt.text).toBe("She won a prize.");
  expect(error).toBeDefined();
});

it("includes subsections in an excerpt and truncates it at a word boundary", () => {
  const extract = `Lead.\n\n\n== Life ==\n\n\n=== Youth ===\n${"Words ".repeat(100)}\n\n\n== Work ==\n\n\n== Notes ==\nNone.`;
  expect(extractSectionStart(extract, "Life")).toMatch(/^(Words ){60,}Words…$/);
  expect(extractSectionStart(extract, "Work")).toBe("");
  expect(extractSectionStart(extract, "Death")).toBe("");
});
