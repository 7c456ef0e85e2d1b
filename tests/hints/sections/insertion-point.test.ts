import fc from "fast-check";
import { beforeAll, expect, it } from "vitest";
import { filterMissingSections } from "../../../lib/hints/sections/filter-hints";
import { findInsertionPoint } from "../../../lib/hints/sections/insertion-point";
import { computeRecommendation, createArray, createPoetArticle, glossary, parseLayout } from "./fixtures";

let hints;
beforeAll(async () => {
  const outline = [
    "Життєпис",
    "=Дитинство",
    "=Еміграція",
    "Архів",
    "Творчість",
    "Нагороди",
    "Примітки",
    "Посилання",
  ];
  const { body, closing } = await computeRecommendation(
    [createPoetArticle("Тема", []), ...createArray(4, (i) => createPoetArticle(`Поет ${i}`, outline))],
    "Тема",
  );
  hints = new Map([...body, ...closing].map((hint) => [hint.heading, hint]));
});

const findHintPoint = (heading, text) => findInsertionPoint(hints.get(heading), parseLayout(text));

/** `¶` marks the expected insertion offset. */
it.each([
  [
    "above Див. також",
    "Нагороди",
    "Вступ.\n== Життєпис ==\nТ.\n\n¶== Див. також ==\n* [[А]]\n== Примітки ==\n{{reflist}}\n{{Поети}}\n[[Категорія:Поети]]",
  ],
  ["above a rarer closing heading", "Нагороди", "Вступ.\r\n¶==Джерела і посилання==\r\n* А"],
  ["between its usual neighbours", "Архів", "== Біографія ==\nТ.\n¶== Творчість ==\nТ.\n== Зноски =="],
  ["first, if it usually is", "Життєпис", "Вступ.\n¶== Листи ==\nТ.\n== Пісні ==\nТ."],
  [
    "after the subsections of the section before",
    "Нагороди",
    "== Культура ==\n=== Література ===\nТ.\n¶== Примітки ==",
  ],
  [
    "by the usual order if no similar article has both sections",
    "Нагороди",
    "== Твори ==\nТ.\n¶== Галерея ==\nТ.",
  ],
  [
    "above navboxes and categories",
    "Нагороди",
    "Вступ.\n\n¶{{Поети}}\n{{Бібліоінформація|VIAF=1}}\n<!-- к -->\n{{DEFAULTSORT:А}}\n[[Категорія:А]] [[Категорія:Б]]\n",
  ],
  [
    "below a template that ends the text",
    "Нагороди",
    "== Твори ==\n{{div col}}\n* А\n{{div col end}}\n¶[[Категорія:А]]",
  ],
  ["above reworded sources", "Нагороди", "Вступ.\n¶== Посилання на джерела ==\n* А"],
  [
    "above reworded sources, if it is an earlier closing one",
    "Примітки",
    "Вступ.\n¶== Використана література ==\n* А",
  ],
  ...[
    ["refbegin|2", "refend"],
    ["div col", "colend"],
    ["Col-begin", "Col-end"],
    ["Collapse top", "Collapse bottom"],
    ["Collapse top", "cob"],
    ["Top", "Bottom"],
    ["Рамка", "/рамка"],
    ["Div col", "EndDiv"],
    ["Початок цитати", "Кінець цитати"],
  ].map(([openingMarkup, closingMarkup]) => [
    `below {{${closingMarkup}}}`,
    "Посилання",
    `== Література ==\n{{${openingMarkup}}}\n* А\n{{ЕУ}}\n{{${closingMarkup}}}\n¶{{Поети}}\n[[Категорія:А]]`,
  ]),
  ["above a block of navboxes", "Нагороди", "Вступ.\n¶{{Navboxes top}}\n{{Поети}}\n{{Navboxes bottom}}"],
  ["above a navbox whose name ends like a marker", "Нагороди", "Вступ.\n¶{{Ostend}}"],
  [
    "above a block that starts with a heading",
    "Нагороди",
    "Вступ.\n¶{{refbegin}}\n== Джерела ==\n* А\n{{refend}}",
  ],
  ["never inside a block", "Життєпис", "{{col-begin}}\nТ.\n== Творчість ==\n{{col-end}}\n¶== Примітки =="],
  ["below a template with content", "Нагороди", "Вступ.\n{{Цитата|Слова}}\n\n¶{{Поети}}"],
  ["below a template that is all of a section", "Нагороди", "== Твори ==\n{{Твори поета}}\n\n¶{{Поети}}"],
  ["below a bare infobox", "Нагороди", "{{Особа}}\n¶[[Категорія:А]]"],
  ["never inside a line", "Нагороди", "Вступ.{{fact}}[[Категорія:А]]¶"],
  [
    "never inside a template or a table",
    "Життєпис",
    "{{Блок|\n== Творчість ==\n|а}}\n{|\n|\n== Нагороди ==\n|}\n¶== Примітки ==",
  ],
  ["on an empty page", "Нагороди", "¶"],
  ["a closing one, in the wiki's order", "Примітки", "== Див. також ==\nА\n¶== Література ==\nБ"],
  ["a closing one, last", "Посилання", "== Примітки ==\n{{reflist}}\n\n¶{{Поети}}\n[[Категорія:А]]"],
])("inserts a section %s", (_, heading, markedText) => {
  expect(findHintPoint(heading, markedText.replace("¶", ""))).toEqual({
    offset: markedText.indexOf("¶"),
    level: 2,
  });
});

