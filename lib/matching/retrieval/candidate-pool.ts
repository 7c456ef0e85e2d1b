import type { Api, Params } from "../../api/client";
import { fetchItemPages, fetchTranslatedTitles, type PageSelector } from "../../api/item-pages";
import { fetchLanguageLinks } from "../../api/language-links";
import { BATCH_SIZE } from "../../api/query";
import { interleaveLists } from "../../base/collections";
import { isLanguageCode } from "../../wiki/languages";
import {
  addPages,
  findCandidateByArticle,
  getReferenceWikiCandidates,
  type LinkState,
  type RetrievalState,
} from "./retrieval-state";

/** Large editions and common translation sources. The order affects retrieval only, not what is displayed. */
const PREFERRED_EDITIONS = ["en", "ru", "pl", "de", "fr", "es", "it"];

const getEditionRank = (language: string) =>
  PREFERRED_EDITIONS.indexOf(language) + 1 || PREFERRED_EDITIONS.length + 1;

/** Fetches the selected pages of the edition `language` in one request and adds them to `state`. */
export async function fetchCandidatePages(
  api: Api,
  state: RetrievalState,
  language: string,
  selector: PageSelector,
) {
  const result = await fetchItemPages(api, language, selector, { linkLanguage: state.wikiConfig.language });
  return { result, candidates: addPages(state, language, result) };
}

export async function fetchPageCounterparts(api: Api, state: RetrievalState) {
  const { page, wikiConfig } = state;
  if (!page.title) return;
  // Mobile pages and previews do not render their language links.
  const isListed = Object.keys(page.counterparts).length > 0;
  const titleByLanguage = isListed
    ? page.counterparts
    : await fetchLanguageLinks(api, wikiConfig.language, page.title);
  state.counterparts = Object.entries(titleByLanguage)
    .filter(([language]) => isLanguageCode(language) && language !== wikiConfig.language)
    .map(([language, title]) => ({ language, title }))
    .sort((a, b) => getEditionRank(a.language) - getEditionRank(b.language));
  state.referenceLanguage = state.counterparts[0]?.language ?? state.referenceLanguage;
}

/** Fetches up to 500 links of `state.counterparts[index]`. Returns the continuation if there are more. */
export async function fetchCounterpartLinks(
  api: Api,
  state: RetrievalState,
  index: number,
  continuation?: Params,
) {
  const counterpart = state.counterparts[index];
  if (!counterpart) return undefined;
  const { language, title } = counterpart;
  const { result, candidates } = await fetchCandidatePages(api, state, language, {
    linksFrom: [title],
    continuation,
  });
  for (const candidate of candidates) {
    if (index === 0 && !candidate.articles[state.wikiConfig.language]) state.poolSize++;
    if (index === 0) state.counterpartLinkCount++;
    candidate.linkingLanguages.add(language);
  }
  for (const { from } of result.redirects) {
    state.linkedRedirects.add(`${language}:${from}`);
    findCandidateByArticle(state, language, from)?.linkingLanguages.add(language);
  }
  return result.continue;
}

/** Adds the titles in `relatedLanguage` of the first counterpart's links. */
export async function fetchRelatedLanguageNames(api: Api, state: RetrievalState, relatedLanguage: string) {
  const [counterpart] = state.counterparts;
  if (!counterpart) return;
  const { language, title } = counterpart;
  addPages(
    state,
    language,
    await fetchTranslatedTitles(api, language, { linksFrom: [title] }, relatedLanguage),
  );
}

/** Adds the links of the counterparts of `homeTitles`. The response does not identify each link's source. */
export async function fetchNeighbourLinks(api: Api, state: RetrievalState, homeTitles: string[]) {
  const titles = getReferenceWikiCandidates(state, homeTitles).flatMap(
    ({ articles }) => articles[state.referenceLanguage] ?? [],
  );
  if (titles.length === 0) return;
  const { candidates } = await fetchCandidatePages(api, state, state.referenceLanguage, {
    linksFrom: titles.slice(0, BATCH_SIZE),
  });
  for (const candidate of candidates) candidate.isLinkedByNeighbour = true;
}

export function getBacklinkTitles(links: LinkState[]): string[] {
  return interleaveLists(links.map(({ backlinkTitles }) => backlinkTitles));
}
