import { runChunked, yieldToMainThread } from "../../base/yielding";
import { normalizeTitle } from "../../wiki/titles";
import type { WikiConfig } from "../../wiki/wiki-config";
import { findInterlanguageTemplates } from "../../wikitext/interlanguage";
import { assertLengthWithinLimit } from "../../wikitext/limits";
import { scanWikitextInSteps } from "../../wikitext/scan";
import { findSpanAt, type Span } from "../../wikitext/spans";
import type { Wikitext } from "../../wikitext/types";
import { isPartOfWord } from "../../wikitext/word-boundary";
import { findBoldSpans, findItalicSpans, findQuotations, isPartOfCode } from "./inline-spans";
import { findCaptions, findLinkableRanges } from "./linkable-ranges";
import { MAX_PHRASE_WORDS, type Token, type TokenTable, WORD_PATTERN } from "./token-table";

export interface TextToken extends Span, Omit<Token, "count"> {
  /** Only spaces, or the period of an initial, separate it from the previous word. */
  isJoined: boolean;
  isSentenceStart: boolean;
  isInListOrTable: boolean;
  isInCaption: boolean;
  isItalic: boolean;
  /** The paragraph, list item or table row. Words of one line share the object, so `===` compares lines. */
  line: Span;
  /** The content of the enclosing quotation marks, from its first word character to its last. */
  quotation?: Span;
}

export interface TokenizedText {
  page: Wikitext;
  captions: Span[];
  /** The words that can become part of a link, in text order. */
  words: TextToken[];
  /** The titles of existing links and interlanguage templates. Redirects are not resolved. */
  linkedTitles: Set<string>;
  /** The offset of the first heading. */
  leadEnd: number;
}

const SPACES = /^(?:[ \t\u00a0\u2009\u202f]|&nbsp;)+$/;
const MAX_GAP_LENGTH = 400;

function isJoiningGap(gap: string, previousWord: TextToken): boolean {
  if (gap === " " || SPACES.test(gap)) return true;
  const isInitial = previousWord.isCapitalized && previousWord.form.length <= 2;
  return isInitial && gap[0] === "." && SPACES.test(gap.slice(1));
}

export function findLineAt(text: string, offset: number): Span {
  const lineEnd = text.indexOf("\n", offset);
  return { start: text.lastIndexOf("\n", offset) + 1, end: lineEnd < 0 ? text.length : lineEnd };
}

function trimPunctuation(text: string, span: Span): Span {
  const isWordCharacter = (offset: number) => /[\p{L}\p{N}\p{M}+]/u.test(text[offset] ?? "");
  let { start, end } = span;
  while (start < end && !isWordCharacter(start)) start++;
  while (start < end && !isWordCharacter(end - 1)) end--;
  return { start, end };
}

async function extractWords(page: Wikitext, captions: Span[], tokenTable: TokenTable): Promise<TextToken[]> {
  const { text } = page;
  const ranges = findLinkableRanges(page, captions);
  await yieldToMainThread();
  const quotations = findQuotations(page).map((span) => trimPunctuation(text, span));
  await yieldToMainThread();
  const boldSpans = findBoldSpans(text);
  const italicSpans = findItalicSpans(text);
  const words: TextToken[] = [];
  let line = { start: 0, end: -1 };
  for (const range of ranges) {
    const rangeText = text.slice(range.start, range.end).replaceAll("&nbsp;", " ".repeat(6));
    for (const { 0: spelling, index } of rangeText.matchAll(WORD_PATTERN)) {
      if (words.length % 200 === 0) await yieldToMainThread();
      const start = range.start + index;
      const end = start + spelling.length;
      const span = { start, end };
      if (
        findSpanAt(boldSpans, start) ||
        isPartOfWord(text, span, page.wikiConfig) ||
        isPartOfCode(text, span)
      )
        continue;
      const isLineStart = start > line.end;
      if (isLineStart) line = findLineAt(text, start);
      const previousWord = words.at(-1);
      const gap = text.slice(Math.max(previousWord?.end ?? 0, start - MAX_GAP_LENGTH), start);
      const { form, stemId, isCapitalized } = tokenTable.getToken(spelling);
      const isJoined = previousWord !== undefined && isJoiningGap(gap, previousWord);
      words.push({
        start,
        end,
        form,
        stemId,
        isCapitalized,
        isJoined,
        isSentenceStart: isLineStart || (!isJoined && /^[»")']*[.!?]|[.!?|]\s*$/.test(gap)),
        isInListOrTable: /[*#|]/.test(text[line.start] ?? ""),
        isInCaption: findSpanAt(captions, start) !== undefined,
        isItalic: findSpanAt(italicSpans, start) !== undefined,
        line,
        quotation: findSpanAt(quotations, start),
      });
    }
  }
  return words;
}

export async function tokenizeText(
  text: string,
  wikiConfig: WikiConfig,
  tokenTable: TokenTable,
): Promise<TokenizedText> {
  assertLengthWithinLimit(text);
  await yieldToMainThread();
  const page = await runChunked(scanWikitextInSteps(text, wikiConfig));
  await yieldToMainThread();
  const linkedTitles = new Set([
    ...page.links.filter(({ kind, title }) => kind === "article" && title).map(({ title }) => title),
    ...findInterlanguageTemplates(page).map(({ title }) => normalizeTitle(title)),
  ]);
  const captions = findCaptions(page);
  await yieldToMainThread();
  const words = await extractWords(page, captions, tokenTable);
  return { page, captions, words, linkedTitles, leadEnd: page.headings[0]?.start ?? text.length };
}

/** Returns the maximum word count of a phrase that starts at `firstIndex`. */
export function getMaxPhraseLength(words: readonly TextToken[], firstIndex: number): number {
  let length = 1;
  while (length < MAX_PHRASE_WORDS && words[firstIndex + length]?.isJoined) length++;
  return length;
}

/** Whether `word` is capitalized elsewhere than at the start of a sentence. */
export function isProperNoun(word?: Pick<TextToken, "isCapitalized" | "isSentenceStart">): boolean {
  return Boolean(word?.isCapitalized && !word.isSentenceStart);
}

/** Whether the phrase is inside a longer quotation. A phrase that fills the marks is a name: «Кобзар». */
export function isQuoted(firstWord: TextToken, lastWord: TextToken): boolean {
  const { quotation } = firstWord;
  return quotation !== undefined && (firstWord.start > quotation.start || lastWord.end < quotation.end);
}
