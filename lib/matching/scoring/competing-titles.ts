import { findContradiction, findDifferingWords, getHomonymKey } from "../names/contradictions";
import { isNumber, isQualifier, type NameToken, type ParsedName } from "../names/parse-name";
import { isSameName } from "../names/same-name";
import type { CandidateItem, LinkState, RetrievalState } from "../retrieval/retrieval-state";
import type { NameMatcher } from "./name-matcher";

/** Bounds the work on a list of seasons, where hundreds of titles share one homonym key. */
const MAX_GROUP_SIZE = 50;
/** Log-odds by which a candidate must support one title's words over the other's. */
const SUPPORT_MARGIN = 3;
/** Name log-odds above which another red title competes for a candidate. */
const MIN_COMPETING_LOG_ODDS = -1;
/** Titles whose name log-odds for a candidate differ by less than this match it equally well. */
const EQUAL_MATCH_MARGIN = 2;

/** Another red title of the page that may name a different subject and matches the candidate equally well. */
export interface CompetingTitle {
  title: string;
  /** The two titles cannot name one subject. */
  isContradicting: boolean;
}

interface CompetitionContext {
  nameMatcher: NameMatcher;
  title: ParsedName;
  candidate: CandidateItem;
}

/** Log-odds that the least supported of `words` occurs in the candidate's names or description; at least 0. */
function computeSupport({ nameMatcher, candidate }: CompetitionContext, words: NameToken[]): number {
  const texts = [candidate.description ?? "", ...candidate.names.map(({ text }) => text)];
  const itemWords = texts.flatMap((text) => nameMatcher.getParsedName(text).words);
  const computeLogOdds = (word: NameToken, itemWord: NameToken) => {
    if (word.text === itemWord.text) return 20;
    return isNumber(word) || isNumber(itemWord)
      ? 0
      : nameMatcher.lexicon.matchWords(word.text, itemWord.text).logOdds;
  };
  return Math.min(
    ...words.map((word) => Math.max(0, ...itemWords.map((itemWord) => computeLogOdds(word, itemWord)))),
  );
}

const isTitleFavoured = (
  context: CompetitionContext,
  [titleWords, competingWords]: [NameToken[], NameToken[]],
) => computeSupport(context, titleWords) - computeSupport(context, competingWords) >= SUPPORT_MARGIN;

function isContradicting(context: CompetitionContext, { link, templateTarget }: LinkState): boolean {
  const contradiction = findContradiction(context.title, context.nameMatcher.getParsedName(link.title));
  if (!contradiction) return false;
  return templateTarget ? templateTarget === context.candidate : !isTitleFavoured(context, contradiction);
}

/** Whether the titles differ by more than an omitted patronymic, and the candidate does not favour `title`. */
function isCompeting(context: CompetitionContext, { link, templateTarget }: LinkState): boolean {
  if (templateTarget) return false;
  const [titleWords, competingWords] = findDifferingWords(
    context.title,
    context.nameMatcher.getParsedName(link.title),
  );
  // For «Остап Вербняк» and «Остап Вербняк (поет)», only a description can rule out the qualified title.
  if (titleWords.length === 0)
    return (
      competingWords.length > 0 &&
      competingWords.every(isQualifier) &&
      (!context.candidate.description || computeSupport(context, competingWords) > 0)
    );
  if (competingWords.length > 0) return !isTitleFavoured(context, [titleWords, competingWords]);
  return (
    titleWords.some(({ role }) => role !== "patronymic") &&
    computeSupport(context, titleWords) < SUPPORT_MARGIN
  );
}

/** Finds red titles of one page that compete for a candidate, given each link's name log-odds for it. */
export function createCompetingTitleFinder(
  state: RetrievalState,
  nameMatcher: NameMatcher,
  logOddsByCandidate: ReadonlyMap<CandidateItem, ReadonlyMap<LinkState, number>>,
) {
  const linksByHomonymKey = new Map<string, LinkState[]>();
  let indexedCount = 0;

  function getHomonymGroup(title: ParsedName): LinkState[] {
    if (indexedCount < state.links.size) {
      for (const linkState of [...state.links.values()].slice(indexedCount)) {
        const key = getHomonymKey(nameMatcher.getParsedName(linkState.link.title));
        const group = linksByHomonymKey.get(key) ?? [];
        if (group.length < MAX_GROUP_SIZE) linksByHomonymKey.set(key, [...group, linkState]);
      }
      indexedCount = state.links.size;
    }
    return linksByHomonymKey.get(getHomonymKey(title)) ?? [];
  }

  return function findCompetingTitle(
    linkState: LinkState,
    candidate: CandidateItem,
  ): CompetingTitle | undefined {
    const title = nameMatcher.getParsedName(linkState.link.title);
    const context = { nameMatcher, title, candidate };
    const logOddsByLink = logOddsByCandidate.get(candidate) ?? new Map<LinkState, number>();
    const findLinksAbove = (minLogOdds: number) =>
      [...logOddsByLink]
        .flatMap(([competingLink, logOdds]) => (logOdds > minLogOdds ? competingLink : []))
        .slice(0, MAX_GROUP_SIZE);
    const equalLogOdds = Math.max(
      MIN_COMPETING_LOG_ODDS,
      (logOddsByLink.get(linkState) ?? 0) - EQUAL_MATCH_MARGIN,
    );
    const contradictingLink = [...getHomonymGroup(title), ...findLinksAbove(equalLogOdds)].find(
      (competingLink) => isContradicting(context, competingLink),
    );
    const selectedLink =
      contradictingLink ??
      findLinksAbove(MIN_COMPETING_LOG_ODDS).find(
        (competingLink) =>
          isCompeting(context, competingLink) && !isSameName(title.text, competingLink.link.title),
      );
    return (
      selectedLink && { title: selectedLink.link.title, isContradicting: selectedLink === contradictingLink }
    );
  };
}
