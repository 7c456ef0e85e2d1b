import type { Api } from "../../api/client";
import { fetchItemPages, type PageSelector } from "../../api/item-pages";
import { fetchBacklinkTitles } from "../../api/links";
import { BATCH_SIZE, type QueryResult } from "../../api/query";
import { isDisambiguation, type WikiPage } from "../../api/schemas";
import { buildTextQuery, extractSearchWords, splitByQueryLength } from "../../api/search";
import { interleaveLists } from "../../base/collections";
import { yieldToMainThread } from "../../base/yielding";
import { normalizeTitle } from "../../wiki/titles";
import { normalizeTypography } from "../../wikis/text-folding";
import { hasPatronymicConflict } from "../names/contradictions";
import { getPatronymic, parseName } from "../names/parse-name";
import { classifyTitleDifference, generateTitleVariants } from "../names/title-variants";
import { getBacklinkTitles } from "./candidate-pool";
import { getQualifierTitles } from "./qualifier-items";
import { addPages, findCandidateByArticle, type LinkState, type RetrievalState } from "./retrieval-state";

/** The first blue links of a page define its subject, so they are read even if other titles must wait. */
const LEAD_LINK_COUNT = 8;
const BACKLINK_SAMPLE_SIZE = { default: 10, navbox: 2 };
/** A title with more backlinks is assumed to come from a navigation box, whose pages are weak evidence. */
const MAX_NON_NAVBOX_BACKLINKS = 60;

const HOME_SEARCH_HITS_PER_LINK = 20;
const FUZZY_WORD = /^\D{4,}$/;

/** The API returns backlink rows in the order of this key. */
const toDatabaseKey = (title: string) => normalizeTitle(title).replaceAll(" ", "_");

/** Fetches the backlinks of `links`. Those that a truncated response omits stay pending for the next request. */
export async function fetchRedLinkBacklinks(api: Api, state: RetrievalState, links: LinkState[]) {
  if (state.page.ignoresBacklinks) {
    for (const { completedStages } of links) completedStages.add("backlinks");
    return;
  }
  const redTitles = links.map(({ link }) => link.title);
  const { titles, isComplete } = await fetchBacklinkTitles(api, state.wikiConfig.language, redTitles, {
    rowLimit: links.length > 1 ? 500 : 100,
  });
  const lastKey =
    redTitles
      .filter((title) => titles.get(title)?.length)
      .map(toDatabaseKey)
      .sort()
      .at(-1) ?? "";
  for (const linkState of links) {
    const key = toDatabaseKey(linkState.link.title);
    if (!isComplete && key > lastKey) continue;
    const backlinks = titles.get(linkState.link.title) ?? [];
    linkState.linkingPages = { count: backlinks.length, capped: !isComplete && key === lastKey };
    linkState.backlinkTitles = backlinks
      .filter((title) => title !== state.page.title)
      .slice(0, BACKLINK_SAMPLE_SIZE[backlinks.length > MAX_NON_NAVBOX_BACKLINKS ? "navbox" : "default"]);
    linkState.completedStages.add("backlinks");
  }
}

async function queryHomeWiki(api: Api, state: RetrievalState, selector: PageSelector): Promise<QueryResult> {
  const { language } = state.wikiConfig;
  const result = await fetchItemPages(api, language, selector, {
    linkLanguage: state.referenceLanguage,
    includeDescription: false,
  });
  addPages(state, language, result);
  return result;
}

