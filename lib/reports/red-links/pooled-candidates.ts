import type { Api } from "../../api/client";
import { fetchTranslatedTitles } from "../../api/item-pages";
import { fetchBacklinkTitles } from "../../api/links";
import { fetchPageSources } from "../../api/page-sources";
import { splitIntoBatches } from "../../api/query";
import { getOrInsert, interleaveLists } from "../../base/collections";
import { yieldToMainThread } from "../../base/yielding";
import { createNameIndex } from "../../matching/names/name-index";
import { fetchCandidatePages } from "../../matching/retrieval/candidate-pool";
import {
  addArticle,
  getOrCreateCandidate,
  type LinkState,
  type RetrievalState,
} from "../../matching/retrieval/retrieval-state";
import { extractLinkedTitles } from "../../matching/retrieval/wikitext";
import type { NameMatcher } from "../../matching/scoring/name-matcher";

/** The linking pages of the scope that have a counterpart, as [home title, counterpart title], for each link. */
export type ScopePagesByLink = Map<LinkState, [string, string][]>;

/** A page that links to a red title, with the link targets in its counterpart's wikitext. */
export interface LinkingPage {
  title: string;
  counterpart: string;
  targetTitles: Set<string>;
}

/** The limits for 50 links. They add up to 1 + 2 + 3 + 8 requests. */
const MAX_OUTSIDE_PAGES = 100;
const MAX_COUNTERPARTS = 150;
const MAX_CANDIDATES = 400;
/** The matcher's weights were fitted on samples of this many linking pages. */
const MAX_PAGES_PER_LINK = 10;
/** With fewer linking pages in the scope, the pages outside it are added. */
const MIN_SCOPE_PAGES = 4;
const NEAREST_NAME_COUNT = 8;
const NAMES_PER_YIELD = 50;

/** Each link → the home titles and counterparts of its linking pages, those of the scope first. */
async function addOutsidePages(api: Api, state: RetrievalState, scopePages: ScopePagesByLink) {
  const redTitles = [...scopePages].flatMap(([{ link }, pages]) =>
    pages.length < MIN_SCOPE_PAGES ? link.title : [],
  );
  const { titles: backlinks } = await fetchBacklinkTitles(api, api.home, redTitles);
  const counterpartByTitle = new Map([...scopePages.values()].flat());
  const outsideTitles = interleaveLists(
    [...backlinks.values()].map((titles) => titles.filter((title) => !counterpartByTitle.has(title))),
  ).slice(0, MAX_OUTSIDE_PAGES);
  for (const titles of splitIntoBatches(outsideTitles)) {
    const { pages } = await fetchTranslatedTitles(api, api.home, { titles }, state.referenceLanguage);
    for (const { title, langlinks: [counterpart] = [] } of pages)
      if (counterpart) counterpartByTitle.set(title, counterpart.title);
  }
  return new Map(
    Array.from(scopePages, ([linkState, pages]) => {
      const outsidePages = (backlinks.get(linkState.link.title) ?? []).flatMap((title) => {
        const counterpart = counterpartByTitle.get(title);
        return counterpart ? [[title, counterpart] as [string, string]] : [];
      });
      return [linkState, [...new Map([...pages, ...outsidePages])]];
    }),
  );
}

/**
 * Reads the counterparts of the pages that link to each title. Wikitext attributes each link to its page, omits
 * navboxes and costs one request per 50 pages; `prop=links` costs about one per page.
 */
