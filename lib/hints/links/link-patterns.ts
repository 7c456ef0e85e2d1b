import { getOrInsert } from "../../base/collections";
import { yieldToMainThread } from "../../base/yielding";
import type { Span } from "../../wikitext/spans";
import type { Mention } from "./phrases";
import { findLineAt, type TextToken, type TokenizedText } from "./tokenized-text";

/** How the text around a mention resembles the text around the existing links. */
export interface LinkPatterns {
  countLineLinks(line: Span): number;
  /** Returns the fraction of links among the links and words that follow the same `CONTEXT_LENGTH` characters. */
  getLeftContextRate(mention: Mention): number;
  getRightContextRate(mention: Mention): number;
}

const CONTEXT_LENGTH = 3;

export async function analyzeLinkPatterns(
  { words, page: { text } }: TokenizedText,
  links: Span[],
): Promise<LinkPatterns> {
  const lineCounts = new Map<number, number>();
  let line = { start: 0, end: -1 };
  for (const { start } of links) {
    if (start > line.end || start < line.start) line = findLineAt(text, start);
    lineCounts.set(line.start, (lineCounts.get(line.start) ?? 0) + 1);
  }
  async function createRateGetter(getKey: (span: Span) => string) {
    await yieldToMainThread();
    const counts = new Map<string, { linkCount: number; wordCount: number }>();
    const getCounts = (span: Span) =>
      getOrInsert(counts, getKey(span), () => ({ linkCount: 0, wordCount: 0 }));
    for (const link of links) getCounts(link).linkCount++;
    for (const word of words) getCounts(word).wordCount++;
    return ({ firstIndex, lastIndex }: Mention) => {
      const { linkCount, wordCount } = getCounts({
        start: (words[firstIndex] as TextToken).start,
        end: (words[lastIndex] as TextToken).end,
      });
      return linkCount / (linkCount + wordCount + 1);
    };
  }
  return {
    countLineLinks: ({ start }) => lineCounts.get(start) ?? 0,
    getLeftContextRate: await createRateGetter(({ start }) =>
      text.slice(Math.max(0, start - CONTEXT_LENGTH), start),
    ),
    getRightContextRate: await createRateGetter(({ end }) => text.slice(end, end + CONTEXT_LENGTH)),
  };
}
