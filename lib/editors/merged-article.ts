import type { WikiConfig } from "../wiki/wiki-config";
import { scanWikitext } from "../wikitext/scan";
import type { EditedSection, EditorChange, EditorSnapshot, TextRange } from "./editor";

/** The saved text on both sides of the section being edited. */
export interface AdjacentText {
  before: string;
  after: string;
}

export const NO_ADJACENT_TEXT: AdjacentText = { before: "", after: "" };

/** A section ends at the next heading of the same or a higher level; section 0 ends at the first heading. */
export function extractAdjacentText(
  savedText: string,
  section: EditedSection,
  wikiConfig: WikiConfig,
): AdjacentText {
  const headings = scanWikitext(savedText, wikiConfig).headings.filter(({ isNested }) => !isNested);
  if (section === 0) return { before: "", after: savedText.slice(headings[0]?.start ?? savedText.length) };
  const [sectionHeading, ...laterHeadings] = section === "new" ? [] : headings.slice(section - 1);
  if (!sectionHeading) return { before: savedText && `${savedText}\n\n`, after: "" };
  const nextHeading = laterHeadings.find(({ level }) => level <= sectionHeading.level);
  return {
    before: savedText.slice(0, sectionHeading.start),
    after: savedText.slice(nextHeading?.start ?? savedText.length),
  };
}

export type ChangeResult = "applied" | "stale" | "out-of-range";

/** An editor snapshot merged into the saved article. Offsets refer to the merged `text`. */
export interface MergedArticle {
  text: string;
  editable: TextRange;
  canReplace(range: TextRange): boolean;
  applyChange(change: EditorChange): ChangeResult;
  revealRange(range: TextRange): void;
}

export function mergeSectionIntoArticle(
  snapshot: EditorSnapshot,
  { before, after }: AdjacentText,
): MergedArticle {
  // MediaWiki puts a blank line after an edited section.
  const textToSectionEnd =
    before + snapshot.text + (after && "\n\n".slice(/\n*$/.exec(snapshot.text.slice(-2))?.[0].length));
  const editable = snapshot.editable ?? { start: before.length, end: textToSectionEnd.length };
  const isEditable = ({ start, end }: TextRange) => editable.start <= start && end <= editable.end;
  const toSnapshotOffset = (offset: number) => Math.min(offset - before.length, snapshot.text.length);
  const toSnapshotRange = ({ start, end }: TextRange) => ({
    start: toSnapshotOffset(start),
    end: toSnapshotOffset(end),
  });
  return {
    text: textToSectionEnd + after,
    editable,
    canReplace: (range) => isEditable(range) && (snapshot.canReplace?.(toSnapshotRange(range)) ?? true),
    applyChange(change) {
      if (change.kind === "red-links") {
        if (!change.replacements.every(isEditable)) return "out-of-range";
        const replacements = change.replacements.map((replacement) => ({
          ...replacement,
          ...toSnapshotRange(replacement),
        }));
        return snapshot.applyChange({ ...change, replacements }) ? "applied" : "stale";
      }
      const isHeading = change.kind === "heading";
      if (!isEditable(isHeading ? { start: change.offset, end: change.offset } : change))
        return "out-of-range";
      const snapshotChange = isHeading
        ? { ...change, offset: toSnapshotOffset(change.offset) }
        : { ...change, ...toSnapshotRange(change) };
      return snapshot.applyChange(snapshotChange) ? "applied" : "stale";
    },
    revealRange(range) {
      if (isEditable(range)) snapshot.revealRange(toSnapshotRange(range));
    },
  };
}
