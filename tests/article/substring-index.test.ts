import fc from "fast-check";
import { expect, test } from "vitest";
import { createSubstringFinder } from "../../lib/article/learning/substring-index";

test("finds the same occurrences as a comparison at every offset", () => {
  const createText = (maxLength) => fc.string({ unit: fc.constantFrom("a", "["), minLength: 1, maxLength });
  const property = fc.property(fc.uniqueArray(createText(8)), createText(30), (patterns, text) => {
    const expected = patterns.flatMap((pattern) =>
      [...text].flatMap((_, start) => (text.startsWith(pattern, start) ? { pattern, start } : [])),
    );
    expect(createSubstringFinder(patterns)(text)).toMatchObject(expected);
  });
  fc.assert(property, { seed: 1 });
});
