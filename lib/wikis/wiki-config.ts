import { getSiteLanguage, toSiteId } from "../wiki/languages";
import type { SiteInfo } from "../wiki/site-info";
import { parsePageUrl } from "../wiki/urls";
import type { WikiConfig } from "../wiki/wiki-config";
import { DEFAULT_CONFIG } from "./default-config";
import { UKRAINIAN_CONFIG } from "./uk/config";

export function getWikiConfig(language: string): WikiConfig {
  return language === "uk" ? UKRAINIAN_CONFIG : { ...DEFAULT_CONFIG, language };
}

/**
 * The configuration of `site`, or `undefined` if it is unsupported. Its `language` selects the sitelink, the
 * label language and the host name, so `databaseName`, `contentLanguage` and `origin` must all agree with it.
 */
export function findWikiConfig(site: SiteInfo): WikiConfig | undefined {
  const language = getSiteLanguage(site.databaseName);
  if (!language || toSiteId(site.contentLanguage) !== site.databaseName) return undefined;
  if (parsePageUrl("/wiki/_", site.origin)?.site !== language) return undefined;
  const wikiConfig = getWikiConfig(language);
  return { ...wikiConfig, namespaces: { ...wikiConfig.namespaces, ...site.namespaces } };
}
