import { fetchPageCategories } from "../../api/categories";
import type { Api } from "../../api/client";
import { BATCH_SIZE } from "../../api/query";
import { interleaveLists } from "../../base/collections";
import { getCategoryName } from "../../similar-articles/categories";
import type { WikiConfig } from "../../wiki/wiki-config";
import { isMaintenanceCategory } from "../../wikis/maintenance-categories";

/** The number of linked pages whose categories are fetched. */
const MAX_PROBE_TITLES = 4 * BATCH_SIZE;

/**
 * Ranks up to 50 categories by the number of `adjacencyLists` that contain one of their pages, in at most 4
 * requests. Probes the first titles of each list.
 */
export async function fetchTargetCategories(
  api: Api,
  wikiConfig: WikiConfig,
  adjacencyLists: readonly (readonly string[])[],
): Promise<string[]> {
  const linkLists = adjacencyLists.map((titles) => titles.filter((title) => !/^\d/.test(title)));
  const probeTitles = interleaveLists(linkLists.map((titles) => titles.slice(0, MAX_PROBE_TITLES))).slice(
    0,
    MAX_PROBE_TITLES,
  );
  const categoriesByTitle = await fetchPageCategories(api, api.home, probeTitles);
  const memberCounts = new Map<string, number>();
  for (const titles of linkLists) {
    const targetCategories = titles.flatMap((title) => categoriesByTitle.get(title) ?? []);
    for (const category of new Set(targetCategories))
      memberCounts.set(category, (memberCounts.get(category) ?? 0) + 1);
  }
  return [...memberCounts]
    .filter(([category, count]) => count > 1 && !isMaintenanceCategory(getCategoryName(category), wikiConfig))
    .sort((a, b) => b[1] - a[1])
    .map(([category]) => category)
    .slice(0, BATCH_SIZE);
}
