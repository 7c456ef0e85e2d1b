import type { CategoryGroup } from "./features";
import type { HeadingIndex, HeadingOccurrence } from "./heading-index";

const NEAREST_ARTICLE_COUNTS = [10, 20, 50];
const MAX_EXAMPLES = 3;
const MIN_GROUP_SIZE = 3;

/** `count` of `total` similar articles have the section. Only articles with body sections are counted. */
export interface SectionSupport {
  count: number;
  total: number;
  /** Set if `total` counts the sampled members of this category, not the most similar articles. */
  category?: string;
  /** The most similar articles that have the section, each with its spelling of the heading. */
  examples: { title: string; heading: string }[];
}

/** The Wilson score lower bound at z = 2, which ranks 14 of 20 above 3 of 4. */
function computeWilsonLowerBound(count: number, total: number): number {
  return (count + 2 - 2 * Math.sqrt((count * (total - count)) / total + 1)) / (total + 4);
}

/**
 * Selects the category or the set of most similar articles in which `occurrences` have the highest lower
 * bound.
 */
export function computeSectionSupport(
  occurrences: readonly HeadingOccurrence[],
  { articles }: HeadingIndex,
  groups: readonly CategoryGroup[],
): SectionSupport {
  const nearestGroups = [
    ...NEAREST_ARTICLE_COUNTS.filter((total) => total < articles.length),
    articles.length,
  ].map((total) => ({
    total,
    category: undefined,
    matches: occurrences.filter(({ articleIndex }) => articleIndex < total),
  }));
  const categoryGroups = groups
    .filter(({ members }) => members.size >= MIN_GROUP_SIZE)
    .map(({ category, members }) => ({
      total: members.size,
      category,
      matches: occurrences.filter(({ articleIndex }) => members.has(articleIndex)),
    }));
  const { total, category, matches } = [...categoryGroups, ...nearestGroups]
    .filter((group) => group.matches.length > 0)
    .reduce((a, b) =>
      computeWilsonLowerBound(b.matches.length, b.total) > computeWilsonLowerBound(a.matches.length, a.total)
        ? b
        : a,
    );
  const examples = matches.slice(0, MAX_EXAMPLES).map(({ articleIndex, section }) => ({
    title: articles[articleIndex]?.title ?? "",
    heading: section.text,
  }));
  return { count: matches.length, total, category, examples };
}
