import { expandInlineTemplates } from "./inline-templates";
import { extractPlainText } from "./plain-text";
import { scanWikitext } from "./scan";
import { findSpanAt, type Span } from "./spans";
import type { Wikitext } from "./types";

/** The visible text of a sentence before and after a phrase. */
export interface Sentence {
  before: string;
  after: string;
}

const WINDOW_LENGTH = 1500;
const MAX_CONTEXT_LENGTH = 110;
const PLACEHOLDER = "\ue000";
/**
 * A period after an initial or an abbreviation does not end a sentence. Directly before `PLACEHOLDER`, an
 * abbreviation may have 3 letters, and so may one before a number.
 */
const SENTENCE_END =
  /(?<=(?:[^\s.]{3}|[)»\ue000])[.!?…])(?!(?<=\s\p{Ll}{3}\.)\s\ue000)\s+(?=[\p{Lu}«\ue000])|(?<=(?:[^\s.(]{4}|[)»\ue000])[.!?…])\s+(?=\d)|\n/u;

/** `bounds` is the caption or template parameter that contains the span, if there is one. */
export function extractSentence(page: Wikitext, { start, end }: Span, bounds?: Span): Sentence {
  const { text, regions, wikiConfig } = page;
  // The window must not start or end inside a reference or a template.
  const findRegionAt = (offset: number) =>
    [regions.template, regions.ref, regions.comment, regions.file]
      .flatMap((spans) => findSpanAt(spans, offset) ?? [])
      .sort((a, b) => a.start - b.start)[0];
  const windowStart = Math.max(bounds?.start ?? 0, start - WINDOW_LENGTH);
  const windowEnd = Math.min(bounds?.end ?? text.length, end + WINDOW_LENGTH);
  const sliceStart =
    bounds || windowStart === 0 ? windowStart : (findRegionAt(windowStart)?.end ?? windowStart);
  const sliceEnd = bounds ? windowEnd : (findRegionAt(windowEnd)?.start ?? windowEnd);
  const markedText = markPhrase(text.slice(sliceStart, start), text.slice(end, sliceEnd));
  return findMarkedSentence(extractPlainText(expandInlineTemplates(scanWikitext(markedText, wikiConfig))));
}

/** Like `extractSentence`, for the plain text on both sides of a phrase. */
export function trimToSentence(before: string, after: string): Sentence {
  return findMarkedSentence(markPhrase(before, after));
}

function markPhrase(before: string, after: string): string {
  return before.replaceAll(PLACEHOLDER, "") + PLACEHOLDER + after;
}

function findMarkedSentence(plainText: string): Sentence {
  const sentences = plainText.split(SENTENCE_END);
  const sentence = sentences.find((candidate) => candidate.includes(PLACEHOLDER)) ?? "";
  // Remove the separators and parentheses around templates whose output is unknown.
  const [before = "", after = ""] = sentence
    .replace(/\s+/g, " ")
    .replace(/ ?\([ ,;]*\)|(?<=\()[ ,;]+|(?<=[,;])(?: [,;])+/g, "")
    .replace(/[,;] ?\)/g, ")")
    .trim()
    .split(PLACEHOLDER);
  return {
    before:
      before.length > MAX_CONTEXT_LENGTH ? before.slice(-MAX_CONTEXT_LENGTH).replace(/^\S*\s/, "…") : before,
    after:
      after.length > MAX_CONTEXT_LENGTH ? after.slice(0, MAX_CONTEXT_LENGTH).replace(/\s\S*$/, "…") : after,
  };
}
