export type ItemId = `Q${number}`;

/** Wikibase stores ids as 32-bit integers, and fails a whole batch that contains a larger one. */
const MAX_ITEM_NUMBER = 2 ** 31 - 1;

export function isItemId(text: string): text is ItemId {
  return /^Q[1-9]\d{0,9}$/.test(text) && Number(text.slice(1)) <= MAX_ITEM_NUMBER;
}

/** A label or description. `language` may be a fallback language. */
export interface Term {
  text: string;
  language: string;
}

/** An item without its claims, which are large. */
export interface Item {
  /** After a merge, the id of the surviving item. */
  id: ItemId;
  /** Terms are keyed by edition code, as `articles` are: Wikidata's `nb` label is under `no`. */
  labels: Record<string, string>;
  descriptions: Record<string, string>;
  aliases: Record<string, string[]>;
  /** Wikipedia language code → article title. */
  articles: Record<string, string>;
}

/** Selects the term in `home`, then `mul`, then `languages`. There is no further fallback. */
export function selectTerm(
  terms: Record<string, string>,
  home: string,
  languages: string[],
): Term | undefined {
  for (const language of [home, "mul", ...languages]) {
    const text = terms[language];
    if (text) return { text, language };
  }
  return undefined;
}
