import type { ItemId } from "../wiki/items";
import type { Api, Site } from "./client";
import { type QueryLimits, queryTitles } from "./query";
import { getPageWikitext, WIKITEXT_PARAMS } from "./wikitext";

export interface PageSource {
  wikitext: string;
  revision?: number;
  item?: ItemId;
  counterpart?: string;
}

export interface PageSourceOptions extends QueryLimits {
  /** The edition whose language link is returned as `counterpart`. */
  linkLanguage?: string;
  followRedirects?: boolean;
}

/** Requested title → latest wikitext, in the order of `titles`, with one request per 50. Missing pages are omitted. */
export async function fetchPageSources(
  api: Api,
  site: Site,
  titles: readonly string[],
  { linkLanguage, followRedirects, maxRequests }: PageSourceOptions,
): Promise<Map<string, PageSource>> {
  const params = {
    ...WIKITEXT_PARAMS,
    prop: ["revisions", "pageprops", ...(linkLanguage ? ["langlinks"] : [])],
    rvprop: ["ids", "content"],
    ppprop: "wikibase_item",
    ...(linkLanguage && { lllang: linkLanguage, lllimit: 500 }),
    redirects: followRedirects,
  };
  const { getPage } = await queryTitles(api, site, titles, params, { maxRequests });
  return new Map(
    titles.flatMap((title) => {
      const page = getPage(title);
      const wikitext = getPageWikitext(page);
      if (!page || wikitext === undefined) return [];
      return [
        [
          title,
          {
            wikitext,
            revision: page.revisions?.[0]?.revid,
            item: page.pageprops?.wikibase_item,
            counterpart: page.langlinks?.[0]?.title,
          },
        ],
      ];
    }),
  );
}
