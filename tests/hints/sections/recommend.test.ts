import { beforeAll, describe, expect, it } from "vitest";
import { fetchCounterparts } from "../../../lib/hints/sections/counterparts";
import { filterConfidentHints } from "../../../lib/hints/sections/filter-hints";
import { EMPTY_RECOMMENDATION, mergeCounterpartSections } from "../../../lib/hints/sections/recommend";
import {
  computeRecommendation,
  createArray,
  createArticle,
  createFixture,
  createPoetArticle,
  getMissingHeadings,
  glossary,
} from "./fixtures";

const getHeadings = (hints) => hints.map(({ heading }) => heading);

const POETS = [
  createPoetArticle("Тема", []),
  ...createArray(5, (i) =>
    createPoetArticle(`Перший ${i}`, ["Біографія", "Творчість", "=Поезія", "Вшанування пам'яті", "Примітки"]),
  ),
  ...createArray(3, (i) => createPoetArticle(`Другий ${i}`, ["Життєпис", "Нагороди", "Зноски", "=Архіви"])),
  createPoetArticle("Дивак", ["Життєпис", "Подорож до Індії", "1920"]),
  createPoetArticle("Заготовка", []),
];

describe("hints from similar articles", () => {
  let recommendation;
  beforeAll(async () => {
    recommendation = await computeRecommendation(POETS, "Тема");
  });

  it("count synonyms together, under the most frequent spelling, among articles that have sections", () => {
    expect(recommendation.body[0]).toMatchObject({
      heading: "Біографія",
      support: { count: 9, total: 9, category: "Поети" },
    });
    expect(getHeadings(recommendation.body)).not.toContain("Життєпис");
  });

  it("give examples that have the section", () => {
    const { examples } = recommendation.body.find(({ heading }) => heading === "Нагороди").support;
    expect(examples).toEqual(createArray(3, (i) => ({ title: `Другий ${i}`, heading: "Нагороди" })));
  });

  it("exclude closing sections, their subsections and years from the body hints", () => {
    expect(getHeadings(recommendation.closing)).toEqual(["Примітки"]);
    for (const heading of ["Примітки", "Зноски", "Архіви", "1920"])
      expect(getHeadings(recommendation.body)).not.toContain(heading);
  });

  it("report neither Біографія nor Примітки to a page with Життєпис and Зноски", () => {
    const missingHeadings = getMissingHeadings("== Життєпис ==\n\n== Зноски ==\n", [
      ...recommendation.body,
      ...recommendation.closing,
    ]);
    expect(missingHeadings).toContain("Творчість");
    expect(missingHeadings).not.toContain("Біографія");
    expect(missingHeadings).not.toContain("Примітки");
  });

  it.each([
    ["Вшанування пам'яті", "==вшанування  ПАМʼЯТІ:==\r\n"],
    ["Вшанування пам'яті", "== Па́м’ять == <!-- так -->"],
    ["Біографія", "== Бiографiя =="],
    ["Біографія", "== '''[[Життєпис]]'''<ref>Джерело</ref> =="],
    ["Біографія", "== Ранні роки =="],
    ["Біографія", "== Життя і творчість =="],
    ["Творчість", "== Життя і творчість =="],
    ["Творчість", "== Рання творчість поета =="],
    ["Нагороди", "== Інше ==\n==== Відзнаки та премії ===="],
    ["Примітки", "== Примітки та джерела =="],
  ])("omit %s for %j", (heading, text) => {
    const hints = [...recommendation.body, ...recommendation.closing];
    expect(getMissingHeadings("", hints)).toContain(heading);
    expect(getMissingHeadings(text, hints)).not.toContain(heading);
  });

  it.each(["<!--\n== Біографія ==\n-->", "<nowiki>\n== Біографія ==\n</nowiki>", "== Особисте життя =="])(
    "do not classify %j as a biography",
    (text) => expect(getMissingHeadings(text, recommendation.body)).toContain("Біографія"),
  );

  it("are not confident about a heading that occurs in one article", () => {
    expect(getHeadings(recommendation.body)).toContain("Подорож до Індії");
    expect(getHeadings(filterConfidentHints(recommendation.body))).not.toContain("Подорож до Індії");
  });
});

it("is not confident about a subsection while its parent section is suggested", async () => {
  const similarArticles = createArray(8, (i) => createPoetArticle(`Поет ${i}`, ["Творчість", "=Поезія"]));
  const { body } = await computeRecommendation([createPoetArticle("Тема", []), ...similarArticles], "Тема");
  expect(getHeadings(filterConfidentHints(body))).toEqual(["Творчість"]);
  expect(getHeadings(filterConfidentHints(body.filter(({ heading }) => heading !== "Творчість")))).toEqual([
    "Поезія",
  ]);
});

