import type { Api } from "../api/client";
import { fetchSavedPage } from "../api/saved-page";
import type { WikiConfig } from "../wiki/wiki-config";
import { searchSimilarListings } from "./candidates";
import { fetchSavedCategories } from "./categories";
import { requestFirstBatch } from "./first-batch";

/** Without the first batch. */
export const INITIAL_REQUEST_COUNT = 3;

/**
 * Starts the requests that need only `title`, then the first batch. The hints panel calls this before the code that reads the
 * responses has loaded; the response cache then shares them with `planArticleSample`, which reports any error.
 */
export function startInitialRequests(api: Api, wikiConfig: WikiConfig, title: string) {
  const titleSearch = searchSimilarListings(api, [title]);
  const savedData = Promise.all([fetchSavedPage(api, title), fetchSavedCategories(api, wikiConfig, title)]);
  for (const request of [titleSearch, savedData]) request.catch(() => {});
  const firstResults = titleSearch
    .catch(() => [])
    .then((results) => {
      const listings = results.filter((listing) => listing.title !== title);
      return { listings, firstBatch: requestFirstBatch(api, listings) };
    });
  return { titleSearch, savedData, firstResults };
}
