import { expect, test } from "vitest";
import { englishMorphology } from "../../lib/locales/en/morphology";
import { GENDERS, inflectAdjective } from "../../lib/locales/uk/declension";
import { ukrainianMorphology } from "../../lib/locales/uk/morphology";

test.each([
  "львів львова львову львовом львові",
  "київ києва києві києвом",
  "америка америки америці америку америкою",
  "прага празі прагою",
  "польща польщі польщею",
  "система системи систем системами системах",
  "атом атома атомом атомів атомами",
  "українець українця українцем українців",
  "європеєць європейця європейцями",
  "будинок будинку будинків",
  "рівняння рівнянню рівнянні рівнянь рівняннями",
  "земля землі землею земель",
  "гора горі гір горах",
  "незалежність незалежності незалежністю",
  "історія історії історією історій",
  "музей музею музеєм музеїв",
  "лікар лікаря лікарем лікарів",
  "море моря морем морів",
  "шевченко шевченка шевченкові шевченком",
  "єгипет єгипту єгипті",
  "волинь волині волинню",
  "ніч ніччю",
  "учень учня учнів",
  "корабель корабля кораблями",
  "сім'я сім'ї сім'єю",
  "хвильовий хвильового хвильовим",
  "середній середнього середньому",
])("the forms %s have one stem and one lemma", (line) => {
  const [lemma, ...forms] = line.split(" ");
  for (const form of forms) {
    expect(ukrainianMorphology.stemWord(form), form).toBe(ukrainianMorphology.stemWord(lemma));
    expect(ukrainianMorphology.getTitleForms(form), form).toContain(lemma);
  }
});

test.each([
  ["львівському університеті", false, "львівський університет"],
  ["теорією відносності", false, "теорія відносності"],
  ["другої світової війни", false, "друга світова війна"],
  ["чорних дір", false, "чорна діра"],
  ["природничих наук", false, "природничі науки"],
  ["національній академії наук україни", false, "національна академія наук україни"],
  ["лесі українки", true, "леся українка"],
  ["миколою хвильовим", true, "микола хвильовий"],
  ["ліни костенко", true, "ліна костенко"],
  ["чорному морі", false, "чорне море"],
])("generates the title of «%s»", (phrase, isName, expectedTitle) => {
  expect(
    ukrainianMorphology.generateTitles(phrase.split(" "), isName).map((words) => words.join(" ")),
  ).toContain(expectedTitle);
});

test("generates no title from a similar lemma or a verb", () => {
  expect(ukrainianMorphology.getTitleForms("року")).not.toContain("ріка");
  expect(ukrainianMorphology.getTitleForms("фізиком")).not.toContain("фізика");
  expect(ukrainianMorphology.generateTitles(["будувати"], false)).toEqual([]);
});

test("inflects hard and soft adjectives", () => {
  const inflectAll = (lemma) => GENDERS.map((gender) => inflectAdjective(lemma, gender)).join(" ");
  expect(inflectAll("новий")).toBe("новий нова нове нові");
  expect(inflectAll("синій")).toBe("синій синя синє сині");
});

test("stems English plurals", () => {
  expect(["cities", "tides", "glass"].map(englishMorphology.stemWord)).toEqual(["city", "tide", "glass"]);
});
