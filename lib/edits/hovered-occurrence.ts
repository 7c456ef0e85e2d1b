import { toComparisonKey } from "../wikis/text-folding";
import type { AnchorPosition } from "./anchor-position";
import type { Occurrence } from "./occurrences";

function splitIntoWords(text: string): string[] {
  return toComparisonKey(text).match(/[\p{L}\p{N}]+/gu) ?? [];
}

function countCommonPrefix(first: string[], second: string[]): number {
  const mismatchIndex = first.findIndex((word, index) => word !== second[index]);
  return mismatchIndex < 0 ? first.length : mismatchIndex;
}

function isFirstWordDifferent([first]: string[], [second]: string[]): boolean {
  return first !== undefined && second !== undefined && first !== second;
}

/**
 * The occurrence that was rendered at `position`, or undefined if that is ambiguous. Adjacent words decide,
 * because templates add and reorder links and the page may have changed since it was rendered.
 */
export function findHoveredOccurrence(
  occurrences: readonly Occurrence[],
  position: AnchorPosition,
  revision: number,
): Occurrence | undefined {
  const wordsBefore = splitIntoWords(position.before).reverse();
  const wordsAfter = splitIntoWords(position.after);
  const candidates = occurrences.filter(({ title }) => title === position.title);
  const scores = candidates.map(({ sentence }) => {
    const before = splitIntoWords(sentence.before).reverse();
    const after = splitIntoWords(sentence.after);
    // The hovered link may be absent from the wikitext, so a match on one side does not outweigh a mismatch.
    if (isFirstWordDifferent(before, wordsBefore) || isFirstWordDifferent(after, wordsAfter)) return 0;
    return countCommonPrefix(before, wordsBefore) + countCommonPrefix(after, wordsAfter);
  });
  const bestScore = scores.reduce((maxScore, score) => Math.max(maxScore, score), 0);
  const bestCandidates = candidates.filter((_, index) => scores[index] === bestScore);
  if (bestScore > 0 && bestCandidates.length === 1) return bestCandidates[0];
  const isIndexValid = revision === position.revision && candidates.length === position.count;
  return isIndexValid && scores[position.index] === bestScore ? candidates[position.index] : undefined;
}
