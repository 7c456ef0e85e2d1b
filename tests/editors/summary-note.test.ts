import { expect, test } from "vitest";
import { addSummaryNote } from "../../lib/editors/summary-note";

function createEditor(initialText, section = undefined) {
  let text = initialText;
  const setText = (newText) => {
    text = newText;
  };
  return { section, summaryField: { getText: () => text, setText } };
}

test.each([
  ["", ["link", "link"], "вікіфікація (Місток)"],
  ["/* Історія */ ", ["link"], "/* Історія */ вікіфікація (Місток)"],
  ["правопис", ["heading", "link"], "правопис, доповнення розділів, вікіфікація (Місток)"],
  ["вікіфікація (Місток)", ["link"], "вікіфікація (Місток)"],
  ["а".repeat(495), ["link"], "а".repeat(495)],
])("adds one note of each kind to summary %#", (initialText, kinds, expected) => {
  const editor = createEditor(initialText);
  for (const kind of kinds) addSummaryNote(editor, { kind }, "uk");
  expect(editor.summaryField.getText()).toBe(expected);
});

test("does not restore a note that the user replaced", () => {
  const editor = createEditor("");
  addSummaryNote(editor, { kind: "link" }, "uk");
  editor.summaryField.setText("мій опис");
  addSummaryNote(editor, { kind: "link" }, "uk");
  expect(editor.summaryField.getText()).toBe("мій опис");
});

test("does not change the heading of a new section", () => {
  const editor = createEditor("Заголовок", "new");
  addSummaryNote(editor, { kind: "link" }, "uk");
  expect(editor.summaryField.getText()).toBe("Заголовок");
});
