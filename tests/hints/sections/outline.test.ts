import { expect, it } from "vitest";
import { fetchItemOutline } from "../../../lib/hints/sections/outline";
import { createArray, createArticle, createFixture, createPoetArticle, wikiConfig } from "./fixtures";

const LAKES = createArray(3, (i) => ({
  ...createArticle(`Озеро ${i}`, "Озеро в горах.", ["Опис", "Фауна"], []),
  item: `Q1${i}`,
}));
const PAGES = [
  ...LAKES,
  ...createArray(4, (i) =>
    createPoetArticle(`Поет ${i}`, ["Життєпис", "=Дитинство", "Нагороди", `Окреме ${i}`, "Примітки"]),
  ),
  { wiki: "uk", title: "Категорія:Поети", item: "Q2", wikitext: "" },
  { wiki: "en", title: "Category:Poets", item: "Q2", wikitext: "" },
  createArticle("Poet", "", ["Works", "Feud", "References"], ["Poets", "Unlinked"], "en"),
  { ...createArticle("Гора", "Вершина хребта.", ["Сходження"], []), item: "Q20" },
  createArticle("Інша гора", "Вершина хребта.", ["Сходження"], []),
];
const ITEMS = [
  { id: "Q1", labels: {}, instanceOf: ["Q23397"] },
  { id: "Q3", labels: {} },
  { id: "Q20", labels: {}, instanceOf: ["Q8502"] },
];
const createLakeItems = (labels) => LAKES.map(({ item }) => ({ id: item, labels, instanceOf: ["Q23397"] }));

function fetchOutline({ id, articles = {}, neighbours = [], labels = {}, fault = undefined }) {
  const { api, sandbox } = createFixture(PAGES, [...ITEMS, ...createLakeItems(labels)]);
  if (fault) sandbox.addFault({ ...fault, error: { code: "internal", info: "" } });
  const item = { id, labels: {}, descriptions: {}, aliases: {}, articles };
  return fetchItemOutline(api, wikiConfig, { title: "Нова", item, languages: ["en"], neighbours });
}
const getHeadings = ({ sections }) => sections.map(({ heading }) => heading);

it("uses the foreign article's categories and sections, in reading order", async () => {
  const outline = await fetchOutline({ id: "Q3", articles: { en: "Poet" } });
  expect(getHeadings(outline)).toEqual(["Життєпис", "Твори", "Нагороди"]);
  expect(outline).toMatchObject({
    closing: ["Примітки"],
    categories: ["Поети"],
    foreign: [{ text: "Feud" }],
  });
});

it("samples articles by the item's P31 value", async () => {
  expect(getHeadings(await fetchOutline({ id: "Q1", labels: { uk: "озеро" } }))).toEqual(["Опис", "Фауна"]);
});

it("samples from an adjacent link only if it has the item's type", async () => {
  const fault = { when: ({ params }) => /haswbstatement/.test(params.srsearch) };
  expect(getHeadings(await fetchOutline({ id: "Q1", neighbours: ["Озеро 0", "Гора"], fault }))).toEqual([
    "Опис",
    "Фауна",
  ]);
  expect(getHeadings(await fetchOutline({ id: "Q1", neighbours: ["Гора"] }))).toEqual(["Опис", "Фауна"]);
});

it("returns a partial outline if Wikidata fails, and rejects if that outline is empty", async () => {
  const fault = { site: "wikidata" };
  const partialOutline = await fetchOutline({ id: "Q3", articles: { en: "Poet" }, fault });
  expect(getHeadings(partialOutline)).toContain("Життєпис");
  expect(partialOutline.error).toBeDefined();
  await expect(fetchOutline({ id: "Q1", fault })).rejects.toMatchObject({ kind: "api-error" });
});
