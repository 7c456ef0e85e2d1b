import type { Api, Params, Site } from "./client";
import { type QueryLimits, type QueryResult, queryPages } from "./query";
import { getPageWikitext, WIKITEXT_PARAMS } from "./wikitext";

/** The article-namespace pages to read. Each list holds at most 50 titles. */
export type PageSelector =
  | { titles: readonly string[] }
  /** Up to 500 link targets. `continuation` is the `continue` value of the previous result. */
  | { linksFrom: readonly string[]; continuation?: Params }
  /** Up to `MAX_BACKLINK_ROWS` linking pages in total, redirects excluded. */
  | { linksTo: readonly string[] }
  | { search: string; limit: number; isRandomOrder?: boolean };

export interface ItemPageOptions {
  /** The edition whose language link is returned for each page. */
  linkLanguage: string;
  includeDescription?: boolean;
  followRedirects?: boolean;
}

export const MAX_BACKLINK_ROWS = 500;
const SINGLE_REQUEST = { maxRequests: 1 };

function buildSelectorParams(selector: PageSelector): Params {
  if ("titles" in selector) return { titles: [...selector.titles] };
  if ("linksFrom" in selector)
    return {
      titles: [...selector.linksFrom],
      generator: "links",
      gplnamespace: 0,
      gpllimit: 500,
      ...selector.continuation,
    };
  if ("linksTo" in selector)
    return {
      titles: [...selector.linksTo],
      generator: "linkshere",
      glhnamespace: 0,
      glhshow: "!redirect",
      glhlimit: MAX_BACKLINK_ROWS,
    };
  const { search, limit, isRandomOrder } = selector;
  return {
    generator: "search",
    gsrsearch: search,
    gsrnamespace: 0,
    gsrlimit: limit,
    gsrsort: isRandomOrder ? "random" : undefined,
  };
}

function buildItemParams({
  linkLanguage,
  includeDescription = true,
  followRedirects = true,
}: ItemPageOptions) {
  return {
    prop: ["pageprops", "langlinks", ...(includeDescription ? ["description"] : [])],
    ppprop: ["wikibase_item", "disambiguation"],
    lllang: linkLanguage,
    lllimit: 500,
    redirects: followRedirects || undefined,
  };
}

/** Reads the selected pages with their item, disambiguation flag and language link, in one request. */
export function fetchItemPages(
  api: Api,
  site: Site,
  selector: PageSelector,
  options: ItemPageOptions,
): Promise<QueryResult> {
  return queryPages(
    api,
    site,
    { ...buildSelectorParams(selector), ...buildItemParams(options) },
    SINGLE_REQUEST,
  );
}

/** `fetchItemPages` for the pages that link to any of `targets`. Their `links` are limited to `targets`. */
export function fetchBacklinkPages(
  api: Api,
  site: Site,
  targets: string[],
  linkLanguage: string,
): Promise<QueryResult> {
  const { prop, ...itemParams } = buildItemParams({ linkLanguage, followRedirects: false });
  const linkParams = { prop: [...prop, "links"], pltitles: targets, pllimit: 500 };
  return queryPages(
    api,
    site,
    { ...buildSelectorParams({ linksTo: targets }), ...itemParams, ...linkParams },
    SINGLE_REQUEST,
  );
}

/** Reads the selected pages with their language link to `linkLanguage` only, in one request. */
export function fetchTranslatedTitles(
  api: Api,
  site: Site,
  selector: PageSelector,
  linkLanguage: string,
): Promise<QueryResult> {
  const params = { prop: "langlinks", lllang: linkLanguage, lllimit: 500, redirects: true };
  return queryPages(api, site, { ...buildSelectorParams(selector), ...params }, SINGLE_REQUEST);
}

export interface MutualLinks {
  title: string;
  isMissing: boolean;
  /** Those of the requested titles that the page links to. */
  targets: string[];
  /** False if the row limit may have truncated `targets`. */
  isComplete: boolean;
  /** From the search index; absent unless requested and available. 0 for a missing page. */
  backlinkCount?: number;
}

/** Reads the links from `titles` and `extraTitles` (at most 50 together) to `titles`, in one request. */
export async function fetchMutualLinks(
  api: Api,
  site: Site,
  titles: string[],
  {
    includeBacklinkCounts,
    extraTitles = [],
  }: { includeBacklinkCounts?: boolean; extraTitles?: string[] } = {},
): Promise<MutualLinks[]> {
  const params = {
    titles: [...titles, ...extraTitles],
    prop: "links",
    pltitles: titles,
    pllimit: 500,
    ...(includeBacklinkCounts && { prop: ["links", "cirrusdoc"], cdincludes: "incoming_links" }),
  };
  const { pages, isComplete } = await queryPages(api, site, params, SINGLE_REQUEST);
  // Rows are sorted by source page id, so a truncated response is complete up to its last source.
  const lastSourceId = Math.max(0, ...pages.map(({ links, pageid = 0 }) => (links ? pageid : 0)));
  return pages.map(({ title, links = [], pageid = 0, missing, cirrusdoc }) => ({
    title,
    isMissing: Boolean(missing),
    targets: links.map((link) => link.title),
    isComplete: isComplete || pageid < lastSourceId,
    backlinkCount: missing ? 0 : cirrusdoc?.[0]?.source.incoming_links,
  }));
}

/** Title → wikitext of the selected pages, in one request. */
export async function fetchSelectedWikitexts(
  api: Api,
  site: Site,
  selector: PageSelector,
): Promise<Map<string, string>> {
  const { pages } = await queryPages(
    api,
    site,
    { ...buildSelectorParams(selector), ...WIKITEXT_PARAMS },
    SINGLE_REQUEST,
  );
  return new Map(pages.map((page) => [page.title, getPageWikitext(page) ?? ""]));
}

/** The selected pages with only their title and `missing` flag. */
export async function fetchSelectedPages(api: Api, site: Site, selector: PageSelector, limits?: QueryLimits) {
  return (await queryPages(api, site, buildSelectorParams(selector), limits)).pages;
}
