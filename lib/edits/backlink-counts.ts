import type { Api } from "../api/client";
import { fetchBacklinks } from "../api/links";
import type { LinkMatch } from "../matching/types";

export type BacklinkCount = NonNullable<LinkMatch["linkingPages"]>;

/**
 * Counts the backlinks of `titles`. Omits a title if the request limit was reached before any of its
 * backlinks.
 */
export async function fetchBacklinkCounts(api: Api, titles: string[]): Promise<Map<string, BacklinkCount>> {
  const { pageIds, isComplete } = await fetchBacklinks(api, api.home, titles, { maxRequests: 3 });
  const counts = new Map<string, BacklinkCount>();
  for (const [title, { length: count }] of pageIds)
    if (isComplete || count > 0) counts.set(title, { count, capped: !isComplete });
  return counts;
}
