import { getOrInsert } from "../../base/collections";
import type { ScoringContext } from "./scoring-context";

/**
 * Creates a function that returns the maximum Connectivity Ratio from the corpus to a category of `title`:
 * the fraction of corpus pages that link to another member of that category.
 */
export function createCategoryRelationScorer({
  hintData,
  getBacklinks,
}: ScoringContext): (title: string) => number {
  /** Category → page index → the number of members that the page links to. */
  const linkCountsByCategory = new Map<string, Map<number, number>>();
  for (const [title, target] of hintData.targets) {
    if (target?.title !== title) continue;
    for (const category of target.categories) {
      const linkCounts = getOrInsert(linkCountsByCategory, category, () => new Map());
      for (const pageIndex of getBacklinks(title))
        linkCounts.set(pageIndex, (linkCounts.get(pageIndex) ?? 0) + 1);
    }
  }
  return (title) => {
    const ratios = (hintData.targets.get(title)?.categories ?? []).map((category) => {
      const linkCounts = linkCountsByCategory.get(category) ?? new Map();
      const pagesLinkingOnlyTitle = [...getBacklinks(title)].filter(
        (pageIndex) => linkCounts.get(pageIndex) === 1,
      );
      return (linkCounts.size - pagesLinkingOnlyTitle.length) / Math.max(1, hintData.corpus.pages.length);
    });
    return Math.max(0, ...ratios);
  };
}
