import type { LinkTargets, TargetArticle } from "../../api/link-targets";
import { addTitles, type Corpus, createCorpus } from "./corpus";
import type { LinkLocale } from "./link-locale";
import type { ListedSense } from "./listed-senses";

/** The fetched data for one article. Scoring reads only this and makes no request. */
export interface LinkHintData {
  title: string;
  locale: LinkLocale;
  corpus: Corpus;
  targets: LinkTargets;
  /** Title of a `morelike:` search result → a score from 1 (the first result) down to 0. */
  searchSimilarity: Map<string, number>;
  /** The articles that link to `title`. */
  backlinkTitles: Set<string>;
  /** The home titles of the counterpart's links. Empty if the article has no counterpart. */
  counterpartLinks: Set<string>;
  /** Title of a disambiguation page → its entries. */
  listedSenses: Map<string, ListedSense[]>;
  /** The fraction of the words of `selectProbeWords` that are titles; 1 until it is measured. */
  titleDensity: number;
  /** `corpus` has only the first batch of the sample. */
  isEarly?: boolean;
}

export function createLinkHintData(title: string, locale: LinkLocale): LinkHintData {
  return {
    title,
    locale,
    corpus: createCorpus(locale),
    targets: new Map(),
    searchSimilarity: new Map(),
    backlinkTitles: new Set(),
    counterpartLinks: new Set(),
    listedSenses: new Map(),
    titleDensity: 1,
  };
}

/** Adds the `morelike:` results `listings`, which are in rank order. */
export async function addSearchResults(
  { searchSimilarity, corpus }: LinkHintData,
  listings: readonly { title: string }[],
): Promise<void> {
  for (const [rank, { title }] of listings.entries())
    searchSimilarity.set(title, 1 - Math.log1p(rank) / Math.log(500));
  await addTitles(corpus, searchSimilarity.keys());
}

/** Returns the redirect target of `title`, or `title` if it is no redirect or has not been fetched. */
export function resolveRedirect({ targets }: LinkHintData, title: string): string {
  return targets.get(title)?.title ?? title;
}

/** False if `title` is known to be missing or a disambiguation page; true if it has not been fetched. */
export function isLinkable({ targets }: LinkHintData, title: string): boolean {
  const target = targets.get(title);
  return target !== null && !target?.isDisambiguation;
}

/** Returns the titles of the search results and corpus pages. */
export function getLoadedTitles({ searchSimilarity, corpus }: LinkHintData): string[] {
  return [...searchSimilarity.keys(), ...corpus.pages.map(({ title }) => title)];
}

/**
 * Returns `hintData` with the search results and corpus pages added to `targets`. They are neither redirects
 * nor disambiguation pages, so they can be offered without a lookup that would disclose unsaved text.
 */
export function addLoadedTargets(hintData: LinkHintData): LinkHintData {
  const loadedTargets = getLoadedTitles(hintData).map((title): [string, TargetArticle] => [
    title,
    { title, isDisambiguation: false, categories: [] },
  ]);
  return { ...hintData, targets: new Map([...loadedTargets, ...hintData.targets]) };
}
