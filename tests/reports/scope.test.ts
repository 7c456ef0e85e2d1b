import { expect, test } from "vitest";
import { parseScope } from "../../lib/reports/scope";
import { fetchScopeArticles } from "../../lib/reports/scope-articles";
import { buildWorkspaceUrl, getPageScope, parseWorkspaceQuery } from "../../lib/reports/workspace-url";
import { getWikiConfig } from "../../lib/wikis/wiki-config";
import { createSandboxClient } from "../../scripts/sandbox/client";
import { defineDataset } from "../../scripts/sandbox/dataset/dataset";
import { createSandbox } from "../../scripts/sandbox/sandbox";

const wikiConfig = getWikiConfig("uk");
const createPage = (title, categories, fields = {}) => ({ wiki: "uk", title, categories, ...fields });
const createPages = (length, createEntry) => Array.from({ length }, (_, index) => createEntry(index));

const PAGES = [
  createPage("Категорія:Замки", ["Вежі"]),
  createPage("Категорія:Фортеці", ["Замки"]),
  createPage("Категорія:Вежі", ["Фортеці"]),
  createPage("Замок", ["Замки", "Фортеці"]),
  createPage("Замок (споруда)", ["Замки"], { redirect: "Замок" }),
  createPage("Шаблон:Замки", ["Замки"]),
  createPage("Фортеця", ["Фортеці"], { wikitext: "Оборонна споруда, як [[Донжон]]." }),
  createPage("Вежа", ["Вежі"]),
  createPage("Вікіпедія:Список", [], {
    wikitext: "[[Замок (споруда)]] [[Вежа]] [[Донжон]] [[Шаблон:Замки]]",
  }),
];

function listScope(input, pages = PAGES) {
  const sandbox = createSandbox(defineDataset({ pages }));
  return { sandbox, titles: fetchScopeArticles(createSandboxClient(sandbox), parseScope(input, wikiConfig)) };
}

test.each([
  [{ kind: "category", source: "замки" }, ["Замок"]],
  [{ kind: "category", source: " [[:Category:замки]] ", depth: 1 }, ["Замок", "Фортеця"]],
  [{ kind: "category", source: "Замки", depth: 10 }, ["Вежа", "Замок", "Фортеця"]],
  [{ kind: "links", source: "Вікіпедія:Список" }, ["Вежа", "Замок"]],
  [{ kind: "category", source: "[[:Категорія:Замки|замки]]" }, ["Замок"]],
  [{ kind: "links", source: "https://uk.wikipedia.org/wiki/Вікіпедія:Список" }, ["Вежа", "Замок"]],
  [{ kind: "backlinks", source: "Донжон" }, ["Фортеця"]],
  [{ kind: "search", source: "оборонна" }, ["Фортеця"]],
])("%j lists %j", async (input, expectedTitles) => {
  expect(await listScope(input).titles).toEqual(expectedTitles);
});

test("60 subcategories are listed in batches", async () => {
  const { sandbox, titles } = listScope({ kind: "category", source: "Замки", depth: 3 }, [
    ...createPages(60, (index) => createPage(`Категорія:Замки "${index}"?`, ["Замки"])),
    ...createPages(300, (index) => createPage(`Замок ${index}`, [`Замки "${index % 60}"?`])),
  ]);
  expect(await titles).toHaveLength(300);
  expect(sandbox.log).toHaveLength(6);
});

test.each([
  ["category", "Замки", "too-many-articles"],
  ["search", "замок", "too-many-articles"],
  ["links", "Список", "missing-source"],
])(
  "the %s scope «%s» is rejected after one request",
  async (kind, source, reason) => {
    const { sandbox, titles } = listScope(
      { kind, source },
      createPages(5001, (index) => createPage(`Замок ${index}`, ["Замки"])),
    );
    await expect(titles).rejects.toMatchObject({ reason });
    expect(sandbox.log).toHaveLength(1);
  },
  30_000,
);

test.each([
  { kind: "category", source: "Категорія:" },
  { kind: "category", source: "Замки", depth: "11" },
  { kind: "links", source: "А|Б" },
  { kind: "search", source: " " },
  { kind: "other", source: "Замки" },
])("%j is invalid", (input) => {
  expect(parseScope(input, wikiConfig)).toBeUndefined();
});

test("the workspace's URL holds its scope and tab", () => {
  const location = { scope: { kind: "category", source: "Категорія:А & Б+?", depth: 2 }, tab: "labels" };
  expect(parseWorkspaceQuery(buildWorkspaceUrl(location).split("?")[1], wikiConfig)).toEqual(location);
});

test.each([
  [14, false, "Категорія:Замки_Волині", { kind: "category", source: "Категорія:Замки Волині", depth: 0 }],
  [4, false, "Вікіпедія:Проєкт", { kind: "links", source: "Вікіпедія:Проєкт", depth: 0 }],
  [-1, "Whatlinkshere", "Донжон", { kind: "backlinks", source: "Донжон", depth: 0 }],
  [-1, "Watchlist", "Спеціальна:Список_спостереження", undefined],
])(
  "the menu of namespace %i (%s) opens the scope of «%s»",
  (namespace, specialPage, title, expectedScope) => {
    const config = {
      wgNamespaceNumber: namespace,
      wgCanonicalSpecialPageName: specialPage,
      wgRelevantPageName: title,
    };
    expect(getPageScope(new Map(Object.entries(config)), wikiConfig)).toEqual(expectedScope);
  },
);
