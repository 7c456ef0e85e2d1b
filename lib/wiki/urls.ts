import { MistokError } from "../base/errors";
import type { ItemId } from "./items";
import { isLanguageCode, toEditionCode } from "./languages";

/** A Wikipedia's language code, or "wikidata". */
export type Site = string;

export function getSiteOrigin(site: Site): string {
  if (site === "wikidata") return "https://www.wikidata.org";
  if (!isLanguageCode(site)) throw new MistokError("bad-response", `Not a language code: ${site}`);
  return `https://${site}.wikipedia.org`;
}

function encodeTitle(title: string): string {
  return encodeURIComponent(title.toWellFormed().replaceAll(" ", "_")).replaceAll("%3A", ":");
}

export function buildPageUrl(site: Site, title: string, section?: string): string {
  return `${getSiteOrigin(site)}/wiki/${encodeTitle(title)}${section ? `#${encodeTitle(section)}` : ""}`;
}

/** `index.php` with parameters: editors, diffs, logs. */
export function buildIndexUrl(site: Site, params: Record<string, string>): string {
  return `${getSiteOrigin(site)}/w/index.php?${new URLSearchParams(params)}`;
}

export function buildItemUrl(item: ItemId): string {
  return buildPageUrl("wikidata", item);
}

/** Parses a `/wiki/` or `index.php` URL of Wikipedia or Wikidata. Undefined for any other URL. */
export function parsePageUrl(href: string, baseUrl?: string): { site: Site; title: string } | undefined {
  try {
    const url = new URL(href, baseUrl);
    const [, prefix = "", project] =
      /^(?:([a-z-]+)\.)?(?:m\.)?(wikipedia|wikidata)\.org$/.exec(url.hostname) ?? [];
    const site = project === "wikidata" ? project : toEditionCode(prefix);
    if (!project || site === "www" || (project === "wikipedia" && !isLanguageCode(site))) return undefined;
    const path = /^\/(?:wiki|entity)\/(.+)/.exec(url.pathname)?.[1];
    const title = path ? decodeURIComponent(path) : url.searchParams.get("title");
    return title ? { site, title: title.replaceAll("_", " ") } : undefined;
  } catch {
    return undefined;
  }
}
