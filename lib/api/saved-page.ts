import type { ItemId } from "../wiki/items";
import type { Api, Site } from "./client";
import { getLanguageLinks } from "./language-links";
import { queryPages } from "./query";
import { getPageWikitext, WIKITEXT_PARAMS } from "./wikitext";

export interface SavedPage {
  /** Wikitext up to the first heading. Absent when there is no such page. */
  lead?: string;
  /** Language code → title. */
  counterparts: Record<string, string>;
  itemId?: ItemId;
}

export async function fetchSavedPage(api: Api, title: string, site: Site = api.home): Promise<SavedPage> {
  const params = {
    titles: title,
    ...WIKITEXT_PARAMS,
    prop: ["revisions", "langlinks", "pageprops"],
    ppprop: "wikibase_item",
    rvsection: 0,
    lllimit: 500,
  };
  const [page] = (await queryPages(api, site, params, { maxRequests: 1 })).pages;
  return {
    lead: getPageWikitext(page),
    counterparts: getLanguageLinks(page),
    itemId: page?.pageprops?.wikibase_item,
  };
}
