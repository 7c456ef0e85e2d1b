import { computeSum } from "../../base/collections";
import { toComparisonKey } from "../../wikis/text-folding";
import { alignWords, computePairWeight } from "../names/align-words";
import { isMainToken, isNumber, isQualifier, isSurnameFirst, type NameToken } from "../names/parse-name";
import { hasAmbiguousName } from "../retrieval/homonym-check";
import {
  type CandidateItem,
  findCandidateByArticle,
  hasSparseCounterpart,
  type LinkState,
  type RetrievalState,
} from "../retrieval/retrieval-state";
import type { RedLink } from "../types";
import { isConnected, removeQualifier } from "./candidate-checks";
import type { CompetingTitle } from "./competing-titles";
import { isEponymousItem } from "./eponymous-items";
import { createGraphFeatureExtractor, type GraphFeatures } from "./graph-features";
import { detectNameConflict, type NameConflict } from "./name-conflict";
import type { NameMatch, NameMatcher } from "./name-matcher";
import { compareQualifier, getDescriptors, type QualifierPart } from "./qualifier-comparison";
import type { Shortlists } from "./shortlists";

/** Which main words of the red title and of the candidate's best name are aligned. */
export interface WordFeatures {
  alignedWeight: number;
  /** The log-odds of the worst aligned pair of main words, and of the best unaligned pair. */
  minAlignedLogOdds: number;
  bestUnalignedLogOdds: number;
  /** Every main word other than a number is aligned. */
  isTitleCovered: boolean;
  isNameCovered: boolean;
  /** At most 2, and 0 for a match by analogy, which accounts for the unaligned words. */
  unalignedTitleCount: number;
  unalignedNameCount: number;
  hasUnalignedSurname: boolean;
  hasNumberMismatch: boolean;
}

/** The inputs of scoring and of the verdict rules for one candidate of one link. */
export interface CandidateFeatures extends NameMatch, GraphFeatures {
  words: WordFeatures;
  qualifierParts: QualifierPart[];
  /** The logarithm of the size of the page's pool, about 0…2. */
  poolSize: number;
  /** Other subjects have the candidate's name. Undefined if the homonym check did not run. */
  hasHomonyms?: boolean;
  /** The comparison key of the best name without its qualifier. */
  nameKey: string;
  /** The number of other shortlisted subjects with that name. */
  homonymCount: number;
  /** The item is an article, category, template, list or name that is named after a subject. */
  isEponymous: boolean;
  /** Every main word of each name is aligned with a word of the other. */
  isFullMatch: boolean;
  conflict?: NameConflict;
  /** The highest name log-odds of another red link for the same candidate. */
  competingLogOdds: number;
  competingTitle?: CompetingTitle;
  /** The best name is a redirect title, and none of the item's own names matches without a conflict. */
  isRedirectDependent: boolean;
  /** What agrees with the candidate: every part of the title's qualifier, or the adjacent blue links' descriptions. */
  typeMatch?: "qualifier" | "neighbours";
  /** No edge connects the candidate to the page, although the counterpart is not sparse. */
  isUnrelated: boolean;
  /** The page already links to the candidate's home article. */
  isBlueLink: boolean;
}

/** The comparison of a red title with the target of its interlanguage template. */
export interface TemplateComparison {
  logOdds: number;
  conflict?: NameConflict;
  isQualifierConfirmed: boolean;
}

/** The largest pool in the training data; the model is not extrapolated beyond it. */
const MAX_POOL_SIZE = 600;

const isQualifierConfirmed = (parts: QualifierPart[]) =>
  parts.length > 0 && parts.every(({ relation }) => relation === "agrees");

/** Whether the candidate's description shares a common noun with those of both adjacent blue links. */
function hasNeighbourType(
  state: RetrievalState,
  { getParsedName }: NameMatcher,
  link: RedLink,
  { description }: CandidateItem,
): boolean {
  if (!description) return false;
  const getWords = (text = "") => getParsedName(text).words;
  const neighbourDescriptions = [link.blueBefore, link.blueAfter].map((title) =>
    getWords(findCandidateByArticle(state, state.wikiConfig.language, title)?.description),
  );
  // The prefix keeps `parseName` from classifying the first word as a proper name.
  return getWords(`a ${description}`).some(
    ({ kind, text }) =>
      kind === "common" &&
      text.length > 3 &&
      neighbourDescriptions.every((words) => words.some((word) => word.text === text)),
  );
}

/** Within one page's pool, a name with one word more or fewer is often a related subject, such as a singer's band. */
function extractWordFeatures(
  { lexicon, getParsedName }: NameMatcher,
  { linkName, name, analogy }: NameMatch,
): WordFeatures {
  const title = getParsedName(linkName);
  const { pairs, unalignedHome, unalignedForeign, bestUnalignedLogOdds } = alignWords(
    lexicon,
    title.words,
    getParsedName(name.text).words,
  );
  const mainPairs = pairs.filter((pair) => isMainToken(pair.home));
  const countMainWords = (words: NameToken[]) =>
    analogy ? 0 : Math.min(2, words.filter(({ role }) => role === "main").length);
  return {
    alignedWeight: computeSum(mainPairs.map((pair) => computePairWeight(lexicon, pair))),
    minAlignedLogOdds: mainPairs.at(-1)?.logOdds ?? 0,
    bestUnalignedLogOdds,
    isTitleCovered: !unalignedHome.some(isMainToken),
    isNameCovered: !unalignedForeign.some(isMainToken),
    unalignedTitleCount: countMainWords(unalignedHome),
    unalignedNameCount: countMainWords(unalignedForeign),
    hasUnalignedSurname: isSurnameFirst(title) && unalignedHome[0] === title.words[0],
    hasNumberMismatch: unalignedHome.some(isNumber) && unalignedForeign.some(isNumber),
  };
}

