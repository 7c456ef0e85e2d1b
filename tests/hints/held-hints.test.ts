import { expect, it } from "vitest";
import { holdHints } from "../../lib/hints/held-hints";

const EARLY = ["a early", "b early"];
const FINAL = ["c final", "a final"];
const getKey = (hint) => hint[0];

/** Renders `EARLY` during loading, then each of `states`. Returns the rows of the last render. */
function renderStates(...states) {
  let result = { hints: [], held: undefined };
  for (const state of [{ hints: EARLY, isLoading: true }, ...states]) {
    const defaults = { hints: FINAL, inputs: ["text"], isLoading: false, isInUse: true };
    result = holdHints(result.held, { ...defaults, ...state }, getKey);
  }
  return result.hints;
}

it("keeps the rows of a list in use, and appends the new ones", () => {
  expect(renderStates({}, {})).toEqual(["a early", "b early", "c final"]);
});

it.each([
  ["the list is not in use", [{ isInUse: false }]],
  ["the pointer leaves and returns", [{}, { isInUse: false }, {}]],
  ["an input changes", [{}, { inputs: ["new text"] }]],
])("renders the refined hints if %s", (_, states) => {
  expect(renderStates(...states)).toEqual(FINAL);
});

it("does not hold rows that were rendered after loading", () => {
  expect(renderStates({ isInUse: false }, { hints: ["d final"] })).toEqual(["d final"]);
});
