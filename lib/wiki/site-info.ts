import type { MediaWikiConfig } from "./page-context";

/** The identity of the wiki that served the page. */
export interface SiteInfo {
  /** `wgDBname`, such as "ukwiki". It is also the wiki's site ID on Wikidata. */
  databaseName: string;
  origin: string;
  /** Not unique: "ukwiki" and "ukwikisource" share one, as do "enwiki" and "simplewiki". */
  contentLanguage: string;
  /** Lower-case namespace name or alias, with spaces → namespace number. Omits the main namespace. */
  namespaces: Record<string, number>;
}

export function readSiteInfo(config: MediaWikiConfig, origin: string): SiteInfo {
  const namespaceIds = (config.get("wgNamespaceIds") ?? {}) as Record<string, number>;
  return {
    databaseName: String(config.get("wgDBname") ?? ""),
    origin,
    contentLanguage: String(config.get("wgContentLanguage") ?? ""),
    namespaces: Object.fromEntries(
      Object.entries(namespaceIds)
        .filter(([name]) => name !== "")
        .map(([name, id]) => [name.replaceAll("_", " "), id]),
    ),
  };
}
