import type { Api, Site } from "./client";
import { queryPages } from "./query";
import type { WikiPage } from "./schemas";

const INFO_PROPS = ["info", "pageprops"];

/** Searches articles in one request. Each page has its `index`, `length` and disambiguation flag. */
export async function searchPageLengths(
  api: Api,
  site: Site,
  query: string,
  limit: number,
): Promise<WikiPage[]> {
  const generatorParams = { generator: "search", gsrsearch: query, gsrnamespace: 0, gsrlimit: limit };
  const params = { ...generatorParams, prop: INFO_PROPS, ppprop: "disambiguation" };
  return (await queryPages(api, site, params, { maxRequests: 1 })).pages;
}

/** The `length`, item and disambiguation flag of each of `titles` (at most 50), following redirects. */
export async function fetchPageLengths(api: Api, site: Site, titles: readonly string[]): Promise<WikiPage[]> {
  const params = { titles, redirects: 1, prop: INFO_PROPS, ppprop: ["wikibase_item", "disambiguation"] };
  return titles.length > 0 ? (await queryPages(api, site, params, { maxRequests: 1 })).pages : [];
}
