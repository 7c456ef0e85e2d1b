/**
 * Unsaved text that the user allowed to be sent to the wiki. Hints derive requests from this and from the saved
 * page only; the editor's current text is used for local scoring and nothing else.
 */
export interface ApprovedText {
  text: string;
  /** "click" covers this text once; "opt-in" is the `sendUnsavedText` setting, which approves every change. */
  source: "click" | "opt-in";
}

const collapseNewlines = (text: string) => text.trimEnd().replace(/\n{2,}/g, "\n");

/** Ignores blank lines and trailing whitespace, which the edit form adds to a page or a section. */
export function isSameText(text: string, otherText: string | undefined): boolean {
  return (
    otherText !== undefined && (text === otherText || collapseNewlines(text) === collapseNewlines(otherText))
  );
}
