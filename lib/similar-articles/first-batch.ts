import type { Api } from "../api/client";
import { BATCH_SIZE } from "../api/query";
import { type ArticleListing, demoteShortArticles } from "./candidates";
import { fetchBatch, selectListings } from "./texts";
import type { Article } from "./types";

/** Articles that are requested from the `morelike:` results alone, one round before the rest of the sample. */
export interface FirstBatch {
  titles: string[];
  articles: Promise<Article[]>;
}

const FIRST_BATCH_LIMITS = { maxBytes: 300_000, maxRequests: 1 };
/** Fewer articles support no early hint, so their request is not made. */
const MIN_FIRST_BATCH_SIZE = 8;

/** Requests the best of `listings` that fit in one small response, unless there are too few. */
export function requestFirstBatch(api: Api, listings: readonly ArticleListing[]): FirstBatch | undefined {
  const bestListings = demoteShortArticles(listings).slice(0, BATCH_SIZE);
  const titles = selectListings(bestListings, FIRST_BATCH_LIMITS).map(({ title }) => title);
  return titles.length < MIN_FIRST_BATCH_SIZE ? undefined : createFirstBatch(titles, fetchBatch(api, titles));
}

/** Keeps the articles of `batch` that are in `listings`, so that the sample does not depend on the batch. */
export function restrictFirstBatch(batch: FirstBatch, listings: readonly ArticleListing[]): FirstBatch {
  const listedTitles = new Set(listings.map(({ title }) => title));
  return createFirstBatch(
    batch.titles.filter((title) => listedTitles.has(title)),
    batch.articles.then((articles) => articles.filter(({ title }) => listedTitles.has(title))),
  );
}

function createFirstBatch(titles: string[], articles: Promise<Article[]>): FirstBatch {
  // Prevent an unhandled rejection; `fetchPlannedArticles` reports the error.
  articles.catch(() => {});
  return { titles, articles };
}
