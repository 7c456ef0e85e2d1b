import { expect, test } from "vitest";
import { defineDataset } from "../../../scripts/sandbox/dataset/dataset";
import { createSandbox } from "../../../scripts/sandbox/sandbox";
import { computeHints, createPage, TITLE } from "./fixtures";

const category = "[[Категорія:Приклади]]";
const TITLES =
  "Головний мозок|Похідна|Пластик|Фізика|Мінськ|Львів|Альпи|Хтивість|Кілометр|Долар США|Місто|Обчислювальна техніка|Франко Іван|Тарас Шевченко|Археологічне товариство|УВО|СКБД|Лінгвістика|Вища технічна школа (Кошиці)|Вулиця Івана Франка (Львів)";
const corpusText = `[[Головний мозок|Головний]] орган, [[Мінськ]]а, [[Вища технічна школа (Кошиці)|Вища технічна школа]],
[[Львів]], [[Вулиця Івана Франка (Львів)|Львів]], «[[Кобзар]]», похідних. ${category}`;
const dataset = defineDataset({
  items: [{ id: "Q1", labels: { uk: "Тигролови" }, descriptions: { uk: "роман Івана Багряного" } }],
  pages: [
    ...[...TITLES.split("|"), "Кобзар"].map((title) => createPage(title)),
    createPage("Тигролови", { item: "Q1" }),
    createPage("Приклад", { wikitext: corpusText }),
    createPage("Другий приклад", { wikitext: corpusText }),
    createPage(TITLE, { wikitext: corpusText }),
  ],
});

const findHints = (text, title = TITLE) =>
  computeHints(`${text}\n${category}`, { sandbox: createSandbox(dataset), title });
const findTargets = async (text, title = TITLE) =>
  (await findHints(text, title)).map(({ senses }) => senses[0].title);

// Each row has a text in which the link would be wrong, and a control in which it is correct.
test.each([
  ["Головний мозок", "Головні бронхи діляться.", "Це будова головного мозку."],
  ["Похідна", "Це похідні зябрових ніжок.", "Він обчислив похідну."],
  ["Пластик", "Їй притаманні пластика й ритм.", "Деталь зроблено з пластиком."],
  ["Фізика", "Це праця видатного фізика.", "Це ядерна фізика."],
  ["Мінськ", "Родом із Мінської губернії.", "Родом із Мінська."],
  [
    "Обчислювальна техніка",
    "Працював в Інституті точної механіки і обчислювальної техніки.",
    "Це розвиток обчислювальної техніки.",
  ],
  [
    "Вища технічна школа (Кошиці)",
    "Вчився у Вищій технічній школі Мюнхена.",
    "Вчився у Вищій технічній школі в Кошицях.",
  ],
  ["Тарас Шевченко", "Має премію імені Тараса Шевченка.", "Читав Тараса Шевченка."],
  ["Тарас Шевченко", "Зняв стрічку «Тарас Шевченко».", "Це Тарас Шевченко."],
  ["Археологічне товариство", "Це Одеське археологічне товариство.", "Це нове археологічне товариство."],
  ["УВО", "Він член УВУ.", "Він член УВО."],
  ["СКБД", "Це [[система керування базами даних]] (СКБД).", "Це програма (СКБД)."],
  [
    "Лінгвістика",
    "'''Мовознавство''', також '''лінгвістика'''. Це лінгвістика.",
    "'''Мова''' — знаки.\n\n'''Лінгвістика''' — наука. Це лінгвістика.",
  ],
  ["Хтивість", "Вийшов роман «Хтивість».", "Гріхом є хтивість."],
  ["Альпи", "Написав вірш «В Альпах».", "Жив в Альпах."],
  ["Кілометр", "Лежить за 12&nbsp;кілометрів.", "Відстань міряють кілометрами."],
  ["Долар США", "Коштує 5 млн доларів США.", "Курс долара США зріс."],
  ["Львів", "* Коваль І. Про Львів // Вісник. 1990.", "* 1990 — переїзд у Львів."],
  ["Львів", "== Твори ==\n* Осінь у Львові (1990)", "== Твори ==\nЇх писано у Львові."],
])("does not offer «%s» in %j", async (title, wrongText, correctText) => {
  expect(await findTargets(wrongText)).not.toContain(title);
  expect(await findTargets(correctText)).toContain(title);
});

test("offers a quoted title that the corpus quotes or that is described as a work", async () => {
  expect((await findTargets("Читав «Кобзар» і «Тигролови».")).sort()).toEqual(["Кобзар", "Тигролови"]);
});

test("does not offer the subject's name in another order", async () => {
  const text = "Підписано: Франко Іван.";
  expect(await findTargets(text, "Іван Франко")).toEqual([]);
  expect(await findTargets(text, "Франко Іван-Лев Якович")).toEqual([]);
  expect(await findTargets(text)).toEqual(["Франко Іван"]);
});

test("the target of a piped link is not listed as another sense", async () => {
  const [hint] = await findHints("Жив у Львові.");
  expect(hint.senses.map(({ title }) => title)).toEqual(["Львів"]);
});

test("an everyday word has low confidence at any threshold", async () => {
  const hints = await findHints("Це велике місто, як Львів.");
  expect(hints.map(({ label, confidence }) => [label, confidence === "low"])).toEqual([
    ["Львів", false],
    ["місто", true],
  ]);
});
