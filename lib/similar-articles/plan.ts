import type { Api } from "../api/client";
import type { SavedPage } from "../api/saved-page";
import type { MistokError } from "../base/errors";
import { collectSettledResults } from "../base/settled-results";
import { yieldToMainThread } from "../base/yielding";
import { isArticleTitle } from "../wiki/titles";
import type { WikiConfig } from "../wiki/wiki-config";
import { isMaintenanceCategory } from "../wikis/maintenance-categories";
import { scanWikitext } from "../wikitext/scan";
import { parseArticleSummary } from "./article-summary";
import {
  type ArticleListing,
  demoteShortArticles,
  mergeListings,
  searchCategories,
  searchSimilarListings,
} from "./candidates";
import { fetchCategories, filterTopicalNames } from "./categories";
import { type FirstBatch, restrictFirstBatch } from "./first-batch";
import { INITIAL_REQUEST_COUNT, startInitialRequests } from "./initial-requests";
import { planBatches, selectListings, type TextLimits } from "./texts";
import type { ArticleSummary, Category } from "./types";

/** Prose compresses at least 2.6 times, which keeps a sample and its searches under 1 MB transferred. */
const MAX_WIKITEXT_BYTES = 2_200_000;
/** The request budget of one article with an empty cache, including its counterparts. */
export const MAX_REQUESTS = 12;
export const MAX_COUNTERPARTS = 2;
const MAX_BATCHES = 7;
const MAX_SEEDS = 5;
const MAX_SEED_SCAN_CHARACTERS = 20_000;

export interface ArticleSampleRequest {
  title: string;
  /** Unsaved wikitext. */
  draft?: string;
}

interface CandidateSources {
  subject: ArticleSummary;
  categories: Category[];
  /** Searches that have already started. */
  searches: Promise<ArticleListing[]>[];
  limits: TextLimits;
  firstBatch?: FirstBatch;
}

export interface ArticleSamplePlan {
  subject: ArticleSummary;
  categories: Category[];
  /** All candidates, interleaved by search rank. */
  listings: ArticleListing[];
  /** The part of the sample that is already requested. */
  firstBatch?: FirstBatch;
  /** The other titles to fetch, one batch per request. */
  batches: string[][];
  /** The error of the first search that failed. */
  error?: MistokError;
}

export type PageSamplePlan = ArticleSamplePlan & Pick<SavedPage, "counterparts" | "itemId">;

/** Merges the results of `searches` and selects the candidates that fit `limits`. Every sample is planned here. */
export async function selectSimilarArticles({
  subject,
  categories,
  searches,
  limits,
  firstBatch,
}: CandidateSources): Promise<ArticleSamplePlan> {
  const { values, error } = await collectSettledResults(searches);
  const listings = mergeListings(values).filter(({ title }) => title !== subject.title);
  const selectedListings = selectListings(demoteShortArticles(listings), limits);
  return {
    subject,
    categories,
    listings,
    firstBatch: firstBatch && restrictFirstBatch(firstBatch, selectedListings),
    batches: planBatches(selectedListings, limits.maxRequests, firstBatch?.titles),
    error,
  };
}

/** `morelike:` accepts only saved pages, so the first link targets in `draft` represent a new page. */
function extractSeedTitles(draft: string, wikiConfig: WikiConfig): string[] {
  const titles = scanWikitext(draft.slice(0, MAX_SEED_SCAN_CHARACTERS), wikiConfig)
    .links.filter(({ kind, title }) => kind === "article" && isArticleTitle(title, wikiConfig))
    .map(({ title }) => title)
    .filter((title) => !/^\d/.test(title));
  return [...new Set(titles)].slice(0, MAX_SEEDS);
}

/**
 * Plans the sample for the article `title`. `draft` is used only if the saved page is missing or has no topical
 * category, so that section hints and link hints make identical requests and share the cached responses.
 * `onFirstBatch` receives the plan of the first batch alone, if there is one, before the other searches end.
 */
export async function planArticleSample(
  api: Api,
  wikiConfig: WikiConfig,
  { title, draft = "" }: ArticleSampleRequest,
  onFirstBatch?: (plan: PageSamplePlan) => void,
): Promise<PageSamplePlan & { spareRequestCount: number }> {
  const isTopical = ({ name }: Category) => !isMaintenanceCategory(name, wikiConfig);
  const parseSummary = (wikitext: string) => parseArticleSummary({ title, wikitext }, wikiConfig);
  const { titleSearch, savedData, firstResults } = startInitialRequests(api, wikiConfig, title);
  // Awaited before the category searches, which would take the first batch's slot in the scheduler.
  const { listings, firstBatch } = await firstResults;
  const [{ lead, counterparts, itemId }, savedCategories] = await savedData;
  await yieldToMainThread();
  // Stub templates and banners add maintenance categories even to an uncategorised page.
  const draftCategoryNames = savedCategories.some(isTopical)
    ? []
    : filterTopicalNames(parseSummary(draft).categories, wikiConfig);
  const visibleCategories = [
    ...savedCategories,
    ...(await fetchCategories(api, wikiConfig, draftCategoryNames)),
  ];
  const categories = visibleCategories.filter(isTopical);
  const subject = {
    title,
    lead: parseSummary(lead ?? draft).lead,
    categories: visibleCategories.map(({ name }) => name),
  };
  await yieldToMainThread();
  const seedTitles = lead === undefined ? extractSeedTitles(draft, wikiConfig) : [title];
  const searches = searchCategories(api, categories, seedTitles);
  if (lead === undefined && seedTitles.length > 0) searches.push(searchSimilarListings(api, seedTitles));
  const usedRequestCount = INITIAL_REQUEST_COUNT + Number(draftCategoryNames.length > 0) + searches.length;
  const reservedRequestCount = Math.min(MAX_COUNTERPARTS, Object.keys(counterparts).length);
  const availableRequestCount = MAX_REQUESTS - usedRequestCount - reservedRequestCount;
  const maxRequests = Math.min(MAX_BATCHES, availableRequestCount);
  if (firstBatch)
    onFirstBatch?.({ subject, categories, listings, firstBatch, batches: [], counterparts, itemId });
  const plan = await selectSimilarArticles({
    subject,
    categories,
    searches: [...searches, titleSearch],
    limits: { maxBytes: MAX_WIKITEXT_BYTES, maxRequests },
    firstBatch,
  });
  const maxBatchCount = availableRequestCount - Number(firstBatch !== undefined);
  const batches = plan.batches.slice(0, maxBatchCount);
  return { ...plan, batches, counterparts, itemId, spareRequestCount: maxBatchCount - batches.length };
}
