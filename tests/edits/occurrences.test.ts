import { expect, test } from "vitest";
import { planEdit } from "../../lib/edits/plan";
import { applySelection } from "../../lib/edits/selection";
import { getWikiConfig } from "../../lib/wikis/wiki-config";
import { createSandboxClient } from "../../scripts/sandbox/client";
import { defineDataset } from "../../scripts/sandbox/dataset/dataset";
import { createSandbox } from "../../scripts/sandbox/sandbox";

const PAGE = "Полтавщина";
const USER = "Редакторка";
const CITY = { uk: "місто в Україні" };
const RIVER = { en: "river in Ukraine" };
const PERSON = { uk: "український поет" };
const TWO_MEANINGS = "Місто [[Хорол]] стоїть на річці [[Хорол]].";

async function createPlan(wikitext, descriptions, { title = "Хорол", hovered = undefined } = {}) {
  const pages = [
    { wiki: "uk", title: PAGE, wikitext, revid: 7 },
    {
      wiki: "uk",
      title: "Шаблон:Картка пари",
      wikitext: "{{#ifeq:{{{місто}}}|{{{річка}}}|[[Категорія:Тезки]]}}",
    },
  ];
  const sandbox = createSandbox(defineDataset({ pages, items: [{ id: "Q1", labels: {}, descriptions }] }));
  return planEdit({
    api: createSandboxClient(sandbox, USER),
    wikiConfig: getWikiConfig("uk"),
    title: PAGE,
    user: USER,
    choices: [{ title, item: "Q1" }],
    languages: ["en"],
    hovered: hovered && { title, revision: 7, index: 0, count: 2, before: "", after: "", ...hovered },
  });
}

/** One character per occurrence: "+" if it is selected by default. */
const formatSelection = (plan) =>
  applySelection(plan, new Map())
    .selectedFlags.map((isSelected) => (isSelected ? "+" : "-"))
    .join("");

test.each([
  [TWO_MEANINGS, CITY, "+-"],
  [TWO_MEANINGS, RIVER, "-+"],
  [TWO_MEANINGS, {}, "--"],
  [`${TWO_MEANINGS} Узимку [[Хорол]] замерзає.`, CITY, "+--"],
  ["Село стоїть на річці [[Хорол]].", CITY, "-"],
  ["У м. [[Хорол]] на вул. [[Хорол]] біля р.&nbsp;[[Хорол]].", CITY, "+--"],
  ["МІСТО [[Хорол]] над рі́чкою ''[[Хорол]]''.", CITY, "+-"],
  ["У місті [[Хорол]]і та на річці [[Хорол|Хоролі]].", CITY, "+-"],
  ["Пароплав «[[Хорол]]» збудували в місті [[Хорол]].", CITY, "-+"],
  ["Тут течуть річки [[Псел]], Сула і [[Хорол]].", CITY, "-"],
  ["* [[Хорол]] — невелика річка.\n* [[Хорол]] (місто)", CITY, "-+"],
  ["Над [[Хорол|річкою Хорол]].", CITY, "-"],
  ["{{Картка|річка=[[Хорол]]}}\nМісто [[Хорол]].", CITY, "-+"],
  ["[[Файл:А.jpg|міні|Річка [[Хорол]]]]\nМісто [[Хорол]].", CITY, "-+"],
  ["== Річка [[Хорол]] ==\nУзимку [[Хорол]] замерзає.", CITY, "-"],
  ["Місто [[Хорол]] і село [[Хорол]].", CITY, "+-"],
  // Controls: nothing indicates a second meaning.
  ["Місто [[Хорол]] давнє. У [[Хорол]]і є музей.", CITY, "++"],
  ["Місто [[Хорол]] давнє. У [[Хорол]]і є музей.", {}, "++"],
  ["У 1991 р. [[Хорол]] (Полтавська область) зріс.", CITY, "+"],
  ["За 2006 рік [[Хорол]] зріс.", CITY, "+"],
  ["Це головна вулиця [[Хорол]]а.", CITY, "+"],
  ["Селище [[Хорол]].", { en: "town in Ukraine" }, "+"],
  ["Тут є річка. [[Хорол]] далеко.", CITY, "+"],
])("in a batch, «%s» with %j selects %s", async (wikitext, descriptions, expected) => {
  expect(formatSelection(await createPlan(wikitext, descriptions))).toBe(expected);
});

test.each([
  ["Роман [[Іван Хорол|Івана Хорола]]. Автор роману [[Іван Хорол]].", "++"],
  ["Поет [[Іван Хорол]] і капітан теплохода «[[Іван Хорол]]».", "+-"],
])("for a person, «%s» selects %s", async (wikitext, expected) => {
  expect(formatSelection(await createPlan(wikitext, PERSON, { title: "Іван Хорол" }))).toBe(expected);
});

const HOVERED_CITY = { before: "Місто ", after: " стоїть на річці Хорол." };
const HOVERED_RIVER = { index: 1, before: "Місто Хорол стоїть на річці ", after: "." };

test.each([
  ["the city", TWO_MEANINGS, {}, HOVERED_CITY, "+-"],
  ["the river, although the item is a city", TWO_MEANINGS, CITY, HOVERED_RIVER, "-+"],
  [
    "the river, after links made by a template",
    TWO_MEANINGS,
    {},
    { ...HOVERED_RIVER, index: 3, count: 4 },
    "-+",
  ],
  ["the city, since moved", "Є річка [[Хорол]].\n\nМісто [[Хорол]] стоїть.", {}, HOVERED_CITY, "-+"],
  ["the city, named twice", `${TWO_MEANINGS} Це центр міста [[Хорол]].`, {}, HOVERED_CITY, "+-+"],
  ["a list entry, by its index", `* [[Хорол]]\n${TWO_MEANINGS}`, {}, { count: 3 }, "+--"],
  ["a list entry of an older revision", `* [[Хорол]]\n${TWO_MEANINGS}`, {}, { count: 3, revision: 6 }, "---"],
  ["the city, since removed", "Узимку річка [[Хорол]] стоїть.", CITY, HOVERED_CITY, "-"],
  ["a link of a navigation box", TWO_MEANINGS, CITY, { index: 2, count: 3 }, "+-"],
])("the hovered link is %s", async (_, wikitext, descriptions, hovered, expected) => {
  expect(formatSelection(await createPlan(wikitext, descriptions, { hovered }))).toBe(expected);
});

test("the default selection is rendered without the deselected homonym", async () => {
  const wikitext = "{{Картка пари|місто=[[Хорол]]|річка=[[Хорол]]}}";
  const plan = await createPlan(wikitext, CITY);
  expect(plan.occurrences.map(({ warning }) => warning?.kind)).toEqual([
    "rendering-differs",
    "rendering-differs",
  ]);
});

test("each occurrence has its sentence as plain text", async () => {
  const { occurrences } = await createPlan(
    "{{Картка|центр = [[Хорол]]|рік=1083}}\nВступ. У ''[[Хорол]]і''<ref>Том 1.</ref> є [[музей]]. Кінець.\n[[Файл:А.jpg|міні|Старий [[Хорол]] узимку]]",
    CITY,
  );
  expect(occurrences.map(({ sentence, label }) => `${sentence.before}<${label}>${sentence.after}`)).toEqual([
    "центр: <Хорол>",
    "У <Хоролі> є музей.",
    "Старий <Хорол> узимку",
  ]);
});
