import { isFramedFile } from "../../wikitext/files";
import { findProseRanges } from "../../wikitext/prose";
import { isRedirect } from "../../wikitext/redirect";
import { applyReplacements, findPatternSpans, findSpanAt, mergeSpans, type Span } from "../../wikitext/spans";
import type { Wikitext } from "../../wikitext/types";

/** Overwrites `spans` with `maskCharacter`, preserving all offsets. */
function maskSpans(text: string, spans: Span[], maskCharacter: string): string {
  return applyReplacements(
    text,
    mergeSpans(spans).map(({ start, end }) => ({ start, end, text: maskCharacter.repeat(end - start) })),
  );
}

/** Masks the constructs whose pipes do not delimit table cells or image options. */
function maskNestedPipes({ text, regions, links }: Wikitext, { includeFiles }: { includeFiles: boolean }) {
  const { template, ref, comment, literal } = regions;
  const maskedLinks = links.filter(({ kind }) => includeFiles || kind !== "file");
  return maskSpans(text, [template, ref, comment, literal, maskedLinks].flat(), "x");
}

/** Finds the delimiters and attributes of data cells, and whole header, caption and separator rows. */
function findTableMarkup(page: Wikitext): Span[] {
  const maskedText = page.regions.table.length > 0 ? maskNestedPipes(page, { includeFiles: true }) : "";
  return page.regions.table.flatMap((table) =>
    Array.from(maskedText.slice(table.start, table.end).matchAll(/^[ \t]*(?:\{\||[|!]).*/gm)).flatMap(
      (row) => {
        const start = table.start + row.index;
        if (/^\s*(?:\{\||!|\|[-+}])/.test(row[0])) return { start, end: start + row[0].length };
        return Array.from(row[0].matchAll(/(?:^\s*\||\|\|)(?:[^|]*\|(?!\|))?/g), ({ 0: markup, index }) => ({
          start: start + index,
          end: start + index + markup.length,
        }));
      },
    ),
  );
}

/** At least three words and no `=`, which excludes every image option. */
const CAPTION = /^\s*[^\s=]+\s+[^\s=]+\s[^=]+$/;

/** Finds the captions of framed images. The caption of a frameless image renders only as a tooltip. */
export function findCaptions(page: Wikitext): Span[] {
  const maskedText = page.regions.file.length > 0 ? maskNestedPipes(page, { includeFiles: false }) : "";
  return page.regions.file.flatMap(({ start, end }) => {
    const fileLink = maskedText.slice(start, end - 2);
    const captionOffset = fileLink.lastIndexOf("|") + 1;
    const isVisible =
      isFramedFile(fileLink, page.wikiConfig) &&
      CAPTION.test(fileLink.slice(captionOffset)) &&
      !fileLink.includes("[[", 2);
    return isVisible ? [{ start: start + captionOffset, end: end - 2 }] : [];
  });
}

/** Constructs that `findProseRanges` reports as prose but that must not get links. */
const NON_PROSE_PATTERNS = [
  // An external link whose URL comes from a template.
  /(?<!\[)\[\{\{[^\]\n]*/g,
  // An unclosed link.
  /\[\[[^[\]\n]*$/gm,
  // A bibliography entry: «Нариси. — Київ: Дніпро, 1990».
  /^[*#].*?\.(?:\s|&nbsp;)+[—–-] \p{Lu}[^—–\n]{1,80}, \d{4}(?:\.|[ \t\r]*$).*/gmu,
];

/** Finds running text, lists, table cells and `captions`. A range can contain `&nbsp;`. */
export function findLinkableRanges(page: Wikitext, captions: Span[]): Span[] {
  // A link in the redirect keyword would break the redirect, and the remaining text is not rendered.
  if (isRedirect(page)) return [];
  const nonProseSpans = NON_PROSE_PATTERNS.flatMap((pattern) => findPatternSpans(page.text, pattern));
  const maskedText = maskSpans(page.text, [...findTableMarkup(page), ...nonProseSpans], "}");
  const text = maskedText.replaceAll("&nbsp;", "\u00a0".repeat(6));
  const file = page.regions.file.map(({ start, end }) => ({
    start,
    end: findSpanAt(captions, end - 3)?.start ?? end,
  }));
  const links = page.links.filter(({ kind }) => kind !== "file");
  // `table` can be empty: wikitext table markup is masked, and HTML table tags are separate regions.
  return findProseRanges({ ...page, text, links, regions: { ...page.regions, table: [], file } });
}