function findConflict(
  nameMatcher: NameMatcher,
  title: string,
  match: NameMatch,
  qualifierParts: QualifierPart[],
) {
  const { lexicon, getParsedName } = nameMatcher;
  const { linkName, name, candidate, analogy } = match;
  // An analogy accounts for the words that differ.
  if (analogy) return undefined;
  // The qualifier of `title` also applies to the link's `text` and `foreignName`, which omit it.
  const qualifiers = linkName === title ? [] : getParsedName(title).words.filter(isQualifier);
  return detectNameConflict(
    lexicon,
    { text: linkName, words: [...getParsedName(linkName).words, ...qualifiers] },
    getParsedName(name.text),
    getDescriptors(nameMatcher, candidate),
    qualifierParts.flatMap(({ words, relation }) => (relation === "agrees" ? words : [])),
  );
}

function isRedirectDependent(
  nameMatcher: NameMatcher,
  title: string,
  match: NameMatch,
  qualifierParts: QualifierPart[],
): boolean {
  const { name, directMatch } = match;
  if (!name.redirect) return false;
  if (
    !directMatch ||
    directMatch.logOdds < 0 ||
    findConflict(nameMatcher, title, { ...match, ...directMatch }, qualifierParts)
  )
    return true;
  // An extra word may name a broader subject: "Orest and Ivan Halvern", "Orest Halvern (band)".
  const getWords = (text: string) => nameMatcher.getParsedName(text).words;
  const { unalignedForeign } = alignWords(
    nameMatcher.lexicon,
    getWords(directMatch.linkName),
    getWords(directMatch.name.text),
  );
  return unalignedForeign.some(({ role }) => role !== "patronymic");
}

export function compareWithTemplateTarget(
  state: RetrievalState,
  nameMatcher: NameMatcher,
  link: RedLink,
  target: CandidateItem,
): TemplateComparison | undefined {
  // `link.text` is excluded: it often names the template's target while the title names something else.
  const match = nameMatcher.matchNames({ title: link.title }, target);
  if (!match) return undefined;
  const qualifierParts = compareQualifier(state, nameMatcher, link.title, match);
  return {
    logOdds: match.logOdds,
    conflict: findConflict(nameMatcher, link.title, match, qualifierParts),
    isQualifierConfirmed: isQualifierConfirmed(qualifierParts),
  };
}

/** `logOddsMargin` omits the candidates whose name log-odds are lower than the best one's by more than it. */
export function extractCandidateFeatures(
  state: RetrievalState,
  shortlists: Shortlists,
  linkState: LinkState,
  logOddsMargin = Infinity,
): CandidateFeatures[] {
  const { nameMatcher } = shortlists;
  const { link } = linkState;
  const extractGraphFeatures = createGraphFeatureExtractor(state, linkState);
  const shortlist = shortlists.getMatches(linkState);
  const minLogOdds = (shortlist[0]?.logOdds ?? 0) - logOddsMargin;
  const matches = shortlist
    .filter(({ logOdds }) => logOdds >= minLogOdds)
    .map((match) => ({
      match,
      nameKey: toComparisonKey(removeQualifier(match.name.text)),
      isEponymous: isEponymousItem(link.title, match.candidate),
    }));
  return matches.map(({ match, nameKey, isEponymous }) => {
    const { candidate } = match;
    const words = extractWordFeatures(nameMatcher, match);
    const qualifierParts = shortlists.compareQualifier(linkState, match);
    const homonymCount = matches.filter(
      (other) => other.match !== match && other.nameKey === nameKey && !other.isEponymous,
    ).length;
    const neighbourMatch = hasNeighbourType(state, nameMatcher, link, candidate) ? "neighbours" : undefined;
    const features: CandidateFeatures = {
      ...match,
      ...extractGraphFeatures(candidate),
      words,
      qualifierParts,
      poolSize: Math.log1p(Math.min(state.poolSize, MAX_POOL_SIZE)) / 3,
      hasHomonyms: homonymCount > 0 || hasAmbiguousName(state, candidate),
      nameKey,
      homonymCount,
      isEponymous,
      isFullMatch: words.unalignedTitleCount + words.unalignedNameCount === 0,
      isUnrelated: false,
      conflict: findConflict(nameMatcher, link.title, match, qualifierParts),
      competingLogOdds: shortlists.getCompetingLogOdds(linkState, candidate),
      competingTitle: shortlists.findCompetingTitle(linkState, candidate),
      isRedirectDependent: isRedirectDependent(nameMatcher, link.title, match, qualifierParts),
      typeMatch: isQualifierConfirmed(qualifierParts) ? "qualifier" : neighbourMatch,
      isBlueLink: shortlists.isBlueLink(candidate),
    };
    const hasEdge =
      isConnected(features) ||
      candidate.hasLinkToPage ||
      candidate.isLinkedByNeighbour ||
      features.contextEdgeCount > 0;
    features.isUnrelated = !hasSparseCounterpart(state) && !hasEdge;
    return features;
  });
}
