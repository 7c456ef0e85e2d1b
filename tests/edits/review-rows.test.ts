import { expect, test } from "vitest";
import { fetchBacklinkCounts } from "../../lib/edits/backlink-counts";
import { searchItemsByQuery } from "../../lib/edits/item-search";
import { buildReviewRow, isLikelyUnselected, sortRows, toEditChoice } from "../../lib/edits/review-rows";
import { resolveTargets } from "../../lib/edits/targets";
import { formatWikitable } from "../../lib/edits/wikitable";
import { createSandboxClient } from "../../scripts/sandbox/client";
import { createSandbox } from "../../scripts/sandbox/sandbox";
import { createArticle, createHomeArticle, createMatcherFixture, PAGE } from "../matching/fixtures";
import { dataset } from "./dataset";

const candidate = { item: "Q2", name: "Tower", article: { language: "en", title: "Tower" }, reasons: [] };
const proposal = { candidate, action: "template", verdict: "sure", reasons: [], isSelected: true };
const sureMatch = { settled: true, verdict: "sure", candidates: [candidate], proposal };
const createMatch = (overrides) => ({
  ...sureMatch,
  proposal: { ...proposal, isSelected: false, ...overrides },
});
const link = { title: "Вежа" };

test.each([
  ["a selected proposal", sureMatch, { isSelected: true, hasInterlanguageTemplate: false }],
  [
    "an unselected proposal",
    createMatch({ verdict: "likely" }),
    { isSelected: false, hasInterlanguageTemplate: false },
  ],
  [
    "no proposal",
    { ...sureMatch, settled: false, proposal: undefined },
    { isSelected: false, hasInterlanguageTemplate: false },
  ],
  [
    "a proposal with no edit",
    createMatch({ action: "none" }),
    { isSelected: false, hasInterlanguageTemplate: true },
  ],
])("the initial state of a row with %s", (_, match, expected) => {
  expect(buildReviewRow(link, match)).toMatchObject(expected);
});

test("a selected row keeps its proposal when the match changes", () => {
  const { proposal } = buildReviewRow(link, createMatch({ verdict: "likely" }));
  const laterMatch = createMatch({ candidate: { ...candidate, item: "Q3" } });
  expect(toEditChoice(buildReviewRow(link, laterMatch, { proposal, isSelected: true })).item).toBe("Q2");
});

test("a default {{нп}} does not become a retarget when its item has gained an article", async () => {
  const { sandbox } = createMatcherFixture({ redLinks: [link], pages: [createHomeArticle("Замок", "Q2")] });
  const [target] = await resolveTargets(
    createSandboxClient(sandbox),
    PAGE,
    [toEditChoice(buildReviewRow(link, sureMatch))],
    ["en"],
  );
  expect(target.result).toBe("item-has-article");
});

test.each([
  ["Q11", "Q11"],
  [undefined, "Q10"],
])("looking up a redirect with item %s gives %s", async (item, expected) => {
  const pages = [createArticle("Keeper", item, { redirect: "Tower" }), createArticle("Tower", "Q10")];
  const { sandbox } = createMatcherFixture({ redLinks: [], pages });
  expect(await searchItemsByQuery(createSandboxClient(sandbox), "en:Keeper", ["en"])).toMatchObject([
    { item: expected },
  ]);
});

test("sorting by backlink count is descending and stable", () => {
  const rows = [1, 7, 1].map((count, i) =>
    buildReviewRow({ title: `${i}` }, { ...sureMatch, linkingPages: { count } }),
  );
  expect(sortRows(rows, "backlinks").map((row) => row.link.title)).toEqual(["1", "0", "2"]);
});

test("a name from Wikidata is escaped in the wikitable", () => {
  const markupCandidate = { item: "Q3", name: "a || {{b}}\n|}", reasons: [] };
  const rows = [
    buildReviewRow(link, { ...sureMatch, linkingPages: { count: 50, capped: true } }),
    buildReviewRow({ title: "Замок" }, createMatch({ verdict: "unsure", candidate: markupCandidate })),
  ];
  expect(formatWikitable("Місто", rows, new Map(), ["en"], "uk").split("\n").slice(3)).toEqual([
    "|-",
    "| [[Вежа]] || [[:en:Tower|Tower]] || [[:d:Q2|Q2]] || надійний || 50+",
    "|-",
    "| [[Замок]] || a &#124;&#124; &#123;&#123;b&#125;&#125; &#124;&#125; || [[:d:Q3|Q3]] || непевний ||",
    "|}",
  ]);
});

test("linking pages are counted for a title that matching skipped", async () => {
  const counts = await fetchBacklinkCounts(createSandboxClient(createSandbox(dataset)), ["Weisse Elster"]);
  expect([...counts]).toEqual([["Weisse Elster", { count: 2, capped: false }]]);
});

test.each([
  ["Камʼяний Яр", "Кам'яний Яр", "spelling", true],
  ["Остап Вирбняк", "Остап Вербняк", "typo", true],
  ["Вербняк Остап", "Остап Вербняк", "other-name", false],
  ["Проект Вежа", "Проєкт Вежа", "spelling", true],
  ["Хмельницькій", "Хмельницький", "typo", false],
  ["Атени", "Афіни", "spelling", false],
  ["Кафедральний собор", "Катедральний собор", "spelling", false],
  ["Ки́їв", "Київ", "spelling", false],
  // The correct spelling is a redirect to another name.
  ["Камʼяний Яр", "Верхнє", "spelling", false],
])("the default fix of «%s» → «%s» (%s) corrects the text: %s", (title, existingTitle, cause, expected) => {
  const match = createMatch({
    candidate: undefined,
    existing: { title: existingTitle, cause },
    action: "retarget",
  });
  expect(toEditChoice(buildReviewRow({ title }, match)).shouldFixLabel).toBe(expected);
});

test.each([
  [{ verdict: "likely" }, true],
  [{ verdict: "unsure" }, false],
  [{ verdict: "likely", candidate: { ...candidate, disambiguation: true } }, false],
  [{ verdict: "likely", reasons: [{ kind: "template-mismatch" }] }, false],
])("«select all likely» with %j selects the row: %s", (overrides, expected) => {
  expect(isLikelyUnselected(buildReviewRow(link, createMatch(overrides)))).toBe(expected);
});
