import { getOrInsert } from "../../base/collections";
import { yieldToMainThread } from "../../base/yielding";
import { splitQualifier } from "../../wiki/titles";
import type { TitlePair } from "../names/analogy-index";
import { createNameIndex } from "../names/name-index";
import type { NameModel } from "../names/name-model";
import { hasAnchorEdge } from "../retrieval/anchors";
import {
  type CandidateItem,
  type CandidateName,
  getPageCandidate,
  type LinkState,
  type RetrievalState,
} from "../retrieval/retrieval-state";
import type { RedLink } from "../types";
import { hasQualifier, MIN_LOG_ODDS } from "./candidate-checks";
import { createCompetingTitleFinder } from "./competing-titles";
import { createNameMatcher, DIFFERENT_NAME_LOG_ODDS, type NameMatch, type NameMatcher } from "./name-matcher";
import { compareQualifier } from "./qualifier-comparison";

const NEAREST_NAME_COUNT = 28;
const SHORTLIST_SIZE = 8;
/** Every candidate of a pool up to this size is scored, so that the link graph can select one whose name differs. */
const MAX_SMALL_POOL_SIZE = 15;
const MAX_PREPARED_NAMES = 300;
const NAMES_PER_YIELD = 20;

export type Shortlists = ReturnType<typeof createShortlists>;

/** An incremental index of `state.names`. */
function createCandidateIndex(state: RetrievalState, nameMatcher: NameMatcher) {
  const { lexicon, analogyIndex, getParsedName, getLinkNames } = nameMatcher;
  const homeLanguage = state.wikiConfig.language;
  const nameIndex = createNameIndex<CandidateName>(lexicon);
  const smallPool: CandidateItem[] = [];
  let indexedCount = 0;

  return {
    smallPool,
    getIndexedCount: () => indexedCount,

    /** Caches the parsed form and the keys of `texts`, until the first counterpart's links have arrived. */
    async prepareNames(texts: string[]) {
      for (const text of texts) {
        if (state.counterpartLinkCount > 0 || state.counterparts.length === 0) return;
        nameIndex.prepareName(getParsedName(text));
        await yieldToMainThread();
      }
    },

    async indexNewNames() {
      for (let name = state.names[indexedCount]; name; name = state.names[indexedCount]) {
        indexedCount++;
        nameIndex.addName(getParsedName(name.text), name);
        const { articles, names, linkingLanguages } = name.candidate;
        const foreignTitle = articles[state.referenceLanguage];
        if (name.text === articles[homeLanguage] && name.language === homeLanguage && foreignTitle)
          analogyIndex.addPair({ home: getParsedName(name.text), foreign: getParsedName(foreignTitle) });
        const isInPool = linkingLanguages.size > 0 && !articles[homeLanguage];
        if (name === names[0] && isInPool && state.poolSize <= MAX_SMALL_POOL_SIZE)
          smallPool.push(name.candidate);
        if (indexedCount % NAMES_PER_YIELD === 0) await yieldToMainThread();
      }
    },

    findCandidates(link: RedLink, analogy: TitlePair | undefined): CandidateItem[] {
      // With its qualifier, a title is nearest to the other members of its group, whatever their names.
      const names = getLinkNames(link).flatMap(({ linkName }) =>
        nameIndex.findNearest(getParsedName(splitQualifier(linkName).name), NEAREST_NAME_COUNT),
      );
      if (hasQualifier(link.title))
        names.push(...nameIndex.findNearest(getParsedName(link.title), SHORTLIST_SIZE));
      if (analogy) {
        // The foreign words of `analogy` retrieve titles that share no word with the red title.
        const words = [...getParsedName(link.title).words, ...analogy.foreign.words];
        names.push(...nameIndex.findNearest({ text: "", words }, SHORTLIST_SIZE));
      }
      return names.map(({ candidate }) => candidate);
    },
  };
}

/** Decides which matches stay on the shortlist of `linkState`. */
function computeRetentionScore(
  { logOdds, candidate }: NameMatch,
  linkState: LinkState,
  state: RetrievalState,
) {
  return (
    logOdds +
    2 * Number(candidate.linkingLanguages.size > 0) +
    2 * Number(hasAnchorEdge(state, candidate)) +
    Number(Boolean(candidate.isLinkedByNeighbour)) +
    8 * Number(linkState.directCandidates.has(candidate)) -
    3 * Number(Boolean(candidate.articles[state.wikiConfig.language]))
  );
}

