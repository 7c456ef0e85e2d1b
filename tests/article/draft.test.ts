import { expect, test } from "vitest";
import { formatDraft } from "../../lib/article/draft";
import { listParameters, readParameters, selectInfobox } from "../../lib/article/infobox";
import { fetchWarnings } from "../../lib/article/warnings";
import { getDraftConfig } from "../../lib/wikis/draft-config";
import { getWikiConfig } from "../../lib/wikis/wiki-config";
import { scanWikitext } from "../../lib/wikitext/scan";
import { createSandboxClient } from "../../scripts/sandbox/client";
import { defineDataset } from "../../scripts/sandbox/dataset/dataset";
import { createSandbox } from "../../scripts/sandbox/sandbox";

const wikiConfig = getWikiConfig("uk");
const EMPTY_PLAN = { title: "Пцім (село)", lead: "", sections: [], closingTemplates: [], categories: [] };

test("formatDraft orders the parts of an article and merges repeated citations", () => {
  const citation = '<ref name="wd-1">Джерело</ref>';
  const plan = {
    ...EMPTY_PLAN,
    infobox: {
      name: "Село Польщі",
      fields: [
        ["назва", "Пцім"],
        ["гміна", ""],
      ],
      hasImage: false,
    },
    image: "Pcim.jpg",
    lead: `Вступ${citation}.`,
    sections: [{ heading: "Населення", text: `Текст${citation}.` }],
    referenceListTemplate: "Примітки",
    closingTemplates: ["Доробити"],
    sortKey: "Ключ",
    categories: ["Села Польщі", "Села Польщі"],
  };
  expect(formatDraft(plan, wikiConfig)).toBe(`{{Село Польщі
| назва = Пцім
| гміна = 
}}
[[Файл:Pcim.jpg|міні|Пцім]]
Вступ${citation}.

== Населення ==
Текст<ref name="wd-1" />.

== Примітки ==
{{Примітки}}

{{Доробити}}

{{DEFAULTSORT:Ключ}}
[[Категорія:Села Польщі]]
`);
});

test("escapes markup in headings, sort keys and categories", () => {
  const text = "]] {{db}} <ref>[[Категорія:X]] ~~~~\n== H ==";
  const plan = {
    ...EMPTY_PLAN,
    sections: [{ heading: text, text: "А." }],
    sortKey: text,
    categories: [text],
  };
  const draft = formatDraft(plan, wikiConfig);
  const { templates, links, headings, tags } = scanWikitext(draft, wikiConfig);
  expect([templates.length, links.length, headings.length, tags.length]).toEqual([1, 0, 1, 0]);
  expect(draft).not.toContain("~~~");
});

const selectInfoboxFromTexts = (...texts) =>
  selectInfobox(
    texts.map((wikitext) => ({ wikitext })),
    wikiConfig,
    getDraftConfig("uk"),
  );

test("selects the most frequent infobox and its commonly set parameters", async () => {
  const createArticle = (extraParameter) =>
    `{{Otheruses|X}}{{Multiple image|a=1|b=2|c=3|d=4}}\n{{Річка\n|назва=А\n|довжина=5\n|гирло=\n|басейн=\n|${extraParameter}=1}}\n'''А''' — річка.`;
  const infobox = await selectInfoboxFromTexts(
    createArticle("a"),
    createArticle("b"),
    createArticle("c"),
    "{{Особа}} Текст",
  );
  const valueMaps = infobox.transclusions.map(({ template }) => readParameters(template, []));
  expect([infobox.name, listParameters(valueMaps, new Set(), [])]).toEqual(["Річка", ["назва", "довжина"]]);
  expect(await selectInfoboxFromTexts("{{Особа}} А", "<!-- x -->{{особа}} Б")).toMatchObject({
    name: "Особа",
  });
});

test("selects neither a citation template nor an infobox that occurs once", async () => {
  const articleWithCitation = "Текст {{Cite web|url=a|title=b|date=c|work=d}}";
  expect(await selectInfoboxFromTexts(articleWithCitation, articleWithCitation, "{{Особа}}")).toBeUndefined();
});

test("fetchWarnings reports deletion, protection and an existing article, bypassing the cache", async () => {
  const sandbox = createSandbox(
    defineDataset({
      pages: [{ wiki: "uk", title: "Інша", item: "Q2", wikitext: "Текст" }],
      items: [{ id: "Q1", labels: {} }],
      deletions: [
        { wiki: "uk", title: "Спам", timestamp: "2020-05-03T10:00:00Z", user: "Admin", comment: "реклама" },
      ],
      protectedTitles: [{ wiki: "uk", title: "Спам", level: "sysop" }],
    }),
  );
  const api = createSandboxClient(sandbox);
  expect(await fetchWarnings(api, "Спам", "Q2")).toMatchObject([
    { kind: "has-article", title: "Інша" },
    { kind: "protected", level: "sysop" },
    { kind: "deleted", comment: "реклама" },
  ]);
  expect(await fetchWarnings(api, "Нова", "Q1")).toEqual([]);
  sandbox.getWiki("uk").save("Нова", "Текст", "Admin");
  expect(await fetchWarnings(api, "Нова", "Q1")).toEqual([{ kind: "exists" }]);
});
