// Loaded on demand: the verdict of an interactive link does not need it.
import type { Api } from "../../api/client";
import { fetchItems } from "../../api/entities";
import { BATCH_SIZE } from "../../api/query";
import {
  buildPhrase,
  buildTextQuery,
  extractSearchWords,
  searchPages,
  splitByQueryLength,
} from "../../api/search";
import { yieldToMainThread } from "../../base/yielding";
import { isCyrillic } from "../../locales/uk/names/alphabet";
import { isItemId } from "../../wiki/items";
import { toWordKey } from "../../wikis/text-folding";
import { getPatronymic, parseName } from "../names/parse-name";
import { generateNameOrders } from "../names/title-variants";
import { addTerm, type CandidateItem, type LinkState, type RetrievalState } from "./retrieval-state";
import { countSpareRequests, type RetrievalContext, runRecordingErrors } from "./stage-runner";
import {
  addItem,
  getItemEditions,
  getSearchName,
  listTerms,
  MAX_WIKIDATA_HITS,
  WIKIDATA_SEARCH_COST,
} from "./wikidata-search";

/** A hit may have the name in any of these languages, and the search response does not say in which. */
const CYRILLIC_LANGUAGES = ["ba", "be", "bg", "ce", "cv", "kk", "ky", "mk", "ru", "sr", "tg", "tt", "uk"];

/** The link's name and, if it has a patronymic, the other orders that a label may have. */
function getNameOrders({ link }: LinkState): string[] {
  const name = getSearchName(link);
  return getPatronymic(parseName(name)) ? [name, ...generateNameOrders(name)] : [name];
}

const getPhrases = (linkState: LinkState) =>
  getNameOrders(linkState).map((name) => buildPhrase(extractSearchWords(name)));

/**
 * The batches of `links` for `searchWikidataPhrases`. It omits a link that would be alone, and a Latin-script
 * name, which as a phrase also matches the titles of countless publications.
 */
function batchWikidataSearches(links: LinkState[]): LinkState[][] {
  const cyrillicLinks = links.filter(({ link }) => isCyrillic(getSearchName(link)));
  return splitByQueryLength(cyrillicLinks, getPhrases).filter(({ length }) => length > 1);
}

interface Term {
  language: string;
  text: string;
  /** `toWordKey` of `text`. */
  key: string;
  candidate: CandidateItem;
}

/** Assigns hits as `wbsearchentities` does: by a whole term in any language, then by a prefix of a home term. */
function addNamedCandidates(state: RetrievalState, linkState: LinkState, terms: Term[]) {
  const nameKeys = getNameOrders(linkState).map(toWordKey);
  const homeTerms = terms.filter(({ language }) => language === state.wikiConfig.language);
  const matchingTerms = [
    ...[...homeTerms, ...terms].filter(({ key }) => nameKeys.includes(key)),
    ...homeTerms.filter(({ key }) => nameKeys.some((nameKey) => key.startsWith(nameKey))),
  ];
  const hits = new Set<CandidateItem>();
  for (const { candidate, language, text } of matchingTerms) {
    if (hits.has(candidate) || hits.size === MAX_WIKIDATA_HITS) continue;
    hits.add(candidate);
    addTerm(state, candidate, language, text);
    linkState.directCandidates.add(candidate);
  }
}

/**
 * `searchWikidata` with `includePoolTerms` for all of `links`, in one query of their names as phrases. Returns
 * false and changes nothing if the response does not hold every hit, because a missing one could be a homonym.
 */
async function searchWikidataPhrases(
  api: Api,
  state: RetrievalState,
  links: LinkState[],
  languages: string[],
): Promise<boolean> {
  const query = buildTextQuery([...new Set(links.flatMap(getPhrases))], " OR ");
  const { titles, total } = await searchPages(api, "wikidata", query, BATCH_SIZE);
  if (total > titles.length) return false;
  const wikis = getItemEditions(state, languages);
  const otherLanguages = CYRILLIC_LANGUAGES.filter((language) => !wikis.includes(language));
  const items = await fetchItems(api, titles.filter(isItemId), {
    languages: [...wikis, ...otherLanguages],
    wikis,
  });
  const terms = [...items.values()].flatMap((item) => {
    const candidate = addItem(state, item, otherLanguages);
    return listTerms(item).map((term) => ({ ...term, key: toWordKey(term.text), candidate }));
  });
  for (const linkState of links) {
    addNamedCandidates(state, linkState, terms);
    await yieldToMainThread();
  }
  return true;
}

/** Searches for the batches of `links` that the spare budget covers, and completes both Wikidata stages of their links. */
export async function searchWikidataInBatches(context: RetrievalContext, links: LinkState[]) {
  const { api, state, languages } = context;
  const batches = batchWikidataSearches(links).slice(
    0,
    Math.floor(countSpareRequests(context) / WIKIDATA_SEARCH_COST),
  );
  await Promise.all(
    batches.map((batch) =>
      runRecordingErrors(batch, async () => {
        if (!(await searchWikidataPhrases(api, state, batch, languages))) return;
        for (const { completedStages } of batch)
          completedStages.add("wikidataSearch").add("interactiveSearch");
      }),
    ),
  );
}
