import { expect, test } from "vitest";
import {
  createArticle,
  createFillerArticles,
  createHomeArticle,
  createMatcherFixture,
  getCandidateItems,
  getClaimedItem,
} from "./fixtures";

/** The counterpart links to one similar title, and the link's real subject has no article anywhere. */
async function getVerdict(redLink, title, description) {
  const counterpartLinks = [createArticle(title, "Q2", { description }), ...createFillerArticles(60)];
  const match = await createMatcherFixture({ redLinks: [redLink], counterpartLinks }).matchLink();
  expect(getCandidateItems(match)).toEqual(["Q2"]);
  return match.verdict;
}

test.each([
  ["Мартін Кінгслі (молодший)", "Martin Kingsley Sr."],
  ["Ян Вільденс Молодший", "Jan Wildens the Elder"],
  ["Жіноча збірна Мальти з гандболу", "Malta men's national handball team"],
  ["Мартін Іден (роман)", "Martin Eden (2019 film)"],
  ["Мартін Іден (фільм)", "Martin Eden", "1909 novel by Jack London"],
  [{ title: "Мартін Іден (фільм)", foreignName: "Martin Eden" }, "Martin Eden (novel)"],
  ["Вербівка (річка)", "Verbivka", "Village in Ukraine"],
  ["Спрингфілд (Огайо)", "Springfield, Oregon"],
  ["Спрингфілд (штат Огайо)", "Springfield (Oregon)", "City in the United States"],
  ["Вербівка (Сумська область)", "Verbivka, Rivne Oblast"],
  ["Objective-C", "Objective-C++"],
  ["Дісней+", "Disney"],
])("%j is not claimed for %j", async (redLink, title, description = undefined) => {
  expect(await getVerdict(redLink, title, description)).toBe("unsure");
});

test("an event of another year is not claimed, even as the counterpart's only link", async () => {
  const counterpartLinks = [createArticle("2004 Monaco Grand Prix", "Q2")];
  const match = await createMatcherFixture({
    redLinks: ["Гран-прі Монако 2005"],
    counterpartLinks,
  }).matchLink();
  expect(getClaimedItem(match)).toBeUndefined();
});

test.each([
  ["Мартін Кінгслі", "Martin Kingsley Jr."],
  ["Остап Вербняк (футболіст)", "Ostap Verbniak (poet)"],
  ["Остап Вербняк (футболіст)", "Ostap Verbniak", "Ukrainian poet"],
  ["Мартін Іден (фільм, 1942)", "Martin Eden (film)", "2019 Italian film"],
  ["Вербівка (станція)", "Verbivka"],
  ["Гран-прі Монако 2005", "Monaco Grand Prix"],
  ["Гран-прі Монако", "2005 Monaco Grand Prix"],
  ["Коваленко Іван Петрович", "Petro Kovalenko"],
  ["Коваленко Іван Петрович", "Ivan Stepanovych Kovalenko"],
  ["Джон Р. Кінгслі", "John W. Kingsley"],
  ["Олександра Вербняк", "Oleksandr Verbniak"],
  ["Вербняк Олександра Петрівна", "Oleksandr Verbniak"],
  ["Марія Вербняк", "Mario Verbniak"],
  ["Пауль Кінгслі", "Paula Kingsley"],
  ["Премія Мартіна Кінгслі", "Martin Kingsley"],
  ["Мартін Кінгслі", "Martin Kingsley Award"],
  ["Мартін Кінгслі", "Death of Martin Kingsley"],
  ["Кубок Кінгслі B", "Kingsley Cup A"],
  ["Salix alpina", "Salix albina"],
  ["Джон Квінсі Адамс", "John Adams"],
  ["Джон Адамс", "John Quincy Adams"],
  ["Тарту", "Tartu Airport"],
  ["Збірна Естонії з футзалу", "Estonia national football team"],
  ["Арсенал (Тула)", "Arsenal"],
  ["Джордж Майкл", "Michael George"],
])("%j does not get the verdict sure for %j", async (redLink, title, description = undefined) => {
  expect(await getVerdict(redLink, title, description)).not.toBe("sure");
});

test.each([
  ["Мартін Кінгслі (молодший)", "Martin Kingsley Jr."],
  ["Мартін Іден (фільм, 2019)", "Martin Eden (2019 film)"],
  ["Мартін Іден (фільм)", "Martin Eden", "2019 film of the novel"],
  ["Остап Вербняк (футболіст)", "Ostap Verbniak", "Ukrainian footballer"],
  ["Коваленко Іван Петрович", "Ivan Kovalenko"],
  ["Коваленко Іван Петрович", "Ivan Petrovych Kovalenko"],
  ["Мартін Роберт Кінгслі", "Martin R. Kingsley"],
  ["Спрингфілд (Огайо)", "Springfield, Ohio"],
  ["Спрингфілд (Канада)", "Springfield, Manitoba", "Municipality in Canada"],
  ["Кінгслі (озеро)", "Lake Kingsley"],
  ["Кінгслі Мартін", "Martin Kingsley"],
  ["Бундесліга 1999—2000", "1999–2000 Bundesliga"],
])("%j gets the verdict sure for %j", async (redLink, title, description = undefined) => {
  expect(await getVerdict(redLink, title, description)).toBe("sure");
});

test("a name that differs in a sign has no reason to be shown", async () => {
  const counterpartLinks = [createArticle("C", "Q2"), ...createFillerArticles(60)];
  const match = await createMatcherFixture({ redLinks: ["C++"], counterpartLinks }).matchLink();
  expect([match.verdict, match.candidates]).toEqual(["unsure", []]);
});

test("a symbol disambiguates otherwise identical names", async () => {
  const counterpartLinks = [
    createArticle("C", "Q2"),
    createArticle("C++", "Q3"),
    ...createFillerArticles(60),
  ];
  expect(
    getClaimedItem(await createMatcherFixture({ redLinks: ["C++"], counterpartLinks }).matchLink()),
  ).toBe("Q3");
});

test.each([
  ["Salix alpina", "Salix albina", "Верба білувата"],
  ["Олександра Вербняк", "Oleksandr Verbniak", "Вербняк Олександр Петрович"],
  ["Мартін Кінгслі", "Martin Kingsley Jr.", "Мартін Кінгслі-молодший"],
  ["Мартін Іден (фільм)", "Martin Eden", "Мартин Іден"],
  ["Вербівка (Польща)", "Verbivka", "Вербівка"],
])("«%s» has no existing article although %j has the article «%s»", async (redLink, title, homeTitle) => {
  const counterpartLinks = [createArticle(title, "Q2"), ...createFillerArticles(60)];
  const match = await createMatcherFixture({
    redLinks: [redLink],
    counterpartLinks,
    pages: [createHomeArticle(homeTitle, "Q2")],
  }).matchLink();
  expect([match.verdict, match.existing, getCandidateItems(match)]).toEqual(["unsure", undefined, ["Q2"]]);
});
