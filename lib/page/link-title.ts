import { getNamespace, normalizeTitle } from "../wiki/titles";
import type { WikiConfig } from "../wiki/wiki-config";

// Parsoid writes `./T?action=edit` or `/wiki/T?action=edit`; the legacy parser, `/w/index.php?title=T&action=edit`.
const TITLE_IN_URL =
  /^(?:\.\/|(?:(?:https?:)?\/\/([^/]+))?\/(?:wiki\/|w\/index\.php\?(?:[^#]*?&)?title=([^&#]+)))([^?#]*)/;

/** The home-wiki article title that `link` targets. Parsed from `href`, because tooltips are localised. */
export function getLinkTitle(link: HTMLAnchorElement, wikiConfig: WikiConfig): string | undefined {
  const [, host, queryTitle, pathTitle] = TITLE_IN_URL.exec(link.getAttribute("href") ?? "") ?? [];
  if (host && host !== location.host && host !== `${wikiConfig.language}.wikipedia.org`) return undefined;
  try {
    const title = normalizeTitle(decodeURIComponent(queryTitle?.replaceAll("+", " ") ?? pathTitle ?? ""));
    return title && getNamespace(title, wikiConfig) === 0 ? title : undefined;
  } catch {
    return undefined;
  }
}
