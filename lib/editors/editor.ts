import type { Replacement, Span } from "../wikitext/spans";

export type TextRange = Span;

export interface HeadingInsertion {
  kind: "heading";
  /** The start of the line that will follow the new section, or the end of the text. */
  offset: number;
  /** Plain text. */
  heading: string;
  /** The number of `=` on each side. */
  level: number;
  /** Wikitext to insert below the heading. Requires `EditorSnapshot.acceptsWikitext`. */
  body?: string;
}

/** Links a plain phrase, or retargets a whole link with its trail. The visible text is unchanged. */
export interface LinkInsertion extends TextRange {
  kind: "link";
  target: string;
}

/** Replaces whole links or {{нп}} calls, each with one link or one call. */
export interface LinkReplacements {
  kind: "red-links";
  /** Sorted by offset, not overlapping and not empty. */
  replacements: Replacement[];
}

export type EditorChange = HeadingInsertion | LinkInsertion | LinkReplacements;

/** The unsaved text at one moment. Offsets refer to `text`. */
export interface EditorSnapshot {
  /**
   * Wikitext. For VisualEditor it is a serialization in wikitext syntax: headings, paragraphs, lists, links
   * and templates are included, while references and images are empty placeholders.
   */
  text: string;
  /** Set when only a part of `text` can be changed. */
  editable?: TextRange;
  /** True in the source editors, which can insert `HeadingInsertion.body`. */
  acceptsWikitext?: boolean;
  /** True if VisualEditor reports no unsaved change. Its `text` cannot be compared with the saved wikitext. */
  isUnmodified?: boolean;
  /**
   * Applies `change` as one undo step; after a heading, moves the caret below it. Returns false without a
   * change if the text was modified after this snapshot.
   */
  applyChange(change: EditorChange): boolean;
  /** Whether `LinkReplacements` can change the link or call at `range`. If absent, it can change any. */
  canReplace?(range: TextRange): boolean;
  /** Writes wikitext into an empty source editor, as one undo step. Returns false in any other editor. */
  fillEmptyEditor(wikitext: string): boolean;
  /** Selects the range, scrolls to it and focuses the editor. */
  revealRange(range: TextRange): void;
}

/** The editor's own field for the edit summary. */
export interface SummaryField {
  getText(): string;
  setText(text: string): void;
}

/** An adapter for one open editor. It never saves the page. */
export interface Editor {
  /** The element that contains the text. The panel is inserted before it and does not change its style. */
  frame: HTMLElement;
  /** Pixels at the top of the frame that a toolbar covers. */
  toolbarOverlapPx?: number;
  /** Set when the editor holds one section only: its number (0 is the lead), or "new". */
  section?: EditedSection;
  summaryField?: SummaryField;
  readSnapshot(): Promise<EditorSnapshot>;
  /** Calls `listener` on every keystroke, so `listener` must be cheap. */
  addChangeListener(listener: () => void, signal: AbortSignal): void;
}

export type EditedSection = number | "new";

/** Returns `undefined` for the values that mean the whole page, such as "", "all" and null. */
export function parseSection(value: unknown): EditedSection | undefined {
  if (value === "new") return value;
  return /^\d+$/.test(String(value)) ? Number(value) : undefined;
}
