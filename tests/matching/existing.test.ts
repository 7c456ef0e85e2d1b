import { expect, test } from "vitest";
import {
  createArticle,
  createFillerArticles,
  createHomeArticle,
  createMatcherFixture,
  getClaimedItem,
} from "./fixtures";

const findExistingArticle = async (redLink, title, overrides = {}) =>
  (
    await createMatcherFixture({
      redLinks: [redLink],
      counterpartLinks: createFillerArticles(5),
      pages: [createHomeArticle(title, "Q2")],
      ...overrides,
    }).matchLink()
  ).existing;

test.each([
  ["Камʼяний Яр", "Кам'яний Яр"],
  ["Кам’яний Яр", "Кам'яний Яр"],
  ["Кaм'яний Яр", "Кам'яний Яр"],
  ["Кам'яни́й Яр", "Кам'яний Яр"],
  ["Кам'яний Яр", "Кам’яний Яр"],
  ["Проект Аврора", "Проєкт Аврора"],
  ["Міні-футбол у Литві", "Мініфутбол у Литві"],
  ["Ґрюнвальдська площа", "Грюнвальдська площа"],
  ["Кам'яний яр", "Кам'яний Яр"],
])("«%s» is a spelling variant of «%s»", async (redLink, title) => {
  expect(await findExistingArticle(redLink, title)).toEqual({ title, cause: "spelling" });
});

test("the page pass finds spelling variants, through a redirect and for a page without an item", async () => {
  const pages = [
    createHomeArticle("Кам'яний Яр", undefined, { redirect: "Кам'яний Яр (село)" }),
    createHomeArticle("Кам'яний Яр (село)"),
  ];
  const [match] = await createMatcherFixture({
    redLinks: ["Камʼяний Яр"],
    counterpartLinks: createFillerArticles(5),
    pages,
  }).matchPage();
  expect(match.existing).toEqual({ title: "Кам'яний Яр (село)", cause: "spelling" });
});

test("finds the existing article for a title with a typo", async () => {
  expect(await findExistingArticle("Бібілотека Конгресу", "Бібліотека Конгресу")).toEqual({
    title: "Бібліотека Конгресу",
    cause: "typo",
  });
});

test.each([
  ["Ірак", "Іран"],
  ["Кубок Литви 2004", "Кубок Литви 2005"],
  ["Олександра Вербняк", "Олександр Вербняк"],
  ["Вільгельм III", "Вільгельм II"],
  ["Остап Вербняк (поет)", "Остап Вербняк (футболіст)"],
  ["Збірна Естонії з футболу", "Збірна Японії з футболу"],
])("«%s» does not match the existing article «%s»", async (redLink, title) => {
  expect(
    await findExistingArticle(redLink, title, { counterpartLinks: [createArticle("Something", "Q2")] }),
  ).toBeUndefined();
});

test("finds the existing article under another word order", async () => {
  const match = await createMatcherFixture({
    redLinks: ["Вербняк Остап"],
    pages: [createHomeArticle("Остап Вербняк", "Q2")],
  }).matchLink();
  expect(match.existing).toEqual({ title: "Остап Вербняк", cause: "other-name" });
  expect(match.candidates[0]).toMatchObject({ item: "Q2", homeTitle: "Остап Вербняк" });
});

test("ignores another word order if the counterpart links to a homonym of that person", async () => {
  const counterpartLinks = [createArticle("Ostap Verbniak (footballer)", "Q3"), ...createFillerArticles(60)];
  const match = await createMatcherFixture({
    redLinks: ["Вербняк Остап"],
    counterpartLinks,
    pages: [createHomeArticle("Остап Вербняк", "Q2")],
  }).matchLink();
  expect(match.candidates[0].item).toBe("Q3");
  expect(match.existing).toBeUndefined();
});

test("reports the home article of a pool candidate as existing under another title", async () => {
  const counterpartLinks = [createArticle("Samuel Clemens", "Q2"), ...createFillerArticles(60)];
  const [match] = await createMatcherFixture({
    redLinks: ["Семюел Клеменс"],
    counterpartLinks,
    pages: [createHomeArticle("Марк Твен", "Q2")],
  }).matchPage();
  expect(getClaimedItem(match)).toBe("Q2");
  expect(match.existing).toEqual({ title: "Марк Твен", cause: "other-name" });
});

test.each([
  ["Іван Марченко", "Іван Марчинко"],
  ["Коваленко Іван Петрович", "Іван Коваленко"],
])(
  "«%s» may denote a different person from «%s», so it is listed but not claimed",
  async (redLink, title) => {
    const match = await createMatcherFixture({
      redLinks: [redLink],
      pages: [createHomeArticle(title, "Q2")],
    }).matchLink();
    expect([match.existing?.title, match.verdict]).toEqual([title, "unsure"]);
  },
);

test("a homonym with another patronymic is not the existing article, even through a redirect and the pool", async () => {
  const homonymTitle = "Коваленко Іван Степанович";
  const pages = [
    createHomeArticle("Іван Коваленко", undefined, { redirect: homonymTitle }),
    createHomeArticle(homonymTitle, "Q2"),
  ];
  const match = await createMatcherFixture({
    redLinks: ["Коваленко Іван Петрович"],
    counterpartLinks: [createArticle("Ivan Kovalenko", "Q2")],
    pages,
  }).matchLink();
  expect([match.existing, match.verdict]).toEqual([undefined, "unsure"]);
});

test("a disambiguation page is not reported as the existing article", async () => {
  const pages = [createHomeArticle("Іван Коваленко", "Q2", { disambiguation: true })];
  const match = await createMatcherFixture({ redLinks: ["Коваленко Іван Петрович"], pages }).matchLink();
  expect([match.existing, match.verdict]).toEqual([undefined, "unsure"]);
});

test("a spelling variant that redirects to a section is not reported as the existing article", async () => {
  const pages = [
    createHomeArticle("Кам'яний Яр", undefined, { redirect: "Район#Села" }),
    createHomeArticle("Район", "Q2"),
  ];
  expect(
    (await createMatcherFixture({ redLinks: ["Камʼяний Яр"], pages }).matchLink()).existing,
  ).toBeUndefined();
});
