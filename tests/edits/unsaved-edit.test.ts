import { expect, test } from "vitest";
import { mergeSectionIntoArticle } from "../../lib/editors/merged-article";
import { createSourceSnapshot } from "../../lib/editors/source-snapshot";
import { isReplaceable } from "../../lib/editors/visual-links";
import { planUnsavedEdit } from "../../lib/edits/plan";
import { applySelection } from "../../lib/edits/selection";
import { fetchPageLinks, findTextLinks } from "../../lib/edits/text-links";
import { selectListedTitles } from "../../lib/hints/red-links/listed-titles";
import { getWikiConfig } from "../../lib/wikis/wiki-config";
import { scanWikitext } from "../../lib/wikitext/scan";
import { applyReplacements } from "../../lib/wikitext/spans";
import { createSandboxClient } from "../../scripts/sandbox/client";
import { createSandbox } from "../../scripts/sandbox/sandbox";
import { dataset, PAGE, USER } from "./dataset";

const wikiConfig = getWikiConfig("uk");
const readLinks = (text) => findTextLinks(scanWikitext(text, wikiConfig));
const TEMPLATE = "{{нп|Grauer Turm||en|Grauer Turm}}";

function createFixture() {
  const sandbox = createSandbox(dataset, { countBytes: false });
  const api = createSandboxClient(sandbox, USER);
  const request = {
    api,
    wikiConfig,
    title: PAGE,
    choices: [{ title: "Grauer Turm", item: "Q2" }],
    languages: ["en"],
  };
  return { sandbox, api, request };
}

test("all links of the edited section change in one replacement, and the others are skipped", async () => {
  let text = "== Б ==\n[[Grauer Turm]] і\n\n[[Grauer Turm]].";
  let replacementCount = 0;
  function replaceRange(replacement) {
    text = applyReplacements(text, [replacement]);
    replacementCount++;
  }
  const snapshot = await createSourceSnapshot({ getText: () => text, replaceRange }, wikiConfig);
  const article = mergeSectionIntoArticle(snapshot, { before: "[[Grauer Turm]]\n", after: "" });
  const plan = await planUnsavedEdit({
    ...createFixture().request,
    text: article.text,
    canReplace: article.canReplace,
  });
  expect(plan.skippedLinks).toMatchObject([{ reason: "not-editable" }]);

  const change = { kind: "red-links", replacements: plan.pendingEdit.replacements };
  expect(article.applyChange(change)).toBe("applied");
  expect(text).toBe(`== Б ==\n${TEMPLATE} і\n\n${TEMPLATE}.`);
  expect(article.applyChange(change)).toBe("stale");
  expect(replacementCount).toBe(1);
});

test.each([
  [false, "rendering-unverified"],
  [true, undefined],
])(
  "with canSendText %s, a change in a template argument has the warning %s",
  async (canSendText, expectedKind) => {
    const { sandbox, request } = createFixture();
    const text = "{{Картка:Місто|вежа=[[Grauer Turm]]|мер=Таємниця}}";
    const plan = await planUnsavedEdit({ ...request, text, canSendText, canReplace: () => true });
    expect(applySelection(plan, new Map()).warnings.map((warning) => warning?.kind)).toEqual([expectedKind]);
    expect(JSON.stringify(sandbox.log.map(({ params }) => params)).includes("Таємниця")).toBe(canSendText);
  },
);

test("the matcher's input from wikitext has the context of each red link", async () => {
  const text =
    "[[Остап Вербняк]] [[вежа|веж]]у ({{lang-de|Turm}}), [[Кам'яний Яр]], [[Брама]] {{нп|Брама||d|Q5}} [[en:X]]";
  expect(await fetchPageLinks(createFixture().api, PAGE, readLinks(text))).toEqual({
    title: PAGE,
    counterparts: { en: "Grey City" },
    blueLinks: ["Остап Вербняк", "Кам'яний Яр"],
    redLinks: [
      {
        title: "Вежа",
        text: "вежу",
        foreignName: "Turm",
        blueBefore: "Остап Вербняк",
        blueAfter: "Кам'яний Яр",
      },
      { title: "Брама", text: "Брама", templateTarget: { item: "Q5" }, blueBefore: "Кам'яний Яр" },
    ],
  });
});

test("a new page takes its counterparts from its draft's item", async () => {
  const { counterparts } = await fetchPageLinks(createFixture().api, "Нова вежа", [], "Q2");
  expect(counterparts).toEqual({ en: "Grauer Turm", de: "Grauer Turm (Burg)" });
});

test("a title loses its row when it is converted or deleted", () => {
  const listedTitles = selectListedTitles(
    readLinks("[[А]] [[Б]] [[В]] {{нп|Г}}"),
    readLinks("{{нп|А}} [[А]] [[В]] {{нп|Г}}"),
  );
  expect([...listedTitles]).toEqual(["В", "Г"]);
});

const createNode = (type, partCount = 0) => [
  { type, attributes: { mw: { parts: Array(partCount) } } },
  { type: `/${type}` },
];

test.each([
  ["text", true, ["а", ["б", ["hash"]]]],
  ["text with an entity", true, ["а", ...createNode("mwEntity")]],
  ["one inline template", true, createNode("mwTransclusionInline", 1)],
  ["a link in a template's argument", false, []],
  ["one of several joined templates", false, createNode("mwTransclusionInline", 2)],
  ["a label with an image", false, ["а", ...createNode("mwInlineImage")]],
])("in VisualEditor, %s is replaceable: %s", (_, expected, items) => {
  expect(isReplaceable(items)).toBe(expected);
});
