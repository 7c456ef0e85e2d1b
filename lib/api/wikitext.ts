import type { Api, Site } from "./client";
import { type QueryLimits, queryPages, queryTitles } from "./query";
import type { WikiPage } from "./schemas";

export const WIKITEXT_PARAMS = { prop: "revisions", rvprop: "content", rvslots: "main" };

/** The content of a page that was queried with `WIKITEXT_PARAMS`. */
export function getPageWikitext(page: WikiPage | undefined): string | undefined {
  return page?.revisions?.[0]?.slots?.main.content;
}

/**
 * Normalised title → latest wikitext, in response order, with one request per 50 titles. Redirects are not
 * followed. Missing and empty pages are omitted, as are those beyond the API's response size limit
 * unless `limits` allows continuation.
 */
export async function fetchWikitexts(
  api: Api,
  site: Site,
  titles: readonly string[],
  limits: QueryLimits = { maxRequests: 1 },
): Promise<Map<string, string>> {
  const { pages } = await queryTitles(api, site, titles, WIKITEXT_PARAMS, limits);
  return new Map(
    pages.flatMap((page) => {
      const wikitext = getPageWikitext(page);
      return wikitext ? [[page.title, wikitext]] : [];
    }),
  );
}

/** The latest wikitext of `title`, or "" if the page does not exist. */
export async function fetchWikitext(api: Api, site: Site, title: string): Promise<string> {
  const [wikitext = ""] = (await fetchWikitexts(api, site, [title])).values();
  return wikitext;
}

/** The wikitext of `revision`, or undefined if it was deleted or hidden. */
export async function fetchRevisionWikitext(
  api: Api,
  site: Site,
  revision: number,
): Promise<string | undefined> {
  const { pages } = await queryPages(api, site, { ...WIKITEXT_PARAMS, revids: revision }, { maxRequests: 1 });
  return getPageWikitext(pages[0]);
}
