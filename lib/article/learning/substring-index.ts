import { getOrInsert } from "../../base/collections";

/** Long enough to tell links apart, which all start with two brackets. */
const PREFIX_LENGTH = 5;

/**
 * Returns a function that finds every occurrence of each non-empty string of `patterns` in a text, ordered by pattern
 * and then by offset. It compares only the patterns that share a prefix with the text at an offset.
 */
export function createSubstringFinder(patterns: Iterable<string>) {
  const entriesByPrefix = new Map<string, { pattern: string; rank: number }[]>();
  for (const [rank, pattern] of [...patterns].entries())
    getOrInsert(entriesByPrefix, pattern.slice(0, PREFIX_LENGTH), () => []).push({ pattern, rank });
  return (text: string): { pattern: string; start: number }[] => {
    const occurrences = [];
    for (let start = 0; start < text.length; start++)
      for (let end = start + 1; end <= Math.min(start + PREFIX_LENGTH, text.length); end++)
        for (const { pattern, rank } of entriesByPrefix.get(text.slice(start, end)) ?? [])
          if (text.startsWith(pattern, start)) occurrences.push({ pattern, rank, start });
    return occurrences.sort((a, b) => a.rank - b.rank);
  };
}
