import type { Api, Params } from "./client";
import { queryPages, queryTitles } from "./query";
import { isDisambiguation, type WikiPage } from "./schemas";

/** The callers bound the input, and a truncated list would give a wrong result. */
const UNTIL_COMPLETE = { maxRequests: Number.POSITIVE_INFINITY };
const CATEGORY_NAMESPACE = 14;
const REDIRECT_PARAMS = { rdprop: "title", rdnamespace: 0, rdlimit: 500 };

export interface CategorySize {
  /** With the namespace, as the wiki spells it. */
  title: string;
  /** Members other than subcategories and files. */
  pageCount: number;
  /** True if it has neither pages nor subcategories. */
  isEmpty: boolean;
}

/** An article-namespace member of a category. */
export interface CategoryPage {
  title: string;
  isRedirect: boolean;
  isDisambiguation: boolean;
  /** The redirects to this page; empty unless they were requested. */
  redirectTitles: string[];
}

const getTitles = (rows: { title: string }[] = []) => rows.map(({ title }) => title);

const buildMemberParams = (category: string): Params => ({
  generator: "categorymembers",
  gcmtitle: category,
  gcmnamespace: 0,
  gcmlimit: 500,
});

function parseCategorySizes(pages: (WikiPage | undefined)[]): CategorySize[] {
  return pages.flatMap((page) => {
    if (page?.ns !== CATEGORY_NAMESPACE) return [];
    const { title, missing, categoryinfo: { pages: pageCount = 0, subcats = 0 } = {} } = page;
    const isEmpty = pageCount + subcats === 0;
    // `categoryinfo` may remain, with zero counts, after the last member leaves a category without a page.
    return missing && isEmpty ? [] : [{ title, pageCount, isEmpty }];
  });
}

/** Those of `titles` that are categories with a page or with members, in request order, following redirects. */
export async function fetchCategorySizes(api: Api, titles: readonly string[]): Promise<CategorySize[]> {
  const { getPage } = await queryTitles(api, api.home, titles, { prop: "categoryinfo", redirects: 1 });
  return parseCategorySizes(titles.map(getPage));
}

/** Category pages whose name starts with `prefix`, ignoring case. */
export async function searchCategorySizes(api: Api, prefix: string): Promise<CategorySize[]> {
  const params = {
    generator: "prefixsearch",
    gpssearch: prefix,
    gpsnamespace: CATEGORY_NAMESPACE,
    gpslimit: 10,
    prop: "categoryinfo",
  };
  return parseCategorySizes((await queryPages(api, api.home, params, { maxRequests: 1 })).pages);
}

/** Lists all direct members of `category`, with one request per 500 members or redirects. */
export async function fetchCategoryPages(
  api: Api,
  category: string,
  { includeRedirectTitles = false } = {},
): Promise<CategoryPage[]> {
  const params = {
    ...buildMemberParams(category),
    ...(includeRedirectTitles && REDIRECT_PARAMS),
    prop: ["info", "pageprops", ...(includeRedirectTitles ? ["redirects"] : [])],
    ppprop: "disambiguation",
  };
  const { pages } = await queryPages(api, api.home, params, UNTIL_COMPLETE);
  return pages.map((page) => ({
    title: page.title,
    isRedirect: Boolean(page.redirect),
    isDisambiguation: isDisambiguation(page),
    redirectTitles: getTitles(page.redirects),
  }));
}

async function queryLinks(api: Api, params: Params): Promise<Map<string, string[]>> {
  const { pages } = await queryPages(
    api,
    api.home,
    { ...params, prop: "links", pllimit: 500 },
    UNTIL_COMPLETE,
  );
  return new Map(pages.map((page) => [page.title, getTitles(page.links)]));
}

/** Each of `titles` (at most 50) → all its article-namespace link targets, with redirects unresolved. */
export function fetchAllLinks(api: Api, titles: readonly string[]): Promise<Map<string, string[]>> {
  return queryLinks(api, { titles, plnamespace: 0 });
}

/** Each member of `category` → those of `targets` (at most 50) that it links to. */
export function fetchAllMemberLinks(
  api: Api,
  category: string,
  targets: readonly string[],
): Promise<Map<string, string[]>> {
  return queryLinks(api, { ...buildMemberParams(category), pltitles: targets });
}
