import type { Api } from "../api/client";
import { searchPageLengths } from "../api/page-lengths";
import { isDisambiguation, type WikiPage } from "../api/schemas";
import { buildKeywordQuery, buildMoreLikeQuery } from "../api/search";
import { interleaveLists } from "../base/collections";
import type { Category } from "./types";

/** A candidate for the sample. `length`, in bytes, is the cost of fetching its wikitext. */
export interface ArticleListing {
  title: string;
  length: number;
}

const DEFAULT_SEARCH_LIMIT = 250;
/** The API's maximum, for searches in which most results may be stubs. */
const MAX_SEARCH_LIMIT = 500;
/** Five in six pages of this length have body sections; under a third of it, one in five. */
const MIN_NON_STUB_BYTES = 3000;
/** CirrusSearch accepts 100. */
const MAX_QUERY_CATEGORIES = 60;
/** The parents of a category with fewer articles are searched too. */
const SMALL_CATEGORY_SIZE = 10;
/** With fewer candidates, a follow-up search runs. */
const MIN_CANDIDATE_COUNT = 100;
const MAX_MEMBER_SEEDS = 5;

export function toArticleListings(pages: readonly WikiPage[]): ArticleListing[] {
  return pages
    .filter((page) => !page.redirect && !isDisambiguation(page))
    .sort((a, b) => (a.index ?? 0) - (b.index ?? 0))
    .flatMap(({ title, length }) => (length ? [{ title, length }] : []));
}

/** Returns the articles that match `query`, in rank order. */
export async function searchListings(
  api: Api,
  query: string,
  limit = DEFAULT_SEARCH_LIMIT,
): Promise<ArticleListing[]> {
  return toArticleListings(await searchPageLengths(api, api.home, query, limit));
}

/** Runs a `morelike:` search for the saved pages `seedTitles`. Makes no request if there are none. */
export async function searchSimilarListings(
  api: Api,
  seedTitles: readonly string[],
  limit?: number,
): Promise<ArticleListing[]> {
  return seedTitles.length > 0 ? searchListings(api, buildMoreLikeQuery(seedTitles), limit) : [];
}

/** Matches the members of any of `names`, ranked by similarity to `seedTitles` if there are any. */
function buildCategoryQuery(names: string[], seedTitles: readonly string[] = []): string {
  const incategory = [...new Set(names)].slice(0, MAX_QUERY_CATEGORIES);
  return buildKeywordQuery({ morelikethis: seedTitles, incategory });
}

export function getSmallCategoryParents(categories: readonly Category[]): string[] {
  return categories.filter(({ size }) => size < SMALL_CATEGORY_SIZE).flatMap(({ parents }) => parents);
}

/** Returns the longest prefix of `categoriesBySize` whose members fit in one search response. */
function selectSmallestCategories(categoriesBySize: readonly Category[]) {
  const names: string[] = [];
  let articleCount = 0;
  for (const { name, size } of categoriesBySize) {
    if (articleCount + size > DEFAULT_SEARCH_LIMIT) break;
    names.push(name);
    articleCount += size;
  }
  return { names, articleCount };
}

/**
 * Starts up to three searches. The first ranks the members of all `categories`, and of the parents of small
 * ones, by similarity to `seedTitles`. The second lists the smallest categories completely. The third runs
 * after them if those have fewer than `MIN_CANDIDATE_COUNT` members.
 */
export function searchCategories(
  api: Api,
  categories: readonly Category[],
  seedTitles: readonly string[],
): Promise<ArticleListing[]>[] {
  const categoriesBySize = categories.filter(({ size }) => size > 0).sort((a, b) => a.size - b.size);
  const allNames = [...categoriesBySize.map(({ name }) => name), ...getSmallCategoryParents(categories)];
  if (allNames.length === 0) return [];
  const { names: smallestNames, articleCount } = selectSmallestCategories(categoriesBySize);
  const searches = [searchListings(api, buildCategoryQuery(allNames, seedTitles), MAX_SEARCH_LIMIT)];
  if (articleCount > 0) searches.push(searchListings(api, buildCategoryQuery(smallestNames)));
  if (articleCount >= MIN_CANDIDATE_COUNT || seedTitles.length === 0) return searches;

  const followUpSearch = Promise.all(searches).then(([rankedListings = [], members = []]) => {
    const memberTitles = members.map(({ title }) => title).filter((title) => !seedTitles.includes(title));
    if (memberTitles.length > 0) {
      // A stub's distinctive terms are proper names; other members add the terms of its subject type.
      const rankedTitles = rankedListings
        .map(({ title }) => title)
        .filter((title) => memberTitles.includes(title));
      const memberSeeds = [...new Set([...rankedTitles, ...memberTitles])].slice(0, MAX_MEMBER_SEEDS);
      return searchSimilarListings(api, [...seedTitles, ...memberSeeds], MAX_SEARCH_LIMIT);
    }
    // `morelikethis:` may match nothing for a very short text, so list the members unranked.
    if (rankedListings.length >= MIN_CANDIDATE_COUNT) return [];
    return searchListings(api, buildCategoryQuery(allNames), MAX_SEARCH_LIMIT);
  });
  return [...searches, followUpSearch];
}

export function mergeListings(lists: readonly ArticleListing[][]): ArticleListing[] {
  return interleaveLists(lists, ({ title }) => title);
}

/** Lowers the rank of short pages, which count towards the batch size but seldom have sections. */
export function demoteShortArticles(listings: readonly ArticleListing[]): ArticleListing[] {
  return listings
    .map((listing, rank) => ({
      listing,
      cost: (rank + 5) * Math.max(1, MIN_NON_STUB_BYTES / listing.length) ** 1.5,
    }))
    .sort((a, b) => a.cost - b.cost)
    .map(({ listing }) => listing);
}
