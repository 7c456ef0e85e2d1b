import type { CategoryPage } from "../../api/category-links";

/** Link title → the page that it leads to. */
export type TargetIndex = Map<string, string>;

/** Indexes `pages` by their titles and by the redirects to them. */
export function buildTargetIndex(pages: readonly CategoryPage[]): TargetIndex {
  return new Map([
    ...pages.map(({ title }) => [title, title] as const),
    // These entries come last, so that a redirect that is itself in `pages` resolves to its target.
    ...pages.flatMap(({ title, redirectTitles }) => redirectTitles.map((from) => [from, title] as const)),
  ]);
}

/** The distinct pages of `index` that `linkTitles` lead to, except `sourceTitle` itself. */
export function resolveLinks(
  index: TargetIndex,
  sourceTitle: string,
  linkTitles: readonly string[],
): string[] {
  const targets = new Set(linkTitles.flatMap((title) => index.get(title) ?? []));
  targets.delete(sourceTitle);
  return [...targets];
}
