import { expect, it } from "vitest";
import { addToItem } from "../../lib/edits/item-addition";
import { fetchLabelReport } from "../../lib/reports/labels/fetch-label-report";
import { exportQuickStatements, formatQuickStatements } from "../../lib/reports/labels/quick-statements";
import { createSandboxClient } from "../../scripts/sandbox/client";
import { createArray, createFixture, wikiConfig } from "../hints/sections/fixtures";

const ITEMS = [
  { id: "Q1", labels: { en: "Grey Tower" }, articles: { en: "Grey Tower", de: "Grauer Turm" } },
  { id: "Q2", labels: { en: "White Tower" }, articles: { en: "White Tower" } },
  { id: "Q3", labels: { en: "Red Tower", uk: "Червона вежа" }, articles: { en: "Red Tower" } },
  { id: "Q4", labels: { en: "bell tower" }, articles: { en: "Bell tower" } },
  { id: "Q5", labels: {}, mergedInto: "Q1" },
  { id: "Q6", labels: { en: "Keep" } },
  { id: "Q7", labels: { en: "Tower (Reprise)" } },
  { id: "Q8", labels: { mul: "Київ-1" } },
  { id: "Q9", labels: { en: "Tower" } },
];
const PAGES = [
  { wiki: "en", title: "Grey Gate", redirect: "Grey Tower" },
  { wiki: "en", title: "Tower", item: "Q9", disambiguation: true },
  { wiki: "uk", title: "Донжон", item: "Q6", wikitext: "Вежа." },
];

function createLabelFixture(wikitexts) {
  const articles = wikitexts.map((wikitext, i) => ({ wiki: "uk", title: `Стаття ${i}`, wikitext }));
  const fixture = createFixture([...PAGES, ...articles], structuredClone(ITEMS));
  const titles = articles.map(({ title }) => title);
  return { ...fixture, fetchReport: () => fetchLabelReport(fixture.api, wikiConfig, titles, ["pl"]) };
}

it.each([
  ["{{нп|Сіра вежа (Прага)|вежі|en|grey_Tower}}", { Q1: "Сіра вежа" }],
  ["{{нп|Сі\u0301ра&nbsp;вежа||d|Q5}} {{iw|Сіра вежа (замок)||de|Grauer Turm}}", { Q1: "Сіра вежа" }],
  ["{{нп|Сіра вежа|сірої вежі|en|Grey Tower}}", { Q1: "Сіра вежа" }],
  ["{{нп|Дзвіниця||d|Q4}} {{нп|Дзвіниця|дзвіниці|d|Q4}}", { Q4: "дзвіниця" }],
  ["{{нп|Вежа (Прага)||d|Q1}} {{нп|Вежа (Лондон)||d|Q2}}", { Q1: "Вежа", Q2: "Вежа" }],
  ["{{нп|Донжон||d|Q6}}", { Q6: "Донжон" }],
  ["{{нп|Сіра вежа||d|Q1}} {{нп|Сива вежа||en|Grey Tower}}", { Q1: "several-names" }],
  ["{{нп|Вежа||d|Q1}} {{нп|Вежа||d|Q3}}", { Q1: "several-items" }],
  ["{{нп|Цитадель||d|Q6}}", { Q6: "other-article" }],
  ["{{нп|Донжон||d|Q1}}", { Q1: "title-taken" }],
  ["{{нп|Grey Tower}}", { Q1: "untranslated" }],
  ["{{нп|Вежа (реприза)||d|Q7}}", { Q7: "not-a-name" }],
  ["{{нп|''Сіра вежа''||d|Q1}} {{нп|треба==1+1|мова=d|є=Q2}}", { Q1: "not-a-name", Q2: "not-a-name" }],
  ["{{нп|Руда вежа||en|Red Tower}} {{нп|Київ-1||d|Q8}}", {}],
  ["{{нп|Брама||en|Grey Gate}} {{нп|Дах||en|Grey Tower#Roof}} {{нп|Вежа#Дах||d|Q1}}", {}],
  ["{{нп|Вежа||en|Tower}} {{нп|Вежа||en|Missing}} {{нп|Вежа||zzz|Grey Tower}} {{нп|Вежа||d|Q99}}", {}],
  ["<!-- {{нп|Вежа||d|Q1}} --> <nowiki>{{нп|Вежа||d|Q1}}</nowiki> {{нп|{{lang|uk|Вежа}}||d|Q1}}", {}],
])("derives labels and exclusions from %s", async (wikitext, expected) => {
  const { proposals, exclusions } = await createLabelFixture([wikitext]).fetchReport();
  expect(
    Object.fromEntries([...proposals, ...exclusions].map((row) => [row.item.id, row.label ?? row.reason])),
  ).toEqual(expected);
});

it("ranks items by their number of articles, with one request per 50 articles", async () => {
  const { fetchReport, sandbox } = createLabelFixture([
    "{{нп|Біла вежа||d|Q2}}".repeat(200),
    ...createArray(119, () => "{{нп|Сіра вежа||en|Grey Tower}}"),
  ]);
  expect((await fetchReport()).proposals.map(({ label }) => label)).toEqual(["Сіра вежа", "Біла вежа"]);
  expect(sandbox.log).toHaveLength(6);
});

it("rejects if one edition fails, because its response could hold a conflict", async () => {
  const { fetchReport, sandbox } = createLabelFixture(["{{нп|Вежа||d|Q1}} {{нп|Башта||de|Grauer Turm}}"]);
  sandbox.addFault({ site: "de", error: { code: "internal" } });
  await expect(fetchReport()).rejects.toMatchObject({ kind: "api-error" });
});

it("writes one three-field command for any label", () => {
  expect(formatQuickStatements([{ item: "Q1", label: 'Вежа "А"\nQ2\tLuk\t"Б' }], "no")).toBe(
    'Q1\tLnb\t"Вежа "А" Q2 Luk "Б"\n',
  );
});

it("omits from the export an item that was labelled after the previous read", async () => {
  const { api, sandbox } = createLabelFixture([]);
  const additions = [
    { item: "Q1", label: "Сіра вежа" },
    { item: "Q2", label: "Біла вежа" },
    { item: "Q5", label: "Об'єднана вежа" },
  ];
  expect((await exportQuickStatements(api, additions)).omittedCount).toBe(1);
  const user = "Editor";
  await addToItem(createSandboxClient(sandbox, user), {
    item: "Q1",
    kind: "label",
    value: "Сива вежа",
    user,
  });
  expect(await exportQuickStatements(api, additions)).toEqual({
    commands: 'Q2\tLuk\t"Біла вежа"\n',
    omittedCount: 2,
  });
});
