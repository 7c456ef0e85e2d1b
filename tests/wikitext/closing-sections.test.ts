import { expect, test } from "vitest";
import { createSkipRuleChecker } from "../../lib/edits/skip-rules";
import { getWikiConfig } from "../../lib/wikis/wiki-config";
import { findClosingSections } from "../../lib/wikitext/closing-sections";
import { findProseRanges } from "../../lib/wikitext/prose";
import { scanWikitext } from "../../lib/wikitext/scan";
import { findSpanAt } from "../../lib/wikitext/spans";
import { parseLayout } from "../hints/sections/fixtures";

test.each([
  ["== Література ==", "sources"],
  ["== ЛІТЕРАТУРА: ==", "sources"],
  ["== '''Лiтерату́ра''' <!-- а --> ==\r", "sources"],
  ["== Використана&nbsp;література ==", "sources"],
  ["== Посилання на джерела ==", "sources"],
  ["== Список використаних джерел ==", "sources"],
  ["== Джерела, посилання та примітки ==", "sources"],
  ["== Основна і додаткова література ==", "sources"],
  ["== Джерела/Література ==", "sources"],
  ["== Інтернет–ресурси ==", "sources"],
  ["== Інтернет-джерела ==", "sources"],
  ["== Електронні ресурси ==", "sources"],
  ["== Цитована література ==", "sources"],
  ["== Посилання в Інтернеті ==", "sources"],
  ["== Література та ресурси ==", "sources"],
  ["== Подальше читання ==", "sources"],
  ["== Примітка ==", "sources"],
  ["== Література (вибірково) ==", "sources"],
  ["== Життєпис ==\n=== Література ===\nслово\n=== Посилання ===", "sources"],
  ["== Дивіться теж ==", "see-also"],
  ["== Також дивіться ==", "see-also"],
  ["== Ресурси ==", undefined],
  ["== Інтернет ==", undefined],
  ["== У літературі ==", undefined],
  ["== Культура ==\n=== Література (XX століття) ===", undefined],
  ["== References ==", "sources"],
  ["=== Література ===", "sources"],
  ["== Джерела ==\n=== Книги ===", "sources"],
  ["== Див. також ==\n=== Література ===", "sources"],
  ["== Життєпис ==\n=== Використана література ===", "sources"],
  ["== Життєпис ==\n=== Примітки ===\n=== Література ===", "sources"],
  ["== Див.також ==", "see-also"],
  ["== Дивіться також ==\n=== Списки ===", "see-also"],
  ["== Культура ==\n=== Література ===", undefined],
  ["== Культура ==\n=== Література ===\n==== Поезія ====", undefined],
  ["== Історія ==\n=== Джерела ===\n=== Античність ===", undefined],
  ["== Художня література ==", undefined],
  ["== Мова і література ==", undefined],
  ["== Джерела енергії ==", undefined],
  ["== Список ==", undefined],
  ["== ? ==", undefined],
])("edits, link hints and section hints classify the text after %j as %s", (headings, expectedKind) => {
  const page = scanWikitext(`Вступ.\n${headings}\nслово`, getWikiConfig("uk"));
  const start = page.text.indexOf("слово");
  expect(findSpanAt(findClosingSections(page), start)?.kind).toBe(expectedKind);
  expect(createSkipRuleChecker(page)({ start, end: start + 1 }) === "citation").toBe(
    expectedKind === "sources",
  );
  expect(findSpanAt(findProseRanges(page), start) === undefined).toBe(expectedKind !== undefined);
  expect(parseLayout(page.text).sections.at(-1).isClosing).toBe(expectedKind !== undefined);
});
