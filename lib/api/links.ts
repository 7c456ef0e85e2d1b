import type { Api, Site } from "./client";
import { type QueryLimits, queryPages, queryTitles } from "./query";

export interface Backlinks {
  /** Requested title → page ids of the articles that link to it, redirects excluded. */
  pageIds: Map<string, number[]>;
  /** False if `maxRequests` was reached first; any list may then be truncated or empty. */
  isComplete: boolean;
}

/** `titles` may be missing pages. `limits` applies to each batch of 50 titles. */
export async function fetchBacklinks(
  api: Api,
  site: Site,
  titles: readonly string[],
  limits: QueryLimits,
): Promise<Backlinks> {
  const params = { prop: "linkshere", lhprop: "pageid", lhnamespace: 0, lhshow: "!redirect", lhlimit: 500 };
  const { getPage, isComplete } = await queryTitles(api, site, titles, params, limits);
  const getPageIds = (title: string) =>
    getPage(title)?.linkshere?.flatMap(({ pageid }) => pageid ?? []) ?? [];
  return { pageIds: new Map(titles.map((title) => [title, getPageIds(title)])), isComplete };
}

export interface BacklinkTitleOptions extends QueryLimits {
  /** The namespace of the linking pages. Default: articles. */
  namespace?: number;
  includeRedirects?: boolean;
  /** Rows per response, for all titles together. */
  rowLimit?: number;
}

/** Like `fetchBacklinks`, but `titles` maps each requested title to the titles of the pages that link to it. */
export async function fetchBacklinkTitles(
  api: Api,
  site: Site,
  titles: readonly string[],
  { namespace = 0, includeRedirects, rowLimit = 500, maxRequests = 1 }: BacklinkTitleOptions = {},
): Promise<{ titles: Map<string, string[]>; isComplete: boolean }> {
  const params = {
    prop: "linkshere",
    lhprop: "title",
    lhnamespace: namespace,
    lhshow: includeRedirects ? undefined : "!redirect",
    lhlimit: rowLimit,
  };
  const { getPage, isComplete } = await queryTitles(api, site, titles, params, { maxRequests });
  const getTitles = (title: string) => getPage(title)?.linkshere?.flatMap((row) => row.title ?? []) ?? [];
  return { titles: new Map(titles.map((title) => [title, getTitles(title)])), isComplete };
}

/** Titles of the article-namespace redirects to `title`, or undefined if there are more than `maxCount`. */
export async function fetchRedirects(
  api: Api,
  site: Site,
  title: string,
  maxCount: number,
): Promise<string[] | undefined> {
  const params = { titles: title, prop: "redirects", rdnamespace: 0, rdlimit: maxCount };
  const { pages, isComplete } = await queryPages(api, site, params, { maxRequests: 1 });
  return isComplete ? pages.flatMap((page) => page.redirects ?? []).map((row) => row.title) : undefined;
}
