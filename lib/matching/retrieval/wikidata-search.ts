import type { Api } from "../../api/client";
import { fetchItems, searchItems } from "../../api/entities";
import { buildTextQuery, extractSearchWords, searchPages } from "../../api/search";
import { isCyrillic } from "../../locales/uk/names/alphabet";
import { DISAMBIGUATION_DESCRIPTION } from "../../locales/uk/names/terms";
import { type Item, type ItemId, isItemId } from "../../wiki/items";
import { splitQualifier } from "../../wiki/titles";
import { normalizeTypography } from "../../wikis/text-folding";
import { getPatronymic, parseName } from "../names/parse-name";
import type { RedLink } from "../types";
import {
  addArticle,
  addTerm,
  type CandidateItem,
  getOrCreateCandidate,
  type LinkState,
  type RetrievalState,
} from "./retrieval-state";

/** Requests per `searchWikidata` or `searchWikidataPhrases` call: the search, and the items that it returns. */
export const WIKIDATA_SEARCH_COST = 2;
export const MAX_WIKIDATA_HITS = 10;
const MAX_ALIASES_PER_LANGUAGE = 10;

/** The editions whose terms and sitelinks a candidate gets, given the reader's `languages`. */
export const getItemEditions = (state: RetrievalState, languages: string[]) => [
  ...new Set([state.wikiConfig.language, state.referenceLanguage, "en", ...languages]),
];

/** Records the sitelinks of `item`, and its terms except those in `omittedLanguages`. */
export function addItem(state: RetrievalState, item: Item, omittedLanguages: string[] = []): CandidateItem {
  const candidate = getOrCreateCandidate(state, item.id);
  for (const [language, title] of Object.entries(item.articles))
    addArticle(state, candidate, language, title);
  for (const { language, text } of listTerms(item, MAX_ALIASES_PER_LANGUAGE))
    if (!omittedLanguages.includes(language)) addTerm(state, candidate, language, text);
  candidate.description ??= item.descriptions[state.wikiConfig.language] ?? item.descriptions.en;
  candidate.isDisambiguation ||= DISAMBIGUATION_DESCRIPTION.test(Object.values(item.descriptions).join(" "));
  candidate.hasFetchedTerms = true;
  return candidate;
}

/** The labels of `item`, then its aliases. */
export const listTerms = ({ labels, aliases }: Item, maxAliasesPerLanguage = Infinity) => [
  ...Object.entries(labels).map(([language, text]) => ({ language, text })),
  ...Object.entries(aliases).flatMap(([language, texts]) =>
    texts.slice(0, maxAliasesPerLanguage).map((text) => ({ language, text })),
  ),
];

/** Returns each of `ids` → its candidate with terms and articles. A merged id maps to the merge target. */
export async function fetchCandidateItems(
  api: Api,
  state: RetrievalState,
  ids: ItemId[],
  languages: string[],
) {
  const wikis = getItemEditions(state, languages);
  const items = await fetchItems(api, ids, { languages: wikis, wikis });
  return new Map(Array.from(items, ([requestedId, item]) => [requestedId, addItem(state, item)]));
}

export const getSearchName = ({ title, foreignName }: RedLink) =>
  splitQualifier(normalizeTypography(foreignName ?? title)).name;

async function searchItemsByName(api: Api, state: RetrievalState, link: RedLink) {
  const name = getSearchName(link);
  const patronymic = getPatronymic(parseName(name));
  const language = isCyrillic(name) || !link.foreignName ? state.wikiConfig.language : "en";
  if (!patronymic) return searchItems(api, name, language, MAX_WIKIDATA_HITS);
  // Labels order the parts of a full name in any way, so a prefix search would miss them.
  const query = buildTextQuery(extractSearchWords(name).filter((word) => word !== patronymic));
  const { titles } = await searchPages(api, "wikidata", query, MAX_WIKIDATA_HITS);
  return titles.map((id) => ({ id, match: undefined }));
}

/**
 * Adds the items with the link's name to `directCandidates`, after fetching the terms and sitelinks of the new
 * ones. With `includePoolTerms`, the terms of hits that are already candidates are fetched too.
 */
export async function searchWikidata(
  api: Api,
  state: RetrievalState,
  { link, directCandidates }: Pick<LinkState, "link" | "directCandidates">,
  languages: string[],
  { includePoolTerms = false } = {},
) {
  const hits = await searchItemsByName(api, state, link);
  const newIds = hits
    .map(({ id }) => id)
    .filter(isItemId)
    .filter((id) =>
      includePoolTerms ? !state.candidates.get(id)?.hasFetchedTerms : !state.candidates.has(id),
    );
  const newCandidates = await fetchCandidateItems(api, state, newIds, languages);
  for (const { id, match } of hits) {
    const candidate = isItemId(id) && (newCandidates.get(id) ?? state.candidates.get(id));
    if (!candidate) continue;
    if (match?.language) addTerm(state, candidate, match.language, match.text);
    directCandidates.add(candidate);
  }
}
