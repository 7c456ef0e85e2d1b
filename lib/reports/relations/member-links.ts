import { type CategoryPage, fetchAllLinks, fetchAllMemberLinks } from "../../api/category-links";
import type { Api } from "../../api/client";
import { splitIntoBatches } from "../../api/query";
import { getOrInsert } from "../../base/collections";
import type { ProgressListener } from "../map-articles";
import { resolveLinks, type TargetIndex } from "./target-index";

const ROWS_PER_RESPONSE = 500;
/** An assumed mean, including links from templates. It selects the query plan and does not affect the result. */
const LINKS_PER_ARTICLE = 200;

/**
 * Each article among `members` of `category` → the pages of `index` that it links to. Either filters the
 * members' links by 50 targets at a time or reads all their links, whichever is estimated to take fewer requests.
 */
export async function fetchMemberLinks(
  api: Api,
  category: string,
  members: readonly CategoryPage[],
  index: TargetIndex,
  onProgress?: ProgressListener,
): Promise<Map<string, string[]>> {
  const titles = members.filter(({ isRedirect }) => !isRedirect).map(({ title }) => title);
  const targetBatches = splitIntoBatches([...index.keys()]);
  const filteredCost = targetBatches.length * Math.ceil(members.length / ROWS_PER_RESPONSE);
  const unfilteredCost = Math.ceil((titles.length * LINKS_PER_ARTICLE) / ROWS_PER_RESPONSE);
  const queries =
    filteredCost <= unfilteredCost
      ? targetBatches.map((batch) => fetchAllMemberLinks(api, category, batch))
      : splitIntoBatches(titles).map((batch) => fetchAllLinks(api, batch));
  const linksByTitle = new Map<string, string[]>();
  let doneCount = 0;
  await Promise.all(
    queries.map(async (query) => {
      for (const [title, links] of await query)
        getOrInsert(linksByTitle, title, () => []).push(...links.filter((link) => index.has(link)));
      onProgress?.(++doneCount, queries.length);
    }),
  );
  return new Map(
    titles.map((title) => [title, resolveLinks(index, title, linksByTitle.get(title) ?? []).sort()]),
  );
}
