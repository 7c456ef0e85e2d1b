import type { Item, ItemId } from "../wiki/items";
import { buildItemUrl } from "../wiki/urls";
import { getDisplayTerm } from "./display-term";
import { isWikimediaPublication, type StatementSource } from "./statement-sources";

export interface SourceLink {
  /** The name of the publication, or else the host of `url`. */
  text: string;
  url: string;
}

/** Returns a link for each distinct source that is outside Wikimedia and has a name or a URL. */
export function buildSourceLinks(
  sources: StatementSource[],
  items: Map<ItemId, Item>,
  home: string,
  languages: string[],
): SourceLink[] {
  const links = sources.flatMap(({ url, statedIn }) => {
    const publication = statedIn && items.get(statedIn);
    if (publication && isWikimediaPublication(publication)) return [];
    const name = publication && getDisplayTerm(publication, home, languages)?.text;
    if (url) return { text: name ?? new URL(url).hostname, url: new URL(url).href };
    return publication && name ? { text: name, url: buildItemUrl(publication.id) } : [];
  });
  return [...new Map(links.map((link) => [link.text, link])).values()];
}
