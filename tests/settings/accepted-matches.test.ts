import { afterEach, expect, test, vi } from "vitest";
import {
  MAX_ACCEPTED_MATCHES,
  readAcceptedMatches,
  recordAcceptedMatches,
} from "../../lib/settings/accepted-matches";

const USER = "Editor";

function stubStorage(initialText = null) {
  let text = initialText;
  vi.stubGlobal("localStorage", {
    getItem: () => text,
    setItem(_, value) {
      text = value;
    },
  });
}

afterEach(() => vi.unstubAllGlobals());

test("a later choice replaces an earlier one, and an undo removes only its own page's", () => {
  stubStorage();
  recordAcceptedMatches(USER, "A", [{ title: "X", item: "Q1" }, { title: "No item" }], false);
  recordAcceptedMatches(USER, "A", [{ title: "X", item: "Q2" }], false);
  recordAcceptedMatches(USER, "B", [{ title: "X", item: "Q3" }], false);
  recordAcceptedMatches(USER, "B", [{ title: "X", item: "Q3" }], true);
  expect(readAcceptedMatches(USER)).toEqual([{ page: "A", title: "X", item: "Q2" }]);
});

test("the oldest matches are dropped at the limit", () => {
  stubStorage();
  const choices = Array.from({ length: MAX_ACCEPTED_MATCHES + 1 }, (_, i) => ({
    title: `T${i}`,
    item: "Q1",
  }));
  recordAcceptedMatches(USER, "A", choices, false);
  expect(readAcceptedMatches(USER).map(({ title }) => title)).toEqual(
    choices.slice(1).map(({ title }) => title),
  );
});

test.each(["{", "{}", "[null, 1]"])("the stored text %s does not prevent a new entry", (text) => {
  stubStorage(text);
  recordAcceptedMatches(USER, "A", [{ title: "X", item: "Q1" }], false);
  expect(readAcceptedMatches(USER)).toHaveLength(1);
});

test("a denied storage does not fail the save", () => {
  vi.stubGlobal("localStorage", undefined);
  recordAcceptedMatches(USER, "A", [{ title: "X", item: "Q1" }], false);
  expect(readAcceptedMatches(USER)).toEqual([]);
});
