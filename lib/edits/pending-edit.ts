import { getEditConventions } from "../wikis/edit-conventions";
import { applyReplacements, type Replacement } from "../wikitext/spans";

/** An edit that is ready to be previewed and saved. */
export interface PendingEdit {
  title: string;
  /** The text that the replacements apply to. */
  before: string;
  /** Sorted by offset, and not overlapping. */
  replacements: Replacement[];
  summary: string;
  /** The revision whose text is `before`; undefined for a new page. */
  base?: { revision: number; fetchedAt: string };
  /** Save with the API's `undo` parameter, which reverts `base.revision` and keeps later edits. */
  isUndo?: boolean;
  redirectTarget?: string;
}

export function applyEdit(pendingEdit: PendingEdit): string {
  return applyReplacements(pendingEdit.before, pendingEdit.replacements);
}

/** Returns the replacements that turn the edited text back into `before`. */
export function invertReplacements({ before, replacements }: PendingEdit): Replacement[] {
  let offsetDelta = 0;
  return replacements.map(({ start, end, text }) => {
    const newStart = start + offsetDelta;
    offsetDelta += text.length - (end - start);
    return { start: newStart, end: newStart + text.length, text: before.slice(start, end) };
  });
}

/**
 * Creates the edit that reverts `savedEdit`. Only administrators can delete, so a new page gets a deletion
 * request.
 */
export function createUndoEdit(
  savedEdit: PendingEdit,
  revision: number,
  savedAt: string,
  language: string,
): PendingEdit {
  const { summaries, deletionTemplate } = getEditConventions(language);
  const undoEdit = {
    title: savedEdit.title,
    before: applyEdit(savedEdit),
    base: { revision, fetchedAt: savedAt },
  };
  if (!savedEdit.base) {
    const deletionRequest = { start: 0, end: 0, text: `${deletionTemplate}\n` };
    return { ...undoEdit, replacements: [deletionRequest], summary: summaries.deletionRequest };
  }
  const replacements = invertReplacements(savedEdit);
  return { ...undoEdit, replacements, summary: summaries.formatUndo(revision), isUndo: true };
}

export interface DiffRow {
  line: number;
  /** The old text around the change, on the same line. */
  left: string;
  right: string;
  removed: string;
  added: string;
}

const CONTEXT_LENGTH = 60;

export function buildDiffRows({
  before,
  replacements,
}: Pick<PendingEdit, "before" | "replacements">): DiffRow[] {
  let line = 1;
  let countedOffset = 0;
  return replacements.map(({ start, end, text }, index) => {
    line += before.slice(countedOffset, start).split("\n").length - 1;
    countedOffset = start;
    // End the context at an adjacent replacement, which would otherwise be displayed as unchanged.
    const contextStart = Math.max(start - CONTEXT_LENGTH, replacements[index - 1]?.end ?? 0);
    const contextEnd = Math.min(end + CONTEXT_LENGTH, replacements[index + 1]?.start ?? before.length);
    const left = `${contextStart > 0 ? "…" : ""}${before.slice(contextStart, start)}`.replace(/.*\n/s, "");
    const right = `${before.slice(end, contextEnd)}${contextEnd < before.length ? "…" : ""}`.replace(
      /\n.*/s,
      "",
    );
    return { line, left, right, removed: before.slice(start, end), added: text };
  });
}
