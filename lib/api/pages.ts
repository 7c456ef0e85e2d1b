import * as v from "valibot";
import type { Api, Site } from "./client";
import { queryPages } from "./query";
import { type WikiPage, WikiPageSchema } from "./schemas";

/** The first `sentenceCount` sentences of the lead as plain text, following redirects. Empty if there are none. */
export async function fetchExtract(
  api: Api,
  site: Site,
  title: string,
  sentenceCount: number,
): Promise<string> {
  const params = {
    prop: "extracts",
    exintro: true,
    explaintext: true,
    exsentences: sentenceCount,
    redirects: true,
    titles: title,
  };
  return (await queryPages(api, site, params)).getPage(title)?.extract?.trim() ?? "";
}

/** The whole article as plain text, with headings as `== Heading ==`. Empty if the page does not exist. */
export async function fetchFullExtract(api: Api, site: Site, title: string): Promise<string> {
  const params = { prop: "extracts", explaintext: true, exsectionformat: "wiki", titles: title };
  return (await queryPages(api, site, params)).getPage(title)?.extract ?? "";
}

/** The page with its `missing` and `redirect` flags, its item and its disambiguation flag. Redirects are not followed. */
export async function fetchPageInfo(api: Api, site: Site, title: string): Promise<WikiPage | undefined> {
  const params = { titles: title, prop: ["info", "pageprops"], ppprop: ["wikibase_item", "disambiguation"] };
  return (await queryPages(api, site, params)).getPage(title);
}

const LogEventSchema = v.object({
  action: v.optional(v.string()),
  timestamp: v.string(),
  comment: v.optional(v.string(), ""),
});
const TitleStatusResponse = v.object({
  query: v.object({ pages: v.tuple([WikiPageSchema]), logevents: v.array(LogEventSchema) }),
});

export interface TitleStatus {
  exists: boolean;
  createProtection?: { level: string; expiry: string };
  lastDeletion?: { timestamp: string; comment: string };
}

/** Whether `title` exists, is protected from creation, or was deleted. */
export async function fetchTitleStatus(api: Api, site: Site, title: string): Promise<TitleStatus> {
  const params = {
    action: "query",
    prop: "info",
    inprop: "protection",
    titles: title,
    list: "logevents",
    letype: "delete",
    letitle: title,
  };
  const { pages, logevents } = (await api.read(site, params, TitleStatusResponse)).query;
  const protection = pages[0].protection?.find(({ type }) => type === "create");
  // The deletion log also lists restorations and hidden revisions.
  const deletion = logevents.find(({ action }) => action === "delete");
  return {
    exists: !pages[0].missing,
    createProtection: protection && { level: protection.level, expiry: protection.expiry },
    lastDeletion: deletion && { timestamp: deletion.timestamp, comment: deletion.comment },
  };
}
