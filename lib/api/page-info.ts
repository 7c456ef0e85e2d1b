import type { Api, Site } from "./client";
import { type QueryLimits, type QueryResult, queryPages, queryTitles } from "./query";

/** Like `fetchPageInfo`, for any number of `titles`. */
export function fetchPageInfos(
  api: Api,
  site: Site,
  titles: readonly string[],
  { followRedirects }: { followRedirects?: boolean } = {},
): Promise<QueryResult> {
  const params = {
    prop: ["info", "pageprops"],
    ppprop: ["wikibase_item", "disambiguation"],
    redirects: followRedirects,
  };
  return queryTitles(api, site, titles, params);
}

/** The full titles of the templates that `title` transcludes. */
export async function fetchTemplateTitles(
  api: Api,
  site: Site,
  title: string,
  limits: QueryLimits,
): Promise<string[]> {
  const { getPage } = await queryPages(
    api,
    site,
    { titles: [title], prop: "templates", tllimit: 500 },
    limits,
  );
  return getPage(title)?.templates?.map((template) => template.title) ?? [];
}
