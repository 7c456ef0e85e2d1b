import { afterEach, expect, test } from "vitest";
import { createMessages, setInterfaceLanguage } from "../../lib/i18n/messages";
import { selectTerm } from "../../lib/wiki/items";
import { getSiteLanguage, sortLanguagesByPreference, toSiteId } from "../../lib/wiki/languages";
import { createPageContext } from "../../lib/wiki/page-context";
import { buildPageUrl, parsePageUrl } from "../../lib/wiki/urls";

afterEach(() => setInterfaceLanguage("uk"));

const formatMessage = createMessages({
  uk: { pages: "$1 {{PLURAL:$1|стаття|статті|статей}} про $2" },
  en: { pages: "$1 {{PLURAL:$1|article|articles}} on $2" },
});

test("`PLURAL` selects the form for the count", () => {
  expect([1, 3, 11, 21].map((count) => formatMessage("pages", count, "Київ"))).toEqual([
    "1 стаття про Київ",
    "3 статті про Київ",
    "11 статей про Київ",
    "21 стаття про Київ",
  ]);
  setInterfaceLanguage("de");
  expect(formatMessage("pages", 2, "Kyiv")).toBe("2 articles on Kyiv");
});

test("a value is never read as message syntax", () => {
  expect(formatMessage("pages", 1, "$1 $& {{PLURAL:$1|a|b}}")).toBe("1 стаття про $1 $& {{PLURAL:$1|a|b}}");
});

test("a label falls back through mul to the reader's languages, and no further", () => {
  expect(selectTerm({ ar: "أوستاب", mul: "Ostap", en: "O." }, "uk", ["en"])).toEqual({
    text: "Ostap",
    language: "mul",
  });
  expect(selectTerm({ ru: "Остап" }, "uk", ["en"])).toBeUndefined();
});

test("Russian is sorted last unless it is preferred", () => {
  expect(sortLanguagesByPreference(["ru", "cs", "pl", "en"], ["en", "pl"])).toEqual(["en", "pl", "cs", "ru"]);
  expect(sortLanguagesByPreference(["en", "ru"], ["ru"])).toEqual(["ru", "en"]);
});

test("only Wikipedias count as languages", () => {
  expect(["zh_yuewiki", "commonswiki", "enwikiquote", "metawiki"].map(getSiteLanguage)).toEqual([
    "zh-yue",
    undefined,
    undefined,
    undefined,
  ]);
  expect(getSiteLanguage(toSiteId("be-tarask"))).toBe("be-tarask");
});

test.each(["Що? Де? Коли?", "AC/DC", "100% & <b>", "C++"])("%s round-trips through a URL", (title) => {
  expect(parsePageUrl(buildPageUrl("uk", title))).toEqual({ site: "uk", title });
});

test("a language code cannot change the host", () => {
  expect(() => buildPageUrl("example.org/", "A")).toThrow("language code");
  expect(parsePageUrl("https://en.wikipedia.org.example.org/wiki/A")).toBeUndefined();
  expect(parsePageUrl("https://de.m.wikipedia.org/w/index.php?title=Grauer_Turm")).toEqual({
    site: "de",
    title: "Grauer Turm",
  });
});

test("temporary accounts are not users, and diffs are not the current page", () => {
  const createContext = (values) =>
    createPageContext(new Map(Object.entries({ wgRevisionId: 5, wgCurRevisionId: 5, ...values })));
  expect(createContext({ wgUserName: "Оля" })).toMatchObject({ user: "Оля", isCurrent: true });
  expect(createContext({ wgUserName: "~2027-1" }).user).toBeUndefined();
  expect(createContext({ wgDiffNewId: 5 }).isCurrent).toBe(false);
  expect(createContext({ wgRevisionId: 4 }).isCurrent).toBe(false);
});
