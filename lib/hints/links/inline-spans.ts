import { findPatternSpans, findSpanAt, mergeSpans, type Span } from "../../wikitext/spans";
import type { Wikitext } from "../../wikitext/types";

/** Opening mark → the marks that close it. */
const CLOSING_MARKS: Record<string, string> = { "«": "»", "„": "“”", "“": "”", '"': '"' };
const CLOSING_GUILLEMET = /(?:[^«»\n]|\n(?!=)){0,3000}»/y;

/** Whether the next guillemet after `offset` is a closing one in the same section. */
function hasClosingGuillemet(text: string, offset: number): boolean {
  CLOSING_GUILLEMET.lastIndex = offset;
  return CLOSING_GUILLEMET.test(text);
}

/** Finds the content of the outermost quotation marks. An unclosed quotation ends with its paragraph. */
export function findQuotations({ text, regions }: Wikitext): Span[] {
  const { template, ref, markup, comment, literal } = regions;
  const ignoredSpans = mergeSpans([template, ref, markup, comment, literal].flat());
  const quotations: Span[] = [];
  const closingMarkStack: string[] = [];
  let start = 0;
  for (const { 0: mark, index } of `${text}\n`.matchAll(/[«»„“”"\n]/g)) {
    const isLineEnd = mark === "\n";
    if (isLineEnd && closingMarkStack.length === 0) continue;
    if (isLineEnd && closingMarkStack[0] === "»" && hasClosingGuillemet(text, index)) continue;
    if (findSpanAt(ignoredSpans, index)) continue;
    if (isLineEnd || closingMarkStack.at(-1)?.includes(mark)) {
      closingMarkStack.length = isLineEnd ? 0 : closingMarkStack.length - 1;
      if (closingMarkStack.length === 0) quotations.push({ start, end: index });
      continue;
    }
    const closingMarks = CLOSING_MARKS[mark];
    // A straight mark after a letter or digit is a unit symbol (inch, arcsecond) or unpaired.
    if (!closingMarks || (mark === '"' && /[\p{L}\p{N}.,]/u.test(text[index - 1] ?? ""))) continue;
    if (closingMarkStack.push(closingMarks) === 1) start = index + 1;
  }
  return quotations;
}

/** Bold text gets no links: it is the article's subject or a term that the article defines. */
export function findBoldSpans(text: string): Span[] {
  return findPatternSpans(text, /'''.{1,200}?'''/g);
}

export function findItalicSpans(text: string): Span[] {
  return findPatternSpans(text, /(?<!')''(?!').{1,200}?''/g);
}

/** Whether the span is inside a URL, file name, identifier or attribute: `google.com`, `align=center`. */
export function isPartOfCode(text: string, { start, end }: Span): boolean {
  if (!/\w/.test(text[start] ?? "")) return false;
  const precedingText = text.slice(Math.max(0, start - 2), start);
  return (
    /^(?:[_=@#]|\.(?:[a-z\d]|[A-Z]{2}))/.test(text.slice(end, end + 3)) ||
    /(?:[_@=]|=["'])$/.test(precedingText) ||
    (/^[\w\s]\.$/.test(precedingText) && !/^[A-Z][a-z]/.test(text.slice(start, start + 2)))
  );
}
