import type { Api, Site } from "./client";
import { type QueryLimits, queryPages, queryTitles } from "./query";

const getTitles = (rows: { title: string }[] = []) => rows.map(({ title }) => title);

/**
 * Requested title → prefixed titles of its visible categories, following redirects.
 * Makes one request per 50 titles, so lists are truncated beyond 500 categories per batch.
 */
export async function fetchPageCategories(
  api: Api,
  site: Site,
  titles: readonly string[],
): Promise<Map<string, string[]>> {
  const params = { redirects: 1, prop: "categories", clshow: "!hidden", cllimit: 500 };
  const { getPage } = await queryTitles(api, site, titles, params, { maxRequests: 1 });
  return new Map(titles.map((title) => [title, getTitles(getPage(title)?.categories)]));
}

/**
 * Those of `categories` (at most 50) with a member that `title` links to, also through redirects and templates.
 * Undefined if `maxRequests` was reached first.
 */
export async function fetchLinkedCategories(
  api: Api,
  site: Site,
  title: string,
  categories: readonly string[],
  limits: QueryLimits,
): Promise<Set<string> | undefined> {
  const params = {
    titles: title,
    generator: "links",
    gplnamespace: 0,
    gpllimit: 500,
    redirects: 1,
    prop: "categories",
    clcategories: categories,
    cllimit: 500,
  };
  const { pages, isComplete } = await queryPages(api, site, params, limits);
  return isComplete ? new Set(pages.flatMap((page) => getTitles(page.categories))) : undefined;
}

export interface CategoryMemberLinks {
  /** Member title → those of the requested targets that it links to. */
  linksByMember: Map<string, string[]>;
  /** False if there are more than 500 members or 500 links. */
  isComplete: boolean;
}

/** Lists the articles of `category` with their links to `targets` (at most 50), in one request. */
export async function fetchCategoryMemberLinks(
  api: Api,
  site: Site,
  category: string,
  targets: readonly string[],
): Promise<CategoryMemberLinks> {
  const params = {
    generator: "categorymembers",
    gcmtitle: category,
    gcmnamespace: 0,
    gcmlimit: 500,
    prop: "links",
    pltitles: targets,
    pllimit: 500,
  };
  const { pages, isComplete } = await queryPages(api, site, params, { maxRequests: 1 });
  return {
    linksByMember: new Map(pages.map((page) => [page.title, getTitles(page.links)])),
    isComplete,
  };
}
