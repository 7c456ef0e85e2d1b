import { type CategoryInfo, fetchCategoryInfo, fetchPageCategoryInfo } from "../api/category-info";
import type { Api } from "../api/client";
import { BATCH_SIZE } from "../api/query";
import type { WikiConfig } from "../wiki/wiki-config";
import { isMaintenanceCategory } from "../wikis/maintenance-categories";
import type { Category } from "./types";

export function getCategoryName(title: string): string {
  return title.slice(title.indexOf(":") + 1);
}

export function filterTopicalNames(categoryNames: readonly string[], wikiConfig: WikiConfig): string[] {
  return categoryNames.filter((name) => !isMaintenanceCategory(name, wikiConfig));
}

function toCategory({ title, pageCount, parentTitles }: CategoryInfo, wikiConfig: WikiConfig): Category {
  const parents = filterTopicalNames(parentTitles.map(getCategoryName), wikiConfig);
  return { name: getCategoryName(title), size: pageCount, parents };
}

/** The visible categories of the saved page `title`, including maintenance categories. */
export async function fetchSavedCategories(
  api: Api,
  wikiConfig: WikiConfig,
  title: string,
): Promise<Category[]> {
  return (await fetchPageCategoryInfo(api, api.home, title)).map((info) => toCategory(info, wikiConfig));
}

/** The visible categories among the first 50 of `names`. */
export async function fetchCategories(
  api: Api,
  wikiConfig: WikiConfig,
  names: string[],
): Promise<Category[]> {
  const titles = names.slice(0, BATCH_SIZE).map((name) => `${wikiConfig.prefixes.category}:${name}`);
  return (await fetchCategoryInfo(api, api.home, titles)).map((info) => toCategory(info, wikiConfig));
}
