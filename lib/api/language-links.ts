import type { Api, Site } from "./client";
import { type QueryLimits, queryPages } from "./query";
import type { WikiPage } from "./schemas";

/** Edition code → title, for a page that was queried with `prop=langlinks`. */
export function getLanguageLinks(page: WikiPage | undefined): Record<string, string> {
  return Object.fromEntries(page?.langlinks?.map(({ lang, title }) => [lang, title]) ?? []);
}

/** Edition code → title of each counterpart of `title`, in one request. */
export async function fetchLanguageLinks(
  api: Api,
  site: Site,
  title: string,
): Promise<Record<string, string>> {
  const params = { titles: title, prop: "langlinks", lllimit: 500 };
  return getLanguageLinks((await queryPages(api, site, params, { maxRequests: 1 })).pages[0]);
}

/** The home wiki's titles of the articles that `title` on `site` links to. Follows redirects. */
export async function fetchLinkedHomeTitles(
  api: Api,
  site: Site,
  title: string,
  limits: QueryLimits,
): Promise<string[]> {
  const generatorParams = { titles: title, generator: "links", gplnamespace: 0, gpllimit: 500, redirects: 1 };
  const params = { ...generatorParams, prop: "langlinks", lllang: api.home, lllimit: 500 };
  const { pages } = await queryPages(api, site, params, limits);
  return pages.flatMap((page) => Object.values(getLanguageLinks(page)));
}