/** Maintains, for each link of `state`, the candidates whose names match it best. */
export function createShortlists(state: RetrievalState, model: NameModel) {
  const homeLanguage = state.wikiConfig.language;
  const nameMatcher = createNameMatcher(state, model);
  const index = createCandidateIndex(state, nameMatcher);
  const blueTitles = new Set(state.page.blueLinks);
  const shortlistByLink = new Map<LinkState, { matches: NameMatch[]; version: number }>();
  const logOddsByCandidate = new Map<CandidateItem, Map<LinkState, number>>();

  const getMatches = (linkState: LinkState) => shortlistByLink.get(linkState)?.matches ?? [];
  /** Increases with every change to the names that `linkState` is compared with. */
  const getVersion = (linkState: LinkState) =>
    index.getIndexedCount() + state.removedNameCount + state.anchors.size + linkState.directCandidates.size;

  function recordMatch(linkState: LinkState, candidate: CandidateItem, analogies?: TitlePair[]) {
    const match = nameMatcher.matchNames(linkState.link, candidate, analogies);
    if (match && match.logOdds > DIFFERENT_NAME_LOG_ODDS)
      getOrInsert(logOddsByCandidate, candidate, () => new Map()).set(linkState, match.logOdds);
    return match;
  }

  async function rebuildShortlist(linkState: LinkState) {
    const { link, directCandidates } = linkState;
    const analogies = nameMatcher.analogyIndex.findSimilarPairs(nameMatcher.getParsedName(link.title));
    await nameMatcher.loadAnalogyTranslations(link, analogies);
    // Another run may have added names during the `await`.
    await index.indexNewNames();
    const version = getVersion(linkState);
    const candidates = new Set([
      ...index.findCandidates(link, analogies[0]),
      ...getMatches(linkState).map(({ candidate }) => candidate),
      ...directCandidates,
      ...index.smallPool,
    ]);
    const pageCandidate = getPageCandidate(state);
    const countAgreeingParts = (match: NameMatch) =>
      match.logOdds > 0
        ? compareQualifier(state, nameMatcher, link.title, match).filter(
            ({ relation }) => relation === "agrees",
          ).length
        : 0;
    const scoredMatches: NameMatch[] = [];
    for (const candidate of candidates) {
      const match = candidate === pageCandidate ? undefined : recordMatch(linkState, candidate, analogies);
      if (match) scoredMatches.push(match);
      await yieldToMainThread();
    }
    // Another run has stored a newer shortlist during a yield.
    if ((shortlistByLink.get(linkState)?.version ?? 0) > version) return;
    const matches = scoredMatches
      .map((match) => ({
        match,
        score: computeRetentionScore(match, linkState, state) + 2 * countAgreeingParts(match),
      }))
      .sort((a, b) => b.score - a.score)
      .slice(0, SHORTLIST_SIZE + directCandidates.size)
      .map(({ match }) => match)
      .sort((a, b) => b.logOdds - a.logOdds);
    for (const match of matches) match.hasSharedWord = nameMatcher.hasSharedWord(match);
    shortlistByLink.set(linkState, { matches, version });
  }

  return {
    nameMatcher,
    /** Returns the shortlist of a link, sorted by descending `logOdds`. */
    getMatches,
    compareQualifier: ({ link }: LinkState, match: NameMatch) =>
      compareQualifier(state, nameMatcher, link.title, match),
    findCompetingTitle: createCompetingTitleFinder(state, nameMatcher, logOddsByCandidate),
    isBlueLink: ({ names }: CandidateItem) =>
      names.some(({ language, text }) => language === homeLanguage && blueTitles.has(text)),

    /** Indexes the names that have arrived, as `updateLinks` would. Call it while other requests are pending. */
    indexNewNames: index.indexNewNames,

    /** Does the work for `links` that needs no response. The page's blue links will be among the pool's names. */
    async prepareLinks(links: LinkState[]) {
      const redLinks = links.map(({ link }) => link);
      const texts = [...redLinks.map(({ title }) => title), ...state.page.blueLinks].slice(
        0,
        MAX_PREPARED_NAMES,
      );
      await Promise.all([nameMatcher.loadTranslations(redLinks), index.prepareNames(texts)]);
    },

    async updateLinks(links: LinkState[]) {
      await nameMatcher.loadTranslations(links.map(({ link }) => link));
      for (const linkState of links) {
        await index.indexNewNames();
        if (shortlistByLink.get(linkState)?.version !== getVersion(linkState))
          await rebuildShortlist(linkState);
        await yieldToMainThread();
      }
    },

    /** Scores the best candidate of `linkState` against the page's links that have no shortlist yet. */
    async scoreCompetingLinks(linkState: LinkState) {
      const [topMatch] = getMatches(linkState);
      if (topMatch) {
        const { getParsedName, loadCompetitorTranslations } = nameMatcher;
        await loadCompetitorTranslations(
          linkState.link,
          [getParsedName(topMatch.linkName), getParsedName(topMatch.name.text)],
          Array.from(state.links.values(), ({ link }) => link),
        );
      }
      for (const competingLink of state.links.values()) {
        const [bestMatch] = getMatches(linkState);
        if (bestMatch && !shortlistByLink.has(competingLink)) recordMatch(competingLink, bestMatch.candidate);
        await yieldToMainThread();
      }
    },

    /** The highest name log-odds for `candidate` among the page's links other than `linkState`. */
    getCompetingLogOdds(linkState: LinkState, candidate: CandidateItem): number {
      let maxLogOdds = MIN_LOG_ODDS;
      for (const [competingLink, logOdds] of logOddsByCandidate.get(candidate) ?? [])
        if (competingLink !== linkState) maxLogOdds = Math.max(maxLogOdds, logOdds);
      return maxLogOdds;
    },
  };
}
