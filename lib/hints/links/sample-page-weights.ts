import type { Phrase } from "./phrases";
import type { ScoringContext } from "./scoring-context";

/** Weightings of the corpus pages. Each array is indexed by page index. */
export interface SamplePageWeights {
  /** The squared `searchSimilarity`. */
  searchRank: number[];
  /** The overlap of the page's links with the text's probable links, scaled to a maximum of 1. */
  linkOverlap: number[];
  /** The page's actual links on the text's phrases divided by the expected number; 1 for an average page. */
  linkPropensity: number[];
}

/** Added to `linkCount`, so that a page with very few links cannot get the highest `linkOverlap`. */
const LINK_COUNT_SMOOTHING = 10;

function addToPages(sums: number[], pageIndexes: Iterable<number>, value: number): void {
  for (const pageIndex of pageIndexes) sums[pageIndex] = (sums[pageIndex] ?? 0) + value;
}

/** `linkPriors` maps each target in the text to the highest link prior of its phrases. */
export function computeSamplePageWeights(
  phrases: Phrase[],
  linkPriors: Map<string, number>,
  { hintData, getBacklinks }: ScoringContext,
): SamplePageWeights {
  const { pages } = hintData.corpus;
  const createZeros = () => pages.map(() => 0);
  const [actualCounts, expectedCounts, sharedPriors] = [createZeros(), createZeros(), createZeros()];
  const phrasesByKey = new Map(phrases.map((phrase) => [phrase.key, phrase]));
  for (const { mentioningPages, linkingPages } of phrasesByKey.values()) {
    addToPages(actualCounts, linkingPages, 1);
    if (linkingPages.length > 0)
      addToPages(expectedCounts, mentioningPages, linkingPages.length / mentioningPages.length);
  }
  for (const [title, linkPrior] of linkPriors) addToPages(sharedPriors, getBacklinks(title), linkPrior);
  const overlaps = pages.map(
    ({ linkCount }, i) => (sharedPriors[i] ?? 0) ** 2 / (linkCount + LINK_COUNT_SMOOTHING),
  );
  const maxOverlap = Math.max(...overlaps) || 1;
  return {
    searchRank: pages.map(({ title }) => (hintData.searchSimilarity.get(title) ?? 0) ** 2),
    linkOverlap: overlaps.map((overlap) => overlap / maxOverlap),
    linkPropensity: actualCounts.map((count, i) => (count + 1) / ((expectedCounts[i] ?? 0) + 1)),
  };
}

export function sumPageWeights(pageIndexes: Iterable<number>, weights: number[]): number {
  let sum = 0;
  for (const pageIndex of pageIndexes) sum += weights[pageIndex] ?? 0;
  return sum;
}
