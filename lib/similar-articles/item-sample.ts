import { fetchHomeCategoryTitles } from "../api/category-info";
import type { Api } from "../api/client";
import { fetchItems } from "../api/entities";
import { fetchPageLengths } from "../api/page-lengths";
import { BATCH_SIZE } from "../api/query";
import { fetchSavedPage } from "../api/saved-page";
import { isDisambiguation } from "../api/schemas";
import { searchPages } from "../api/search";
import { fetchClaims, fetchPropertyClaims } from "../api/statements";
import { collectSettledResults } from "../base/settled-results";
import { type Item, type ItemId, isItemId } from "../wiki/items";
import { toLanguageCode } from "../wiki/languages";
import { getItemValues } from "../wiki/statements";
import { isArticleTitle } from "../wiki/titles";
import type { WikiConfig } from "../wiki/wiki-config";
import { parseArticleSummary } from "./article-summary";
import {
  type ArticleListing,
  mergeListings,
  searchCategories,
  searchSimilarListings,
  toArticleListings,
} from "./candidates";
import { fetchCategories, filterTopicalNames, getCategoryName } from "./categories";
import { selectSimilarArticles } from "./plan";
import { buildArticleSample } from "./sample";
import type { TextLimits } from "./texts";
import type { ArticleSample, Category } from "./types";

/** An outline needs only the common sections, so a small sample is sufficient. */
const TEXT_LIMITS: TextLimits = { maxBytes: 1_200_000, maxRequests: 1 };
/** With fewer candidates, items of the same type are searched too. */
const MIN_CANDIDATE_COUNT = 15;
export const HUMAN_ITEM_ID = "Q5";

export interface ItemSampleRequest {
  /** The title of the missing article. */
  title: string;
  item: Item;
  /** The edition whose article supplies the categories. */
  language?: string;
  /** Targets of the blue links adjacent to the red link. */
  neighbours: string[];
}

/** The home wiki's counterparts of the categories of the item's article in `language`. */
async function fetchHomeCategories(
  api: Api,
  wikiConfig: WikiConfig,
  { item, language }: ItemSampleRequest,
): Promise<Category[]> {
  const foreignTitle = language && item.articles[language];
  if (!foreignTitle) return [];
  const names = (await fetchHomeCategoryTitles(api, language, foreignTitle)).map(getCategoryName);
  return fetchCategories(api, wikiConfig, filterTopicalNames([...new Set(names)], wikiConfig));
}

/**
 * Keeps the `titles` whose item shares a P31 value with `item`: adjacent links in prose may have any type.
 */
async function fetchSameTypeListings(api: Api, titles: string[], item: ItemId): Promise<ArticleListing[]> {
  if (titles.length === 0) return [];
  const [pages, claims] = await Promise.all([
    fetchPageLengths(api, api.home, titles),
    fetchClaims(api, item),
  ]);
  const itemTypes = getItemValues(claims.P31);
  const sameTypePages = await Promise.all(
    pages.map(async (page) => {
      const pageItemId = page.pageprops?.wikibase_item;
      if (!pageItemId || isDisambiguation(page) || itemTypes.length === 0) return [];
      const claims = await fetchPropertyClaims(api, pageItemId, "P31");
      return getItemValues(claims.P31).some((type) => itemTypes.includes(type)) ? [page] : [];
    }),
  );
  return toArticleListings(sameTypePages.flat());
}

async function expandSeedListings(api: Api, seeds: ArticleListing[]): Promise<ArticleListing[]> {
  const similarListings = await searchSimilarListings(
    api,
    seeds.map(({ title }) => title),
  );
  return [...seeds, ...similarListings.slice(0, MIN_CANDIDATE_COUNT)];
}

/** Finds home articles whose item has the same P31 value as `item`; for a person, the same P106 value. */
async function searchByItemType(api: Api, item: ItemId, isOnlySource: boolean): Promise<ArticleListing[]> {
  const claims = await fetchClaims(api, item);
  const property = getItemValues(claims.P31).includes(HUMAN_ITEM_ID) && claims.P106 ? "P106" : "P31";
  const [value] = getItemValues(claims[property]);
  if (!value) return [];
  const searchTitles = async (query: string) => {
    const ids = (await searchPages(api, "wikidata", query, BATCH_SIZE)).titles.filter(isItemId);
    const items = await fetchItems(api, ids, { languages: [], wikis: [api.home], props: ["sitelinks"] });
    return [...items.values()].flatMap(({ articles }) => articles[api.home] ?? []);
  };
  const query = `haswbstatement:${property}=${value}`;
  const titles = await searchTitles(`${query} haslabel:${toLanguageCode(api.home)}`);
  // An item with a home article may have only a `mul` label, as taxa and asteroids do.
  if (isOnlySource && titles.length < MIN_CANDIDATE_COUNT)
    titles.push(...(await searchTitles(query)).filter((title) => !titles.includes(title)));
  return toArticleListings(await fetchPageLengths(api, api.home, titles));
}

/** Samples the articles that are similar to the unwritten article about `request.item`. */
export async function fetchItemArticleSample(
  api: Api,
  wikiConfig: WikiConfig,
  request: ItemSampleRequest,
): Promise<ArticleSample> {
  const { title, item } = request;
  const categoriesPromise = fetchHomeCategories(api, wikiConfig, request);
  const categorySearch = categoriesPromise.then(async (categories) =>
    mergeListings(await Promise.all(searchCategories(api, categories, []))),
  );
  const neighbourTitles = request.neighbours.filter((neighbour) => isArticleTitle(neighbour, wikiConfig));
  const sameTypeNeighbours = fetchSameTypeListings(api, neighbourTitles, item.id);
  // The article has no lead yet, so similarity uses the lead of the first neighbour.
  const neighbourWikitext = sameTypeNeighbours
    .then(async ([neighbour]) => neighbour && (await fetchSavedPage(api, neighbour.title)).lead)
    .catch(() => undefined);
  const searches = [categorySearch, sameTypeNeighbours.then((seeds) => expandSeedListings(api, seeds))];
  const { values } = await collectSettledResults(searches);
  const candidateCount = mergeListings(values).length;
  if (candidateCount < MIN_CANDIDATE_COUNT)
    searches.push(searchByItemType(api, item.id, candidateCount === 0));
  // `categorySearch` rejects with the same error, and the plan reports it.
  const categories = await categoriesPromise.catch(() => []);
  const neighbourSummary = parseArticleSummary(
    { title, wikitext: (await neighbourWikitext) ?? "" },
    wikiConfig,
  );
  const lead = `${item.descriptions[api.home] ?? ""} ${neighbourSummary.lead}`;
  const subject = { title, lead, categories: categories.map(({ name }) => name) };
  const plan = await selectSimilarArticles({ subject, categories, searches, limits: TEXT_LIMITS });
  return buildArticleSample(api, wikiConfig, plan);
}