export async function fetchLinkingPages(
  api: Api,
  state: RetrievalState,
  scopePages: ScopePagesByLink,
): Promise<Map<LinkState, LinkingPage[]>> {
  const { referenceLanguage } = state;
  const pagesByLink = await addOutsidePages(api, state, scopePages);
  const counterparts = interleaveLists(
    [...pagesByLink.values()].map((pages) => pages.slice(0, MAX_PAGES_PER_LINK).map(([, title]) => title)),
  ).slice(0, MAX_COUNTERPARTS);
  const sources = await fetchPageSources(api, referenceLanguage, counterparts, { maxRequests: 1 });
  const targetsByCounterpart = new Map<string, Set<string>>();
  for (const [title, { wikitext }] of sources)
    targetsByCounterpart.set(
      title,
      new Set((await extractLinkedTitles(wikitext, referenceLanguage)).filter(Boolean)),
    );
  for (const [title, counterpart] of [...pagesByLink.values()].flat()) {
    const item = sources.get(counterpart)?.item;
    if (!item) continue;
    const candidate = getOrCreateCandidate(state, item);
    addArticle(state, candidate, referenceLanguage, counterpart);
    addArticle(state, candidate, api.home, title);
  }
  const toLinkingPage = ([title, counterpart]: [string, string]) => {
    const targetTitles = targetsByCounterpart.get(counterpart);
    return targetTitles ? { title, counterpart, targetTitles } : [];
  };
  return new Map(
    Array.from(pagesByLink, ([linkState, pages]) => [
      linkState,
      pages.flatMap(toLinkingPage).slice(0, MAX_PAGES_PER_LINK),
    ]),
  );
}

/** The targets of `pages`, by descending number of pages that link to them, which orders them as Jaccard does. */
function rankByPageCount(pages: LinkingPage[]): string[] {
  const pageCounts = new Map<string, number>();
  for (const { targetTitles } of pages)
    for (const title of targetTitles) pageCounts.set(title, (pageCounts.get(title) ?? 0) + 1);
  return [...pageCounts].sort((a, b) => b[1] - a[1]).map(([title]) => title);
}

/** Selects, for each link, the targets with the nearest names and those that most of its pages link to. */
async function preselectTargets(pagesByLink: Map<LinkState, LinkingPage[]>, nameMatcher: NameMatcher) {
  const { lexicon, getParsedName } = nameMatcher;
  await nameMatcher.loadTranslations(Array.from(pagesByLink.keys(), ({ link }) => link));
  const indexByPage = new Map<string, ReturnType<typeof createNameIndex<string>>>();
  const rankings: string[][] = [];
  for (const [{ link }, pages] of pagesByLink) {
    const nearestTitles: string[][] = [];
    for (const { counterpart, targetTitles } of pages) {
      const newTitles = indexByPage.has(counterpart) ? [] : [...targetTitles];
      const nameIndex = getOrInsert(indexByPage, counterpart, () => createNameIndex<string>(lexicon));
      for (const titles of splitIntoBatches(newTitles, NAMES_PER_YIELD)) {
        for (const title of titles) nameIndex.addName(getParsedName(title), title);
        await yieldToMainThread();
      }
      nearestTitles.push(nameIndex.findNearest(getParsedName(link.title), NEAREST_NAME_COUNT));
    }
    // The nearest names of different pages are ranked against each other in an index of their own.
    const mergedIndex = createNameIndex<string>(lexicon);
    for (const title of new Set(nearestTitles.flat())) mergedIndex.addName(getParsedName(title), title);
    const nearestOverall = mergedIndex.findNearest(getParsedName(link.title), NEAREST_NAME_COUNT);
    rankings.push(interleaveLists([nearestOverall, rankByPageCount(pages).slice(0, NEAREST_NAME_COUNT)]));
  }
  return interleaveLists(rankings).slice(0, MAX_CANDIDATES);
}

/** Adds the preselected link targets of the counterparts to `state`, with their items and home articles. */
export async function fetchPooledCandidates(
  api: Api,
  state: RetrievalState,
  pagesByLink: Map<LinkState, LinkingPage[]>,
  nameMatcher: NameMatcher,
): Promise<void> {
  const batches = splitIntoBatches(await preselectTargets(pagesByLink, nameMatcher));
  await Promise.all(
    batches.map((titles) => fetchCandidatePages(api, state, state.referenceLanguage, { titles })),
  );
}
