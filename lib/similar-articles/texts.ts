import type { Api } from "../api/client";
import { BATCH_SIZE } from "../api/query";
import { fetchWikitexts } from "../api/wikitext";
import { computeSum } from "../base/collections";
import type { ArticleListing } from "./candidates";
import type { Article } from "./types";

export interface TextLimits {
  /** Total wikitext size before compression. */
  maxBytes: number;
  maxRequests: number;
}

/** A shorter page has only a sentence and its categories, so it is selected last. */
const MIN_ARTICLE_BYTES = 300;
/** The largest share of `maxBytes` for one article, so that a few long articles cannot fill the sample. */
const MAX_ARTICLE_SHARE = 1 / 8;
/** Smaller responses download in parallel, and each is parsed in a separate task. */
const BYTES_PER_RESPONSE = 800_000;

/** Returns the first `listings` that fit the limits. */
export function selectListings(
  listings: readonly ArticleListing[],
  { maxBytes, maxRequests }: TextLimits,
): ArticleListing[] {
  const selectedListings: ArticleListing[] = [];
  let totalBytes = 0;
  const isTooShort = ({ length }: ArticleListing) => length < MIN_ARTICLE_BYTES;
  for (const listing of listings.toSorted((a, b) => Number(isTooShort(a)) - Number(isTooShort(b)))) {
    if (selectedListings.length === maxRequests * BATCH_SIZE) break;
    if (listing.length > maxBytes * MAX_ARTICLE_SHARE || totalBytes + listing.length > maxBytes) continue;
    selectedListings.push(listing);
    totalBytes += listing.length;
  }
  return selectedListings;
}

/**
 * Splits `listings` into at most `maxRequests` batches of similar byte size, without `requestedTitles`. Their
 * request replaces one batch; the lowest-ranked listings that then do not fit form a last batch.
 */
export function planBatches(
  listings: readonly ArticleListing[],
  maxRequests: number,
  requestedTitles: readonly string[] = [],
): string[][] {
  const totalBytes = computeSum(listings.map(({ length }) => length));
  const requiredCount = Math.ceil(Math.max(listings.length / BATCH_SIZE, totalBytes / BYTES_PER_RESPONSE));
  const batchCount = Math.max(0, Math.min(requiredCount, maxRequests) - Number(requestedTitles.length > 0));
  const remainingListings = listings.filter(({ title }) => !requestedTitles.includes(title));
  const overflowListings = remainingListings.splice(batchCount * BATCH_SIZE);
  remainingListings.sort((a, b) => b.length - a.length);
  const batches = Array.from({ length: batchCount }, (_, batchIndex) =>
    remainingListings.filter((_, i) => i % batchCount === batchIndex),
  );
  return [...batches, overflowListings]
    .filter((batch) => batch.length > 0)
    .map((batch) => batch.map(({ title }) => title));
}

export async function fetchBatch(api: Api, titles: string[]): Promise<Article[]> {
  return [...(await fetchWikitexts(api, api.home, titles))].map(([title, wikitext]) => ({ title, wikitext }));
}
