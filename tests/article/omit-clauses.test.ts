import { expect, test } from "vitest";
import { omitClauses } from "../../lib/article/omit-clauses";

const PARTS = [
  { text: "Довжина — " },
  { text: "16 км", property: "P2043" },
  { text: "; " },
  { text: "гирло — " },
  { text: "Псел", property: "P403" },
  { text: "." },
];

test.each([
  [[], "Довжина — 16 км; гирло — Псел."],
  [["P2043"], "Гирло — Псел."],
  [["P403"], "Довжина — 16 км."],
  [["P403", "P2043"], ""],
])("omits the clauses that state %j", (properties, expected) => {
  expect(
    omitClauses(PARTS, properties)
      .map(({ text }) => text)
      .join(""),
  ).toBe(expected);
});
