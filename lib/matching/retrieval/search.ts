import type { Api } from "../../api/client";
import { BATCH_SIZE } from "../../api/query";
import { buildTextQuery, splitByQueryLength } from "../../api/search";
import { interleaveLists } from "../../base/collections";
import { yieldToMainThread } from "../../base/yielding";
import { isCyrillic } from "../../locales/uk/names/alphabet";
import { isValidTitle, normalizeTitle, splitQualifier } from "../../wiki/titles";
import { normalizeTypography } from "../../wikis/text-folding";
import type { TransliterationLexicon } from "../names/lexicon";
import { isNumber, isSurnameFirst, type NameToken, parseName } from "../names/parse-name";
import type { RedLink } from "../types";
import { fetchCandidatePages } from "./candidate-pool";
import {
  filterPendingLinks,
  getLargestEdition,
  type LinkState,
  type RetrievalState,
} from "./retrieval-state";

const MAX_SEARCH_TERMS = 16;
const MAX_SEARCH_HITS = { perLink: 50, total: 500 };
/** A word is searched for in this many English forms, the first `FUZZY_FORM_COUNT` of them with typos allowed. */
const SEARCH_FORM_COUNT = 4;
const FUZZY_FORM_COUNT = 2;

/** Returns up to `count` English translations and romanizations of a word, most probable first. */
function generateEnglishForms(lexicon: TransliterationLexicon, { text }: NameToken, count: number): string[] {
  const translations = lexicon
    .getTranslations(text)
    .flatMap(([word, probability]) => (probability >= 0.15 && !isCyrillic(word) ? word : []));
  return [...new Set([...translations, ...lexicon.romanizeWord(text, count)])].slice(0, count);
}

/** Possible foreign titles: the link's non-Cyrillic names, and romanizations of a name of up to two words. */
function generateCandidateTitles(
  lexicon: TransliterationLexicon,
  { title, foreignName, text }: RedLink,
): string[] {
  const literalTitles = [foreignName, title, splitQualifier(title).name, text].flatMap((name) =>
    name && !isCyrillic(name) ? normalizeTypography(name) : [],
  );
  const name = parseName(title);
  const mainWords = name.words.filter((word) => word.role === "main");
  if (!isCyrillic(title) || mainWords.some((word) => word.kind !== "name")) return literalTitles;
  const orderedWords = isSurnameFirst(name) ? mainWords.slice(0, 2).reverse() : mainWords;
  if (orderedWords.length > 2) return literalTitles;
  const [firstForms = [], secondForms = [""]] = orderedWords.map((word) =>
    generateEnglishForms(lexicon, word, 4).map((form) => form.charAt(0).toUpperCase() + form.slice(1)),
  );
  const combinations = firstForms.map((first, i) =>
    secondForms.slice(0, 4 - i).map((second) => `${first} ${second}`),
  );
  return [...literalTitles, ...interleaveLists(combinations)];
}

/** Looks up 50 generated titles in one request. Redirects resolve a Latin species name to the common name. */
export async function fetchGeneratedTitles(
  api: Api,
  state: RetrievalState,
  links: LinkState[],
  lexicon: TransliterationLexicon,
) {
  const batch = filterPendingLinks(links, "generatedTitles").slice(0, BATCH_SIZE);
  const titlesByLink = batch.map(({ link }) =>
    generateCandidateTitles(lexicon, link).map(normalizeTitle).filter(isValidTitle),
  );
  const titles = interleaveLists(titlesByLink).slice(0, BATCH_SIZE);
  if (titles.length > 0)
    await fetchCandidatePages(api, state, getLargestEdition(state.wikiConfig), { titles });
  for (const { completedStages } of batch) completedStages.add("generatedTitles");
}

/** The English forms of each word of `link`, most probable first: at most `maxFormCount` for a word. */
function generateSearchTerms(
  lexicon: TransliterationLexicon,
  { link }: LinkState,
  maxFormCount: number,
): string[] {
  const words = parseName(`${link.foreignName ?? ""} ${link.title}`).words.filter(
    (word) => word.role !== "patronymic",
  );
  const termsByWord = words.map((word) => {
    if (isNumber(word) || !isCyrillic(word.text)) return [word.text];
    if (word.role !== "main") return generateEnglishForms(lexicon, word, 1);
    return generateEnglishForms(lexicon, word, SEARCH_FORM_COUNT)
      .slice(0, maxFormCount)
      .map((term, i) => (i < FUZZY_FORM_COUNT && term.length > 4 ? `${term}~` : term));
  });
  return interleaveLists(termsByWord)
    .filter((term) => /^[\p{L}\p{N}]{1,20}~?$/u.test(term))
    .slice(0, MAX_SEARCH_TERMS);
}

/** Splits `links` into batches whose fuzzy forms fit in one `searchEdition` query. */
export async function batchEditionSearches(links: LinkState[], lexicon: TransliterationLexicon) {
  const termsByLink = new Map<LinkState, string[]>();
  for (const linkState of links) {
    termsByLink.set(linkState, generateSearchTerms(lexicon, linkState, FUZZY_FORM_COUNT));
    await yieldToMainThread();
  }
  return splitByQueryLength(links, (linkState) => termsByLink.get(linkState) ?? []);
}

/** Searches the largest edition for any English form of any word of `links`. Pages with more of them rank higher. */
export async function searchEdition(
  api: Api,
  state: RetrievalState,
  links: LinkState[],
  lexicon: TransliterationLexicon,
) {
  // `buildTextQuery` omits trailing terms, so the fuzzy forms of all links come first.
  const terms = [FUZZY_FORM_COUNT, SEARCH_FORM_COUNT].flatMap((maxFormCount) =>
    interleaveLists(links.map((linkState) => generateSearchTerms(lexicon, linkState, maxFormCount))),
  );
  const search = buildTextQuery([...new Set(terms)].slice(0, MAX_SEARCH_TERMS * links.length), " OR ");
  const limit = Math.min(MAX_SEARCH_HITS.total, MAX_SEARCH_HITS.perLink * links.length);
  if (search) await fetchCandidatePages(api, state, getLargestEdition(state.wikiConfig), { search, limit });
}
