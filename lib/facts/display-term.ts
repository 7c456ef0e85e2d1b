import { type Item, selectTerm, type Term } from "../wiki/items";

/** Selects a label or else a sitelink title. A home-language title takes precedence over a foreign label. */
export function getDisplayTerm(
  { labels, articles }: Item,
  home: string,
  languages: string[],
): Term | undefined {
  return selectTerm({ ...articles, ...labels }, home, languages);
}
