import type { NameToken } from "./parse-name";

/** Returns those of `patterns` that match one of `words`. */
export const findTerms = (patterns: RegExp[], words: NameToken[]) =>
  patterns.filter((pattern) => words.some(({ text }) => pattern.test(text)));

/** Whether both word lists match some of `patterns`, and no pattern matches both. */
export function hasOpposedTerms(patterns: RegExp[], wordsA: NameToken[], wordsB: NameToken[]): boolean {
  const [termsA, termsB] = [findTerms(patterns, wordsA), findTerms(patterns, wordsB)];
  return termsA.length > 0 && termsB.length > 0 && !termsA.some((pattern) => termsB.includes(pattern));
}
