import { describe, expect, it } from "vitest";
import { createSeededRandom } from "../../lib/ml/logistic";
import { resolveCategory } from "../../lib/reports/relations/resolve-category";
import { searchRelatedArticles } from "../../lib/reports/relations/search-related";
import { fetchStrongRelations } from "../../lib/reports/relations/strong-relations";
import { fetchUsualOutline } from "../../lib/reports/relations/usual-outline";
import { parseScope } from "../../lib/reports/scope";
import { fetchScopeArticles } from "../../lib/reports/scope-articles";
import { getWikiConfig } from "../../lib/wikis/wiki-config";
import { createSandboxClient } from "../../scripts/sandbox/client";
import { defineDataset } from "../../scripts/sandbox/dataset/dataset";
import { createSandbox } from "../../scripts/sandbox/sandbox";
import { createArray, createArticle } from "../hints/sections/fixtures";

function createFixture(pages, homeLanguage = "uk") {
  const dataset = defineDataset({
    home: homeLanguage,
    pages: pages.map((page) => ({ ...page, wiki: homeLanguage })),
  });
  const sandbox = createSandbox(dataset, { countBytes: false });
  return { sandbox, api: createSandboxClient(sandbox), wikiConfig: getWikiConfig(homeLanguage) };
}

const createPage = (title, category, links = []) => ({ title, categories: [category].flat(), links });
const getTitles = (articles) => articles.map(({ title }) => title).sort();

async function searchTitles({ api, wikiConfig }, sourceCategory, targetCategory, words = "") {
  const result = await searchRelatedArticles(api, wikiConfig, { sourceCategory, targetCategory, words });
  return { linked: getTitles(result.linked), unlinked: getTitles(result.unlinked) };
}

describe("searchRelatedArticles", () => {
  const pages = [
    createPage("Direct", "A", ["Capital"]),
    createPage("Indirect", "A", ["Old name"]),
    createPage("Self", ["A", "B"], ["Self", "Self alias", "Self member alias"]),
    createPage("Red", "A", ["Missing", "Other"]),
    createPage("Member redirect", "A", ["District"]),
    createPage("Talk:Direct", "A", ["Capital"]),
    { title: "Alias in A", redirect: "Capital", categories: ["A"] },
    { ...createPage("Capital", "B"), wikitext: "Об'єднання й революція." },
    createPage("Other", "C"),
    { title: "Old name", redirect: "Capital#History" },
    { title: "Self alias", redirect: "Self" },
    { title: "Self member alias", redirect: "Self", categories: ["B"] },
    { title: "District", redirect: "Other", categories: ["B"] },
  ];

  it.each(["uk", "en", "pl"])("follows redirects and ignores self-links on %swiki", async (homeLanguage) => {
    expect(await searchTitles(createFixture(pages, homeLanguage), "A", "B")).toEqual({
      linked: ["Direct", "Indirect", "Member redirect"],
      unlinked: ["Red", "Self"],
    });
  });

  it.each([
    ["ОБ’ЄДНАННЯ  револю\u0301ція", ["Direct", "Indirect"]],
    ['-революція" ?', ["Direct", "Indirect"]],
    ["революція війна", []],
  ])("requires every word of «%s» in the target page", async (words, expectedTitles) => {
    expect((await searchTitles(createFixture(pages), "A", "B", words)).linked).toEqual(expectedTitles);
  });

  it.each(["???", "слово ".repeat(60)])("rejects words that the query cannot hold", async (words) => {
    await expect(searchTitles(createFixture(pages), "A", "B", words)).rejects.toMatchObject({
      reason: "invalid-words",
    });
  });

  it.each([
    { sourceCount: 620, targetCount: 60, linkCount: 8, isFiltered: true, maxRequests: 17 },
    { sourceCount: 20, targetCount: 700, linkCount: 60, isFiltered: false, maxRequests: 12 },
  ])("equals a full scan across continuations: %o", async (sizes) => {
    const random = createSeededRandom(1);
    const pickTitle = (prefix) => `${prefix} ${Math.floor(random() * sizes.targetCount)}`;
    const sources = createArray(sizes.sourceCount, (i) => {
      const createLink = () => pickTitle(i % 3 ? ["Target", "Alias"][i % 2] : "Missing");
      return createPage(`Source ${i}`, "A", createArray(sizes.linkCount, createLink));
    });
    const fixture = createFixture([
      ...sources,
      ...createArray(sizes.targetCount, (i) => createPage(`Target ${i}`, "B")),
      ...createArray(sizes.targetCount, (i) => ({ title: `Alias ${i}`, redirect: `Target ${i}` })),
    ]);
    expect(await searchTitles(fixture, "A", "B")).toEqual({
      linked: getTitles(sources.filter((_, i) => i % 3)),
      unlinked: getTitles(sources.filter((_, i) => i % 3 === 0)),
    });
    const linkRequests = fixture.sandbox.log.filter(({ params }) => params.prop === "links");
    expect(linkRequests.some(({ params }) => params.plcontinue)).toBe(true);
    expect(linkRequests.some(({ params }) => params.pltitles)).toBe(sizes.isFiltered);
    expect(fixture.sandbox.log.length).toBeLessThanOrEqual(sizes.maxRequests);
  });

  it("rejects if a request fails, because articles would be reported as unlinked", async () => {
    const fixture = createFixture(pages);
    fixture.sandbox.addFault({ when: ({ params }) => params.prop === "links", error: { code: "internal" } });
    await expect(searchTitles(fixture, "A", "B")).rejects.toMatchObject({ kind: "api-error" });
  });
});

