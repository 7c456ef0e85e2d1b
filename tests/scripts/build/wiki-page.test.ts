import fc from "fast-check";
import { expect, test } from "vitest";
import { formatWikiPage } from "../../../scripts/build/wiki-page";

const unsafeStrings = fc.constantFrom(
  "</nowiki>",
  "</NoWiki >",
  "<nowiki>",
  "и\u0306",
  "\u212b",
  "\u0085",
  "\u1100\u1161",
);

test("formatWikiPage preserves string values and returns NFC text with one nowiki pair", () => {
  const text = fc
    .array(fc.oneof(unsafeStrings, fc.string({ unit: "binary" })))
    .map((parts) => parts.join(""));
  fc.assert(
    fc.property(text, (value) => {
      const page = formatWikiPage("two\nlines", `return ${JSON.stringify(value)}`);
      expect(new Function(page)()).toBe(value);
      expect(page.normalize()).toBe(page);
      expect(page.match(/<\/?nowiki/gi)).toEqual(["<nowiki", "</nowiki"]);
    }),
    { seed: 1 },
  );
});

test("formatWikiPage throws for code over the page size limit", () => {
  expect(() => formatWikiPage("Mistok", "я".repeat(1024 * 1024))).toThrow(/exceeds 2097152 bytes/);
});