function recordExistingArticle(
  state: RetrievalState,
  linkState: LinkState,
  page: WikiPage,
  cause: "spelling" | "typo" | "other-name",
) {
  const { title } = page;
  if (page.missing || page.invalid || page.ns || title === state.page.title) return;
  const candidate = findCandidateByArticle(state, state.wikiConfig.language, title);
  if (candidate) linkState.directCandidates.add(candidate);
  const [redName, homeName] = [parseName(linkState.link.title), parseName(title)];
  if (cause !== "spelling" && (isDisambiguation(page) || hasPatronymicConflict(redName, homeName))) return;
  // Many surnames differ by one letter, and many people differ only in their patronymic.
  const isUncertain =
    cause === "typo" || (cause === "other-name" && getPatronymic(redName) !== getPatronymic(homeName));
  const { existingArticle } = linkState;
  if (!existingArticle || (existingArticle.cause !== "spelling" && !isUncertain))
    linkState.existingArticle = { title, cause, candidate, isUncertain };
}

/** Fetches the title variants of `links`, their qualifiers, their backlinks and the page's blue links, in one request. */
export async function fetchHomePages(api: Api, state: RetrievalState, links: LinkState[]) {
  const { page, wikiConfig } = state;
  const variantsByLink = links.map(({ link }) => generateTitleVariants(link.title));
  const isUnknown = (title: string) => !findCandidateByArticle(state, wikiConfig.language, title);
  const leadTitles = page.blueLinks.slice(0, LEAD_LINK_COUNT);
  const priorityTitles = interleaveLists([
    page.title ? [page.title] : [],
    interleaveLists(variantsByLink).map(({ title }) => title),
    getBacklinkTitles(links).filter(isUnknown),
    [...links.flatMap(({ link }) => getQualifierTitles(link.title)), ...leadTitles].filter(isUnknown),
  ]);
  const titles = [...new Set([...priorityTitles, ...page.blueLinks.filter(isUnknown)])].slice(0, BATCH_SIZE);
  const result = await queryHomeWiki(api, state, { titles });
  for (const [i, linkState] of links.entries()) {
    const variants = variantsByLink[i] ?? [];
    for (const { title, cause } of variants) {
      const variantPage = result.getPage(title);
      const isSectionRedirect = result.redirects.some(({ from, tofragment }) => from === title && tofragment);
      if (variantPage && !isSectionRedirect) recordExistingArticle(state, linkState, variantPage, cause);
    }
    const requiredTitles = [
      ...variants.map(({ title }) => title),
      ...[...linkState.backlinkTitles, ...getQualifierTitles(linkState.link.title)].filter(isUnknown),
    ];
    if (requiredTitles.every((title) => titles.includes(title))) linkState.completedStages.add("homePages");
  }
}

const getHomeSearchWords = ({ link }: LinkState) => extractSearchWords(normalizeTypography(link.title));
const toHomeSearchTerm = (word: string) => (FUZZY_WORD.test(word) ? `${word}~1` : word);

/** The terms of a link in an OR query. Numbers and short words would match most of the wiki. */
function getHomeBatchTerms(linkState: LinkState): string[] {
  const words = getHomeSearchWords(linkState);
  const longWords = words.filter((word) => FUZZY_WORD.test(word));
  return (longWords.length > 0 ? longWords : words).map(toHomeSearchTerm);
}

export const batchHomeSearches = (links: LinkState[]) => splitByQueryLength(links, getHomeBatchTerms);

/**
 * Runs one fuzzy search for home articles whose title differs from that of one of `links` by a typo. It requires
 * every word of a single link; for several links it accepts any word, and pages with more of them rank higher.
 */
export async function searchHomeWiki(api: Api, state: RetrievalState, links: LinkState[]) {
  const search =
    links.length > 1
      ? buildTextQuery([...new Set(links.flatMap(getHomeBatchTerms))], " OR ")
      : buildTextQuery(links.flatMap(getHomeSearchWords).map(toHomeSearchTerm));
  if (!search) return;
  const { pages } = await queryHomeWiki(api, state, {
    search,
    limit: HOME_SEARCH_HITS_PER_LINK * links.length,
  });
  for (const linkState of links) {
    for (const page of pages) {
      const cause = classifyTitleDifference(linkState.link.title, page.title);
      if (cause) recordExistingArticle(state, linkState, page, cause);
    }
    await yieldToMainThread();
  }
}
