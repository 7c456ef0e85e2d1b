import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { buildTextEdit } from "../../lib/editors/text-edit";
import { getWikiConfig } from "../../lib/wikis/wiki-config";
import { applyReplacements } from "../../lib/wikitext/spans";

const wikiConfig = getWikiConfig("uk");

/** `^` marks the insertion offset in the input, and the caret in the result. */
function insertHeading(markedText, heading = "Нагороди", level = 2) {
  const source = markedText.replace("^", "");
  const edit = buildTextEdit(
    source,
    { kind: "heading", offset: markedText.indexOf("^"), heading, level },
    wikiConfig,
  );
  const result = applyReplacements(source, [edit]);
  return `${result.slice(0, edit.caret)}^${result.slice(edit.caret)}`;
}

/** The range is between two `^`. */
function insertLink(markedText, target) {
  const source = markedText.replaceAll("^", "");
  const change = {
    kind: "link",
    start: markedText.indexOf("^"),
    end: markedText.lastIndexOf("^") - 1,
    target,
  };
  return applyReplacements(source, [buildTextEdit(source, change, wikiConfig)]);
}

describe("a heading", () => {
  it.each([
    ["Текст.\n\n^== Примітки ==", "Текст.\n\n== Нагороди ==\n^\n\n== Примітки =="],
    ["Текст.\n^== Примітки ==", "Текст.\n\n== Нагороди ==\n^\n\n== Примітки =="],
    ["Текст.^", "Текст.\n\n== Нагороди ==\n^"],
    ["Текст.\n\n\n^", "Текст.\n\n\n== Нагороди ==\n^"],
    ["^", "== Нагороди ==\n^"],
  ])("is inserted between blank lines in %j", (before, after) => {
    expect(insertHeading(before)).toBe(after);
  });

  it("is escaped, at any level", () => {
    expect(insertHeading("^", "{{x}}\n[[y]]", 3)).toBe(
      "=== &#123;&#123;x&#125;&#125; &#91;&#91;y&#93;&#93; ===\n^",
    );
  });

  it("starts a line and removes nothing", () => {
    const text = fc.string({ unit: fc.constantFrom("а", "\n", " ", "=") });
    const property = fc.property(text, text, (before, after) => {
      const result = insertHeading(`${before}^${after}`);
      expect(result.startsWith(before) && result.endsWith(after)).toBe(true);
      expect(result).toMatch(/^== Нагороди ==\n\^$/m);
    });
    fc.assert(property, { seed: 1 });
  });
});

describe("a link", () => {
  it.each([
    ["у ^Луцьк^", "Луцьк", "у [[Луцьк]]"],
    ["до ^Луцька^.", "Луцьк", "до [[Луцьк]]а."],
    ["^математиком^", "Математик", "[[математик]]ом"],
    ["^Львові^", "Львів", "[[Львів|Львові]]"],
    ["^Марс^", "Марс (планета)", "[[Марс (планета)|Марс]]"],
    ["^Бонн-Кельн^", "Бонн", "[[Бонн|Бонн-Кельн]]"],
    ["^Івана&nbsp;Франка^", "Іван Франко", "[[Іван Франко|Івана&nbsp;Франка]]"],
    ["[^Луцьк^]", "Луцьк", "[<nowiki/>[[Луцьк]]]"],
    ["^Одіссеї^", "2001: Космічна одіссея", "[[:2001: Космічна одіссея|Одіссеї]]"],
  ])("keeps the words of %j", (before, target, after) => {
    expect(insertLink(before, target)).toBe(after);
  });

  it.each([
    ["^[[Марс]]^", "[[Марс (планета)|Марс]]"],
    ["^[[Марс]]ом^", "[[Марс (планета)|Марсом]]"],
    ["^[[Марс|''червоній'' $& планеті]]^", "[[Марс (планета)|''червоній'' $& планеті]]"],
  ])("gives %j a new target", (before, after) => {
    expect(insertLink(before, "Марс (планета)")).toBe(after);
  });

  it("rejects a target that contains link syntax", () => {
    expect(() => insertLink("^Марс^", "А]]{{Б")).toThrow("Not a page title");
  });
});
