import type { Api } from "../api/client";
import { fetchItems, searchItems } from "../api/entities";
import { fetchPageInfos } from "../api/page-info";
import { fetchPageInfo } from "../api/pages";
import { isDisambiguation } from "../api/schemas";
import type { MatchCandidate } from "../matching/types";
import { type ItemId, isItemId, selectTerm } from "../wiki/items";
import { isLanguageCode, toEditionCode } from "../wiki/languages";
import { isValidTitle, normalizeTitle } from "../wiki/titles";
import { parsePageUrl } from "../wiki/urls";
import { normalizeTypography } from "../wikis/text-folding";
import { MAX_TERM_LENGTH } from "./item-addition";

export type LookupError =
  "unsupported-url" | "invalid-id" | "no-page" | "no-item" | "disambiguation" | "too-long" | "nothing";

type ItemQuery = { item: ItemId } | { language: string; title: string } | { words: string } | LookupError;

/**
 * Parses `input` as an item id, a Wikipedia or Wikidata URL, `en:Title` with optional brackets, or search
 * text.
 */
export function parseQuery(input: string): ItemQuery {
  const text = input.trim().replace(/^\[\[:?|(?:\|.*)?\]\]$/g, "");
  const id = text.toUpperCase().replace(/^D:/, "");
  if (isItemId(id)) return { item: id };
  const isUrl = /^(?:https?:)?\/\/|^[\w.-]+\.org\//i.test(text);
  const [, site = "", title = ""] = /^:?([a-z-]+):(\S.*)/.exec(text) ?? [];
  const page = isUrl
    ? parsePageUrl(text.replace(/^(?:(?:https?:)?\/\/)?/i, "https://"))
    : isLanguageCode(site) && { site: toEditionCode(site), title };
  if (page && page.site !== "wikidata") return { language: page.site, title: normalizeTitle(page.title) };
  const item = page ? page.title.replace(/.*\//, "").toUpperCase() : "";
  if (isItemId(item)) return { item };
  if (/^Q\d+$/.test(item || id)) return "invalid-id";
  if (isUrl) return "unsupported-url";
  const words = normalizeTypography(text);
  if (words.length > MAX_TERM_LENGTH) return "too-long";
  return words ? { words } : "nothing";
}

async function fetchArticleItem(api: Api, language: string, title: string): Promise<ItemId[] | LookupError> {
  if (!isValidTitle(title)) return "no-page";
  let page = await fetchPageInfo(api, language, title);
  // A redirect that has its own item denotes a different subject than its target.
  if (page?.redirect && !page.pageprops?.wikibase_item)
    page = (await fetchPageInfos(api, language, [title], { followRedirects: true })).getPage(title);
  if (!page || page.missing || page.invalid) return "no-page";
  if (isDisambiguation(page)) return "disambiguation";
  return page.pageprops?.wikibase_item ? [page.pageprops.wikibase_item] : "no-item";
}

const MAX_RESULT_COUNT = 8;

/** `wbsearchentities` takes one language per request, so the script of `words` selects the languages. */
async function searchItemsByName(api: Api, words: string, languages: string[]): Promise<ItemId[]> {
  const searchLanguages = /\p{Script=Cyrillic}/u.test(words) ? [api.home] : languages.slice(0, 2);
  const hits = await Promise.all(searchLanguages.map((language) => searchItems(api, words, language)));
  return [...new Set(hits.flat().map(({ id }) => id))].slice(0, MAX_RESULT_COUNT);
}

/** Returns the items that match the user's `input`, as candidates without a score or reasons. */
export async function searchItemsByQuery(
  api: Api,
  input: string,
  languages: string[],
): Promise<MatchCandidate[] | LookupError> {
  const query = parseQuery(input);
  if (typeof query === "string") return query;
  let ids: ItemId[] | LookupError;
  if ("item" in query) ids = [query.item];
  else if ("words" in query) ids = await searchItemsByName(api, query.words, languages);
  else ids = await fetchArticleItem(api, query.language, query.title);
  if (typeof ids === "string") return ids;

  const items = await fetchItems(api, ids, { languages: [api.home, ...languages] });
  const candidates = ids.flatMap((id): MatchCandidate[] => {
    const item = items.get(id);
    if (!item) return [];
    const name =
      selectTerm(item.labels, api.home, languages)?.text ?? Object.values(item.articles)[0] ?? input;
    return [{ item: item.id, name, homeTitle: item.articles[api.home], probability: 0, reasons: [] }];
  });
  return candidates.length > 0 ? candidates : "nothing";
}