describe("resolveCategory", () => {
  const { api, wikiConfig } = createFixture([
    createPage("Стаття", ["Пам'ятки України", "Кав’ярні", "Члени ООН", "Фільми: драми"]),
    { title: "Категорія:Члени ООН", wikitext: "" },
    { title: "Категорія:Кав'ярні", wikitext: "{{Перенаправлення категорії}}" },
    { title: "Категорія:Порожня", wikitext: "" },
    { title: "Категорія:Стара", redirect: "Категорія:Члени ООН" },
  ]);

  it.each([
    ["  категорія : пам’ятки_украї\u0301ни\r\n", "Пам'ятки України"],
    ["[[:Category:ПАМʼЯТКИ УКРАЇНИ|текст]]", "Пам'ятки України"],
    ["https://uk.wikipedia.org/wiki/Категорія:Пам%27ятки_України", "Пам'ятки України"],
    ["Кав'ярні", "Кав’ярні"],
    ["члени оон", "Члени ООН"],
    ["Стара", "Члени ООН"],
    ["Фільми: драми", "Фільми: драми"],
    ["Порожня", "Порожня"],
  ])("resolves %j", async (input, expectedName) => {
    expect((await resolveCategory(api, wikiConfig, input)).title).toBe(`Категорія:${expectedName}`);
  });

  it.each(["Члени", "", "Категорія:", "Члени ООН|Порожня", "{{x}}"])(
    "reports %j as missing",
    async (input) => {
      await expect(resolveCategory(api, wikiConfig, input)).rejects.toMatchObject({
        reason: "missing-category",
      });
    },
  );

  it("accepts the same spellings for a workspace scope", async () => {
    const scope = parseScope({ kind: "category", source: "пам’ятки україни" }, wikiConfig);
    expect(await fetchScopeArticles(api, scope)).toEqual(["Стаття"]);
  });

  it("rejects a category of more than 5,000 pages after one request", async () => {
    const fixture = createFixture(createArray(5001, (i) => createPage(`Page ${i}`, "A")));
    await expect(searchTitles(fixture, "A", "A")).rejects.toMatchObject({ reason: "large-category" });
    expect(fixture.sandbox.log).toHaveLength(1);
  });
});

describe("fetchStrongRelations", () => {
  const rivers = createArray(12, (i) => `River ${i}`);
  const createCountryPages = (count) => [
    ...createArray(count, (i) =>
      createPage(`Country ${i}`, "Countries", [
        `Country ${(i + 1) % count}`,
        ...(i > 0 ? [`Old city ${i}`] : []),
        ...(i < 2 ? rivers : []),
      ]),
    ),
    ...createArray(count, (i) => createPage(`City ${i}`, "Capitals", i < 4 ? [`Old country ${i}`] : [])),
    ...createArray(count, (i) => createPage(`Flag ${i}`, "Flags", [`Country ${i}`])),
    ...createArray(count, (i) => ({ title: `Old city ${i}`, redirect: `City ${i}` })),
    ...createArray(2, (i) => ({ title: `Old country ${i}`, redirect: `Country ${i}` })),
    ...createArray(3, (i) => createPage(`Town ${i}`, "Capitals", [`Country ${i + 1}`])),
    ...rivers.map((title) => createPage(title, "Rivers")),
  ];
  const getCounts = (relations) =>
    relations.map(({ category, connections }) => [category, connections.length]);

  it("ranks categories by linked members, not by links, in each direction", async () => {
    const { api, wikiConfig } = createFixture(createCountryPages(6));
    const { outgoing, incoming, sampleSize } = await fetchStrongRelations(api, wikiConfig, "Countries");
    expect(sampleSize).toBe(6);
    expect(getCounts(outgoing)).toEqual([
      ["Capitals", 5],
      ["Rivers", 2],
    ]);
    expect(getCounts(incoming)).toEqual([
      ["Flags", 6],
      ["Capitals", 4],
    ]);
  });

  it("samples a large category", async () => {
    const { api, wikiConfig, sandbox } = createFixture(createCountryPages(300));
    const relations = await fetchStrongRelations(api, wikiConfig, "Countries");
    expect(relations).toMatchObject({ articleCount: 300, sampleSize: 30 });
    expect(getCounts(relations.incoming)).toEqual([["Flags", 30]]);
    expect(sandbox.log.length).toBeLessThanOrEqual(25);
  });
});

it("lists the usual sections in order, with the articles that lack each under any synonym", async () => {
  const createPoet = (title, headings, categories = []) =>
    createArticle(title, "Поет.", headings, ["Поети", ...categories]);
  const { api, wikiConfig } = createFixture([
    createPoet("А", ["Життєпис", "Творчість", "Пам'ять", "Примітки"]),
    createPoet("Б", ["Біографія", "Творчість", "Пам’ять", "Примітки"]),
    createPoet("В", ["Життєпис", "=Творчість", "Рибальство"], ["Померли 1930"]),
    createPoet("Г", ["Життя і творчість"], ["Народились 1990"]),
    createPoet("Д", []),
    createPoet("Список поетів", ["А"]),
    { ...createPoet("Поет", []), disambiguation: true },
  ]);
  expect(await fetchUsualOutline(api, wikiConfig, "Поети")).toEqual({
    articleCount: 5,
    sections: [
      { heading: "Життєпис", articleCount: 4, lackingTitles: ["Д"] },
      { heading: "Творчість", articleCount: 4, lackingTitles: ["Д"] },
      { heading: "Пам'ять", articleCount: 2, lackingTitles: ["В"] },
      { heading: "Примітки", articleCount: 2, lackingTitles: ["В", "Г", "Д"] },
    ],
  });
});
