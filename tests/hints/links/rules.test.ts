import { describe, expect, test } from "vitest";
import { buildLinkHints } from "../../../lib/hints/links/link-hints";
import { loadLinkLocale } from "../../../lib/hints/links/link-locale";
import { filterVisibleHints } from "../../../lib/hints/links/visible-hints";
import { createSandbox } from "../../../scripts/sandbox/sandbox";
import {
  applyAllHints,
  applyHints,
  computeHints,
  createSandboxFinder,
  dataset,
  zeroThresholdModel,
} from "./fixtures";

const { isCountry, isDateTitle } = await loadLinkLocale("uk");

test.each([
  ["Вчився у Львівському університеті.", "Вчився у [[Львівський університет|Львівському університеті]]."],
  ["Займався теорією відносності.", "Займався [[Теорія відносності|теорією відносності]]."],
  ["Листи до Лесі Українки.", "Листи до [[Леся Українка|Лесі Українки]]."],
  ["З Києва до Львова, а зі Львова в Київ.", "З [[Київ|Києва]] до [[Львів|Львова]], а зі Львова в Київ."],
  ["Київський потяг прибув у Київ.", "Київський потяг прибув у [[Київ]]."],
  ["Стояв під «Сірим замком».", "Стояв під «[[Сірий замок|Сірим замком]]»."],
  ["Жив у Лембергу.", "Жив у [[Львів|Лембергу]]."],
  ["Жив на Подолі.", "Жив на [[Поділ|Подолі]]."],
  ["Жив у Ки́єві.", "Жив у [[Київ|Ки́єві]]."],
  ["Жив у Kиєві.", "Жив у [[Київ|Kиєві]]."],
  ["Це Камʼянець-Подільський.", "Це [[Кам'янець-Подільський|Камʼянець-Подільський]]."],
  ["Писав на Java. Жив у м.Київ.", "Писав на [[Java]]. Жив у м.[[Київ]]."],
  ["Сказав: «Так.\n\nЦе Київ, «місто».", "Сказав: «Так.\n\nЦе [[Київ]], «місто»."],
  [
    "{{Початок цитати}}Так.{{Кінець цитати}} Це Київ.",
    "{{Початок цитати}}Так.{{Кінець цитати}} Це [[Київ]].",
  ],
  ["* 1990 р. — переїзд у Київ.", "* 1990 р. — переїзд у [[Київ]]."],
  ["Сидів на ґанку.", "Сидів на [[Ґанок|ґанку]]."],
  ["Указ Петра&nbsp;I.", "Указ [[Петро I|Петра&nbsp;I]]."],
  ["Рядок.\r\n* місто Київ<ref>Львів</ref>\r\n", "Рядок.\r\n* місто [[Київ]]<ref>Львів</ref>\r\n"],
  ["{|\n! Львів\n|-\n| title=Львів | Київ || 5\n|}", "{|\n! Львів\n|-\n| title=Львів | [[Київ]] || 5\n|}"],
  [
    "[[Файл:Львів.jpg|міні|Вид на Київ і Львів]]\nЦе Київ.",
    "[[Файл:Львів.jpg|міні|Вид на Київ і [[Львів]]]]\nЦе [[Київ]].",
  ],
])("adds the expected links to %j", async (text, expected) => {
  expect(await applyAllHints(text)).toBe(expected);
});

test.each([
  ["a link elsewhere", "Спершу Львів, потім [[Львів|місто Лева]]."],
  ["a link through a redirect", "Спершу Львів, потім [[Лемберг]]."],
  ["a link to a redirect's target", "Спершу Лемберг, потім [[Львів]]."],
  ["an interlanguage template", "Спершу Львів, потім {{нп|Львів||en|Lviv}}."],
  ["the article itself", "Це чернетка, або нарис."],
  ["a date", "У січні 1998 року, наприкінці XX століття."],
  ["the ending of a link", "під «[[Сірий замок|Сірим замк]]ом»"],
  ["part of a word", "Ки''їв'' і Київ''ський'', пів<!-- -->Львів, Львів-Головний, [[а]]-Київ, Київ&shy;щина"],
  ["a heading", "== Київ ==\nТекст."],
  ["a citation", "Так.<ref>Видано у Києві</ref>"],
  ["a template", "{{Картка|місто=Київ}} Текст."],
  ["a quotation", 'Сказав: «Їду в Київ, до „Львова“». Або "їду в Київ". <blockquote>Львів</blockquote>'],
  ["a quotation that is never closed", "Сказав: «Їду в Київ"],
  ["a quotation of two paragraphs", "Сказав: «Так.\n\nЇду в Київ»."],
  ["a quotation between templates", "{{Початок цитати}}\nЇду в Київ.\n{{Кінець цитати}}"],
  ["a citation in a list of works", "== Праці ==\n* Нариси про Львів.&nbsp;— Київ: Дніпро, 1990. — 90 с."],
  ["a URL or an identifier", "Див. www.java.com, Java.NET, java_home, a@java, Main.java, Java#."],
  ["a cell's attributes", '{|\n| class=java {{Так}}\n| id="Java" {{Ні}}\n|}'],
  ["an external link whose URL is a template", "Див. [{{Сайт}} про Київ]."],
  ["a link that is being typed", "Жив у [[Львів|місті, як Київ"],
  ["a redirect", "#перенаправлення [[Меркурій]]"],
  ["a link to a section of a disambiguation page", "Див. [[Меркурій#Кораблі|інші]]."],
  ["bold words", "'''Київ''' — назва."],
  [
    "a comment, a formula or code",
    "Так <!-- Київ --> <math>Київ</math> <nowiki>Київ</nowiki> <code>Київ</code>",
  ],
  ["an external link", "Див. [https://example.org про Київ]."],
  ["an image's tooltip", "Так [[Файл:А.jpg|20px|Вид на Київ згори]]"],
  ["a closing section", "Текст.\n== Література ==\n* {{Книга|назва=Історія Львова}}\n* Нариси. Київ, 1990."],
])("offers no hint for %s", async (_, text) => {
  expect(await applyAllHints(text)).toBe(text);
});

