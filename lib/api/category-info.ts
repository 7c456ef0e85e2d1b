import type { Api, Params, Site } from "./client";
import { getLanguageLinks } from "./language-links";
import { queryPages } from "./query";

export interface CategoryInfo {
  /** With the namespace, as are `parentTitles`. */
  title: string;
  pageCount: number;
  parentTitles: string[];
}

const VISIBLE_CATEGORIES_GENERATOR = { generator: "categories", gclshow: "!hidden", gcllimit: 100 };

async function queryCategoryInfo(api: Api, site: Site, pageSetParams: Params): Promise<CategoryInfo[]> {
  const params = { ...pageSetParams, prop: ["categoryinfo", "categories"], clshow: "!hidden", cllimit: 500 };
  const { pages } = await queryPages(api, site, params, { maxRequests: 1 });
  return pages
    .filter((page) => !page.invalid && !page.categoryinfo?.hidden)
    .map(({ title, categoryinfo, categories = [] }) => ({
      title,
      pageCount: categoryinfo?.pages ?? 0,
      parentTitles: categories.map((parent) => parent.title),
    }));
}

/** Omits the hidden categories among `titles` (at most 50). */
export async function fetchCategoryInfo(
  api: Api,
  site: Site,
  titles: readonly string[],
): Promise<CategoryInfo[]> {
  return titles.length > 0 ? queryCategoryInfo(api, site, { titles }) : [];
}

/** The visible categories of the page `title`, including those that its templates add. */
export function fetchPageCategoryInfo(api: Api, site: Site, title: string): Promise<CategoryInfo[]> {
  return queryCategoryInfo(api, site, { titles: title, ...VISIBLE_CATEGORIES_GENERATOR });
}

async function queryTranslatedCategories(api: Api, site: Site, titles: string | string[]) {
  const params = {
    titles,
    ...VISIBLE_CATEGORIES_GENERATOR,
    prop: "langlinks",
    lllang: api.home,
    lllimit: 100,
  };
  return (await queryPages(api, site, params, { maxRequests: 1 })).pages;
}

/** The home wiki's titles of the visible categories of `titles` (at most 50) on `site`. */
export async function fetchHomeCategoryTitles(
  api: Api,
  site: Site,
  titles: string | string[],
): Promise<string[]> {
  const pages = await queryTranslatedCategories(api, site, titles);
  return pages.flatMap((page) => Object.values(getLanguageLinks(page)));
}

/** The visible categories of the page `title` on `site` that have no counterpart on the home wiki. */
export async function fetchUntranslatedCategoryTitles(
  api: Api,
  site: Site,
  title: string,
): Promise<string[]> {
  const pages = await queryTranslatedCategories(api, site, title);
  return pages.flatMap((page) => (page.langlinks?.length ? [] : page.title));
}
