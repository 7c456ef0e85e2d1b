import type { SummaryField } from "./editor";
import type { VisualEditorTarget } from "./page-globals";

/** Adapts the summary input of the edit form or of the mobile source editor, which can be rendered later. */
export function createInputSummaryField(selector: string): SummaryField {
  const findInput = () => document.querySelector<HTMLInputElement | HTMLTextAreaElement>(selector);
  return {
    getText: () => findInput()?.value ?? "",
    setText(text) {
      const input = findInput();
      if (!input) return;
      input.value = text;
      input.dispatchEvent(new Event("input", { bubbles: true }));
    },
  };
}

/** VisualEditor creates its save dialog on first use, and keeps the summary in `editSummaryValue` while it is closed. */
export function createVisualSummaryField(target: VisualEditorTarget): SummaryField {
  return {
    getText: () => target.editSummaryValue ?? target.initialEditSummary ?? "",
    setText(text) {
      target.editSummaryValue = text;
      target.saveDialog?.editSummaryInput.setValue(text);
    },
  };
}