test("the subject's own name is not linked to a homonym", async () => {
  expect(await computeHints("Про Лесю Українку.", { title: "Леся Українка (фільм)" })).toEqual([]);
});

test("years are never offered, and countries only on request", async () => {
  const text = "У 1998 році вона переїхала з України до Польщі.";
  const hints = await computeHints(text);
  const filter = {
    editableRange: { start: 0, end: text.length },
    rejections: [],
    includeCountries: true,
  };
  expect(filterVisibleHints(hints, { ...filter, includeCountries: false })).toEqual([]);
  expect(applyHints(text, filterVisibleHints(hints, filter))).toBe(
    "У 1998 році вона переїхала з [[Україна|України]] до [[Польща|Польщі]].",
  );
});

test("detects countries by title or description, except historical states", () => {
  const pages = [
    { title: "Сполучені Штати Америки" },
    { title: "Грузія" },
    { title: "Якась Республіка", description: "острівна держава в Океанії" },
    { title: "Чад (озеро)" },
    { title: "Річ Посполита", description: "держава у Європі в 1569—1795 роках" },
    { title: "Європейський Союз" },
  ];
  expect(pages.map(isCountry)).toEqual([true, true, true, false, false, false]);
});

test("distinguishes dates from other titles with numbers", async () => {
  expect((await loadLinkLocale("en")).isDateTitle("19th century")).toBe(true);
  expect(
    ["Рік", "2 травня", "1990-ті", "530 до н. е.", "ХІХ століття", "1911 в кіно"].every(isDateTitle),
  ).toBe(true);
  expect(["1984 (роман)", "Війна 1812 року", "Лютнева революція"].some(isDateTitle)).toBe(false);
});

test("a first mention outside the edited section is not moved into it", async () => {
  const text = "Жив у Києві.\n== Далі ==\nЗ Києва поїхав до Львова.";
  const editableRange = { start: text.indexOf("=="), end: text.length };
  const hints = filterVisibleHints(await computeHints(text), {
    editableRange,
    rejections: [],
    includeCountries: true,
  });
  expect(hints.map(({ label }) => label)).toEqual(["Львова"]);
});

test("a hint's sentence is rendered as plain text", async () => {
  const [hint] = await computeHints(
    "Перше речення. Там ''жив'' І. Коваль<ref>Книга.\nС. 5.</ref> ({{Невідомий|K}}) у Києві [[х|довго]]. Третє.",
  );
  expect(hint.getSentence()).toEqual({ before: "Там жив І. Коваль у ", after: " довго." });
  const [finalWordHint] = await computeHints("Жив у Києві. Далі.");
  expect(finalWordHint.getSentence()).toEqual({ before: "Жив у ", after: "." });
});

describe("disambiguation pages", () => {
  test.each([
    ["Ця планета найближча до зорі, і Меркурій малий.", "Меркурій (планета)", "Меркурій (міфологія)"],
    ["Римським покровителем торгівлі був Меркурій.", "Меркурій (міфологія)", "Меркурій (планета)"],
  ])("are never offered: %j gets a sense", async (text, ...senses) => {
    for (const variant of [text, text.replace("Меркурій", "[[Меркурій]]")]) {
      const hints = await computeHints(variant);
      expect(hints.map((hint) => hint.senses.map(({ title }) => title))).toEqual([senses]);
      expect(applyHints(variant, hints)).toBe(text.replace("Меркурій", `[[${senses[0]}|Меркурій]]`));
    }
  });

  test("a link without context words is marked as ambiguous", async () => {
    expect(await computeHints("Це [[Меркурій|Меркурі]]й.")).toMatchObject([
      { disambiguationTitle: "Меркурій", label: "Меркурій", isAmbiguous: true },
    ]);
  });

  test("senses are fetched for a label with markup, and offered once the label is plain", async () => {
    const finder = createSandboxFinder(createSandbox(dataset));
    const scoreHints = async (text) => buildLinkHints(await finder.scoreText(text), zeroThresholdModel);
    const savedText = "Це [[Меркурій|''він'']].";
    await finder.fetchLinkData(savedText);
    expect(await scoreHints(savedText)).toEqual([]);
    expect(await scoreHints("Це [[Меркурій|він]].")).toMatchObject([{ disambiguationTitle: "Меркурій" }]);
  });

  test("intentional links get no hint", async () => {
    expect(
      await computeHints("{{Див|[[Меркурій]]}} [[Меркурій (значення)|ще]]\n== Див. також ==\n* [[Меркурій]]"),
    ).toEqual([]);
  });
});
