import { expect, test } from "vitest";
import { getWikiConfig } from "../../../lib/wikis/wiki-config";
import { computeDefaultEdit } from "../../../scripts/eval/edit";
import { matchCases } from "../../../scripts/eval/match";
import { createSandboxClient } from "../../../scripts/sandbox/client";
import { defineDataset, INTERLANGUAGE_MARKUPS } from "../../../scripts/sandbox/dataset/dataset";
import { demoDataset } from "../../../scripts/sandbox/demo-dataset";
import { createSandbox } from "../../../scripts/sandbox/sandbox";

const TEMPLATE_CALL = "{{нп|Сіра вежа|вежа|en|Grey Tower}}";

function createContext(dataset) {
  const sandbox = createSandbox(dataset);
  return {
    dataset,
    sandbox,
    wikiConfig: getWikiConfig(dataset.home),
    createUncachedClient: () => createSandboxClient(sandbox),
  };
}

function createTowerContext(pageFields, datasetFields = {}) {
  const { home = "uk" } = datasetFields;
  const pages = [
    { wiki: home, title: "Замок", ...pageFields },
    { wiki: home, title: "Фортеця", redirect: "Замок" },
    { wiki: home, title: "Сіра Вежа", item: "Q2", wikitext: "Вежа." },
    { wiki: "en", title: "Grey Tower", item: "Q2" },
  ];
  const items = [{ id: "Q2", labels: { en: "Grey Tower", uk: "Сіра вежа" }, descriptions: { en: "tower" } }];
  return createContext(defineDataset({ ...datasetFields, pages, items }));
}

const computeEdit = (context, title = "Замок") => computeDefaultEdit(context, title, () => {});

test.each(["Замок", "замок", "Фортеця"])(
  "retargets a template call on the page named «%s»",
  async (title) => {
    const context = createTowerContext({ wikitext: `Тут є ${TEMPLATE_CALL}.` });
    expect(await computeEdit(context, title)).toBe("Тут є [[Сіра Вежа|вежа]].");
    expect(context.sandbox.getWiki("uk").getText("Замок")).toBe(`Тут є ${TEMPLATE_CALL}.`);
  },
);

test.each(INTERLANGUAGE_MARKUPS)(
  "reads the target of a template rendered as %s",
  async (interlanguageMarkup) => {
    const context = createTowerContext({ wikitext: TEMPLATE_CALL }, { interlanguageMarkup });
    expect(await computeEdit(context)).toBe("[[Сіра Вежа|вежа]]");
  },
);

test("leaves a homonym and a processed template argument unchanged", async () => {
  const buildText = (link) =>
    `{{Картка|поруч=${link}|стиль=${TEMPLATE_CALL}}}\nБудівля ${link} стара. Фільм ${TEMPLATE_CALL} новий.`;
  const context = createTowerContext({ wikitext: buildText(TEMPLATE_CALL) });
  const wiki = context.sandbox.getWiki("uk");
  wiki.save(
    "Шаблон:Картка",
    `{{{поруч}}} {{#ifeq:{{{стиль}}}|${TEMPLATE_CALL}|[[Категорія:Вежі]]}}`,
    "Інший",
  );
  // The unlabelled link of a title with two meanings is not selected either.
  expect(await computeEdit(context)).toBe(
    buildText(TEMPLATE_CALL).replace(`Будівля ${TEMPLATE_CALL}`, "Будівля [[Сіра Вежа|вежа]]"),
  );
  wiki.save("Замок", `{{Картка|поруч=${TEMPLATE_CALL}|стиль=${TEMPLATE_CALL}}}`, "Інший");
  expect(await computeEdit(context)).toBe(`{{Картка|поруч=[[Сіра Вежа|вежа]]|стиль=${TEMPLATE_CALL}}}`);
});

test("converts the selected links of a demo article", async () => {
  const context = createContext(demoDataset);
  const countCalls = (text) => text.split("{{нп|").length;
  const originalText = context.sandbox.getWiki("uk").getText("Стефан Банах");
  expect(countCalls(await computeEdit(context, "Стефан Банах"))).toBeGreaterThan(countCalls(originalText));
});

test.each([
  ["no link is red", { wikitext: "Тут є [[Сіра Вежа]]." }],
  ["no match is found", { wikitext: "Тут є [[Невідомий рів]]." }],
  ["the page is protected", { wikitext: TEMPLATE_CALL, protection: "sysop" }],
  ["the wiki has no interlanguage template", { wikitext: "[[Сіра вежа]]" }, { home: "pl" }],
])("returns the original text when %s", async (_, pageFields, datasetFields) => {
  expect(await computeEdit(createTowerContext(pageFields, datasetFields))).toBe(pageFields.wikitext);
});

test("rejects a missing page by name", async () => {
  await expect(computeEdit(createTowerContext({}), "Палац")).rejects.toThrow("no page «Палац»");
});

test("match reads the links and template targets of a page without a link table", async () => {
  const context = createTowerContext({ wikitext: TEMPLATE_CALL });
  const { rows } = await matchCases(context, [["Замок", "Сіра вежа"]], { writeRows() {}, logProgress() {} });
  expect(rows).toEqual([["Замок", "Сіра вежа", "Q2", "sure"]]);
});

test("lists a title with a lower-case prefix as a red link, and no target with two leading colons", async () => {
  const context = createTowerContext({ wikitext: "[[re:Lumen]] [[::es:Torre]] [[es:Torre]]" });
  const reportLines = [];
  await computeDefaultEdit(context, "Замок", (line) => reportLines.push(line));
  expect(reportLines.map((line) => line.split("\t")[1])).toEqual(["Re:Lumen"]);
});
