import type { WikiConfig } from "../wiki/wiki-config";
import type { Replacement } from "../wikitext/spans";
import type { EditorSnapshot, TextRange } from "./editor";
import { buildTextEdit } from "./text-edit";

/** The operations that each source editor implements. */
export interface SourceText {
  getText(): string;
  /** Replaces the range as one undo step. */
  replaceRange(replacement: Replacement): void;
  /** Also focuses the editor and scrolls to the range. */
  selectRange(range: TextRange): void;
}

export async function createSourceSnapshot(
  source: SourceText,
  wikiConfig: WikiConfig,
): Promise<EditorSnapshot> {
  const text = source.getText();
  return {
    text,
    applyChange(change) {
      if (source.getText() !== text) return false;
      const { caret, ...replacement } = buildTextEdit(text, change, wikiConfig);
      source.replaceRange(replacement);
      if (caret !== undefined) source.selectRange({ start: caret, end: caret });
      return true;
    },
    acceptsWikitext: true,
    fillEmptyEditor(wikitext) {
      const currentText = source.getText();
      if (currentText.trim() !== "") return false;
      source.replaceRange({ start: 0, end: currentText.length, text: wikitext });
      source.selectRange({ start: 0, end: 0 });
      return true;
    },
    revealRange(range) {
      if (source.getText() === text) source.selectRange(range);
    },
  };
}
