import type { WikiConfig } from "../wiki/wiki-config";
import type { Editor } from "./editor";
import { createSourceSnapshot, type SourceText } from "./source-snapshot";

/** Adapts the plain textarea, with or without its toolbar, and the mobile source editor. */
export function createTextareaAdapter(
  textarea: HTMLTextAreaElement,
  wikiConfig: WikiConfig,
): Pick<Editor, "readSnapshot" | "addChangeListener"> {
  const source: SourceText = {
    getText: () => textarea.value,
    selectRange({ start, end }) {
      // A textarea scrolls to its caret only when it gains the focus.
      textarea.blur();
      textarea.setSelectionRange(start, start);
      textarea.focus();
      textarea.setSelectionRange(start, end);
    },
    replaceRange(replacement) {
      source.selectRange(replacement);
      // `execCommand` is deprecated, but no other API adds to the undo history. It also fires the `input`
      // event that the mobile editor requires.
      document.execCommand("insertText", false, replacement.text);
    },
  };
  return {
    readSnapshot: () => createSourceSnapshot(source, wikiConfig),
    addChangeListener: (listener, signal) => textarea.addEventListener("input", listener, { signal }),
  };
}
