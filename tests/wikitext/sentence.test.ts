import { expect, test } from "vitest";
import { trimToSentence } from "../../lib/wikitext/sentence";

test.each([
  ["Це столиця Шотландії. 1314 року її здобув ", "1314 року її здобув "],
  ["Це сталося того ж року. 15 травня прибув ", "15 травня прибув "],
  ["Це замок (фортеця). 1314 року його здобув ", "1314 року його здобув "],
  ["Король (нар. 1274) призначив ", "Король (нар. 1274) призначив "],
  ["Бл. 1300 року, див. 5 розділ, правив ", "Бл. 1300 року, див. 5 розділ, правив "],
])("a number after a period starts a sentence unless an abbreviation precedes it: %s", (before, expected) => {
  expect(trimToSentence(before, ". 1560 року тут померла королева.")).toEqual({
    before: expected,
    after: ".",
  });
});
