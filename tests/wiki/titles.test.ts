import { describe, expect, test } from "vitest";
import { isArticleTitle, normalizeTitle, splitQualifier } from "../../lib/wiki/titles";
import { toComparisonKey, toWordKey } from "../../lib/wikis/text-folding";
import { getWikiConfig } from "../../lib/wikis/wiki-config";

test.each([
  ["  сіра_вежа ", "Сіра вежа"],
  [":сіра\u00a0 вежа#Історія", "Сіра вежа"],
  ["и\u0306од", "Йод"],
  ["ß", "ß"],
])("%j is the title %j", (input, title) => expect(normalizeTitle(input)).toBe(title));

test.each([
  ["Зоряні війни: Епізод IV", true],
  ["Constructor: the game", true],
  ["категорія : Міста", false],
  ["Користувачка:Оля", false],
  ["Вежа|текст", false],
  ["It%27s", false],
  ["../Вежа", false],
  ["я".repeat(128), false],
])("%j names an article: %s", (title, expected) =>
  expect(isArticleTitle(title, getWikiConfig("uk"))).toBe(expected),
);

describe("folding", () => {
  test.each(["Камʼяний Яр", "Кам’яний  яр", "Кaм'яний Яр", "Кам'яни́й_Яр", "КАМ`ЯНИЙ ЯР"])(
    "%s is Кам'яний Яр",
    (input) => expect(toComparisonKey(input)).toBe("кам'яний яр"),
  );

  test("`toWordKey` also ignores punctuation", () => {
    expect(toWordKey("Див.також: Ґанок")).toBe("див також ганок");
  });

  test("repairs a Cyrillic letter in a Latin word, and leaves deliberate mixes and accents", () => {
    expect(toComparisonKey("Lоndon")).toBe("london");
    expect(toComparisonKey("Dруга Ріка")).toBe("dруга ріка");
    expect(toComparisonKey("Cafe\u0301")).toBe("café");
  });

  test("drops a stress mark that Unicode would fuse with a Latin look-alike", () => {
    expect(toComparisonKey("Камo\u0301ра")).toBe("камора");
    expect(toComparisonKey("Кам\u00f3ра")).toBe("камора");
  });
});

test("only the trailing parentheses are the qualifier", () => {
  expect(splitQualifier("Ніцца (округ)")).toEqual({ name: "Ніцца", qualifier: "округ" });
  expect(splitQualifier("(123) Брунгільда")).toEqual({ name: "(123) Брунгільда" });
});
