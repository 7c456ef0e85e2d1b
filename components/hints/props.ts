import type { EditorChange, TextRange } from "../../lib/editors/editor";
import type { ApprovedText } from "../../lib/hints/unsaved-text";

/** The props that the panel passes to section hints and link hints. */
export interface HintsProps {
  /**
   * The whole article, with the edited section merged into the saved text. Updated after a typing pause and
   * after `applyChange`; empty on a new page. In VisualEditor it is a serialization in wikitext syntax. It
   * may be unsaved: never derive a request from it.
   */
  text: string;
  /** The unsaved text that may be sent, with `noStore`. */
  approved?: ApprovedText;
  /** `text` is neither saved nor approved, and the panel offers to send it. */
  hasUnsentText: boolean;
  /** The part of `text` that the editor holds: all of it, unless one section is being edited. */
  editable: TextRange;
  /** Whether `applyChange` can insert the `body` of a heading. */
  acceptsWikitext: boolean;
  /**
   * Applies `change` as one undo step. Its offsets refer to `baseText`. If `baseText` is stale or the range
   * is outside `editable`, shows an error and returns false. A heading moves the keyboard focus to the
   * editor; a link leaves it in the panel. The first change of each kind adds a note to the edit summary.
   */
  applyChange(baseText: string, change: EditorChange): boolean;
  /** Selects the range in the editor, and moves the keyboard focus there. */
  revealRange(baseText: string, range: TextRange): void;
}