it("matches a long heading with a misspelt ending", async () => {
  const similarArticles = createArray(3, (i) => createPoetArticle(`Поет ${i}`, ["Адміністративний поділ"]));
  const { body } = await computeRecommendation([createPoetArticle("Тема", []), ...similarArticles], "Тема");
  expect(getMissingHeadings("", body)).toEqual(["Адміністративний поділ"]);
  expect(getMissingHeadings("== Адміністративно-територіальній поділ ==", body)).toEqual([]);
});

it("weights a few similar articles above many dissimilar ones", async () => {
  const categories = ["Уродженці Львова"];
  const { body } = await computeRecommendation(
    [
      createArticle("Тема", "Український футболіст, воротар клубу.", [], categories),
      ...createArray(4, (i) =>
        createArticle(`Гравець ${i}`, "Польський футболіст, захисник клубу.", ["Клубна кар'єра"], categories),
      ),
      ...createArray(9, (i) =>
        createArticle(`Митець ${i}`, "Австрійський художник і графік.", ["Виставки"], categories),
      ),
    ],
    "Тема",
  );
  expect(getHeadings(body)).toEqual(["Клубна кар'єра", "Виставки"]);
});

it("offers no sections of a biography to an article with a history, and compares a list only with lists", async () => {
  expect(getMissingHeadings("== Історія ==", (await computeRecommendation(POETS, "Тема")).body)).toEqual([]);
  const listArticles = [
    createPoetArticle("Список поетів", []),
    createPoetArticle("Список поеток", ["За роками"]),
  ];
  expect(
    getHeadings((await computeRecommendation([...POETS, ...listArticles], "Список поетів")).body),
  ).toEqual(["За роками"]);
});

it("returns no hints without categories or without similar articles", async () => {
  const expected = { body: [], early: [], closing: [], foreign: [], comparedArticleCount: 0 };
  expect(await computeRecommendation([...POETS, createPoetArticle("Тема", [], [])], "Тема")).toEqual(
    expected,
  );
  expect(await computeRecommendation([createPoetArticle("Тема", [])], "Тема")).toEqual(expected);
});

describe("counterparts", () => {
  const pages = [
    createArticle(
      "Topic",
      "",
      ["Life", "Awards and honours", "The ''Lviv'' &amp; Paris years", "=1920s", "Notes"],
      [],
      "en",
    ),
    createArticle("Temat", "", ["Życiorys", "Rodzina", "Przypisy"], [], "pl"),
    createArticle("Тема", "", ["Фильмография"], [], "ru"),
    { wiki: "de", title: "Thema", redirect: "Anderes#Thema" },
    createArticle("Anderes", "", ["Geschichte"], [], "de"),
  ];
  const titles = { en: "Topic", pl: "Temat", ru: "Тема", de: "Thema", fr: "Effacé" };
  const fetchEditions = (languages) => fetchCounterparts(createFixture(pages).api, titles, languages);

  it("add their sections under Ukrainian headings, and keep the unknown ones as foreign", async () => {
    const { body, foreign } = mergeCounterpartSections(
      EMPTY_RECOMMENDATION,
      await fetchEditions(["en", "pl"]),
      glossary,
    );
    expect(body.map(({ heading, sources }) => [heading, sources.map(({ text }) => text)])).toEqual([
      ["Біографія", ["Life", "Życiorys"]],
      ["Нагороди", ["Awards and honours"]],
      ["Особисте життя", ["Rodzina"]],
    ]);
    expect(foreign).toMatchObject([{ language: "en", title: "Topic", text: "The Lviv & Paris years" }]);
  });

  it("raise the probability of a hint from similar articles", async () => {
    const sampleRecommendation = await computeRecommendation(POETS, "Тема");
    const findAwardsHint = ({ body }) => body.find(({ heading }) => heading === "Нагороди");
    const mergedHint = findAwardsHint(
      mergeCounterpartSections(sampleRecommendation, await fetchEditions(["en"]), glossary),
    );
    expect(mergedHint.probability).toBeGreaterThan(findAwardsHint(sampleRecommendation).probability);
    expect(mergedHint.support).toEqual(findAwardsHint(sampleRecommendation).support);
  });

  it("are skipped when deleted, or redirected into another article", async () => {
    expect(await fetchEditions(["de", "fr"])).toEqual([]);
  });
});