it("inserts a subsection into its parent, or at the top level if the parent is absent", () => {
  const text = "== Біографія ==\nТ.\n=== Еміграція ===\nТ.\n== Творчість ==";
  expect(findHintPoint("Дитинство", text)).toEqual({
    offset: text.indexOf("=== Еміграція"),
    level: 3,
    parentHeading: "Біографія",
  });
  expect(findHintPoint("Дитинство", "== Творчість ==")).toEqual({ offset: 0, level: 2 });
});

it("always returns a line start or the end of the text, before any closing section", () => {
  const line = fc.constantFrom(
    "== Життєпис ==",
    "=== А ===",
    "== Примітки ==",
    "== Б ==",
    "Т.",
    "",
    "{{Н}}",
    "[[Категорія:А]]",
    "<!-- к -->",
  );
  const property = fc.property(
    fc.array(line),
    fc.constantFrom("Нагороди", "Життєпис", "Дитинство"),
    (lines, heading) => {
      const text = lines.join("\n");
      const { offset } = findHintPoint(heading, text);
      expect(offset === 0 || offset === text.length || text[offset - 1] === "\n").toBe(true);
      expect(text.slice(0, offset)).not.toContain("== Примітки");
    },
  );
  fc.assert(property, { seed: 1, numRuns: 500 });
});

it("gives every heading of the vocabulary one concept key", () => {
  const { getConcept, translateHeading } = glossary;
  for (const line of glossary.sectionConfig.vocabulary.trim().split("\n")) {
    const [homeHeadings, foreignHeadings] = line.split(" = ").map((list) => list.split("|"));
    for (const name of homeHeadings)
      expect(getConcept(name), name).toMatchObject({ key: homeHeadings[0].toLowerCase(), isClosing: false });
    for (const name of foreignHeadings) expect(translateHeading(name), name).toContain(homeHeadings[0]);
  }
});

it("counts reworded sources as the usual section, and a topic subsection as none", () => {
  const hint = { ...hints.get("Примітки"), ...glossary.getConcept("Література") };
  expect(filterMissingSections(parseLayout("== Використана література =="), [hint])).toEqual([]);
  expect(filterMissingSections(parseLayout("== Культура ==\n=== Література ==="), [hint])).toEqual([hint]);
});

it("suggests neither reworded sources nor a topic subsection as a body section", async () => {
  const outline = ["Творчість", "=Література", "Посилання на джерела"];
  const { body } = await computeRecommendation(
    [createPoetArticle("Тема", []), ...createArray(4, (i) => createPoetArticle(`Поет ${i}`, outline))],
    "Тема",
  );
  expect(body.map(({ heading }) => heading)).toEqual(["Творчість"]);
});

it("does not turn sections that are written with === into its subsections", () => {
  const text = "Вступ.\n=== Творчість ===\nТ.\n=== Примітки ===\nТ.";
  expect(findHintPoint("Життєпис", text)).toEqual({ offset: text.indexOf("==="), level: 3 });
  expect(findHintPoint("Нагороди", text)).toEqual({ offset: text.indexOf("=== Примітки"), level: 3 });
});
