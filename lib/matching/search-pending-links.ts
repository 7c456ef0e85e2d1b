import type { PageMatcher, RedLink } from "./types";

/** Bounds the time until a batch's rows are finished, and the hits of its searches. */
export const MAX_LINKS_PER_BATCH = 20;
/** The pause after a batch, per request. It leaves over half of the rate limit to previews and to other tabs. */
export const PAUSE_PER_REQUEST_MS = 1000;

/** The next batch of `links` to search. It is empty if no link is pending, or if one has an error. */
export function selectPendingBatch(matcher: PageMatcher, links: RedLink[]): RedLink[] {
  const getMatch = ({ title }: RedLink) => matcher.getMatch(title);
  if (links.some((link) => (getMatch(link)?.error?.kind ?? "budget") !== "budget")) return [];
  const isClaimed = (link: RedLink) => getMatch(link)?.verdict === "likely";
  return links
    .filter((link) => getMatch(link)?.isSearchPending)
    .sort((a, b) => Number(isClaimed(b)) - Number(isClaimed(a)))
    .slice(0, MAX_LINKS_PER_BATCH);
}

/**
 * Runs the search of each of `links` that has `isSearchPending`, one batch at a time and claimed matches first,
 * until `signal` aborts. It pauses while a link has an error, and resumes when a match changes.
 */
export function searchPendingLinks(matcher: PageMatcher, links: RedLink[], signal: AbortSignal): void {
  let isSearching = false;

  async function searchNextBatch() {
    if (isSearching || signal.aborted) return;
    const batch = selectPendingBatch(matcher, links);
    if (batch.length === 0) return;
    isSearching = true;
    // A failed request is reported in the `error` of the links' matches.
    const requestCount = await matcher.searchLinks(batch, signal).catch(() => 0);
    setTimeout(() => {
      isSearching = false;
      searchNextBatch();
    }, Math.max(1, requestCount) * PAUSE_PER_REQUEST_MS);
  }

  if (signal.aborted) return;
  signal.addEventListener("abort", matcher.subscribe(searchNextBatch));
  searchNextBatch();
}
