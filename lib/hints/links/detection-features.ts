import { computeSum } from "../../base/collections";
import { computeOverlap, computeRelatedness } from "../../ml/relatedness";
import { isEverydayWord } from "./everyday-words";
import type { ExistingLinks } from "./existing-links";
import type { MentionContextCounts, NearbyLinkScorer } from "./mention-context";
import { computeLinkProbability, type Mention, type Phrase } from "./phrases";
import type { RankedSense } from "./rank-senses";
import { type SamplePageWeights, sumPageWeights } from "./sample-page-weights";
import type { ScoringContext } from "./scoring-context";
import { isProperNoun, type TextToken } from "./tokenized-text";

export interface DisambiguatedPhrase {
  phrase: Phrase;
  /** The top-ranked sense. */
  sense: RankedSense;
  alternativeSenses: RankedSense[];
}

/** Aggregates over the reliable phrases that have one top-ranked sense. */
export interface TargetMentionStats {
  /** The sorted `firstIndex` values of their unnested mentions. */
  wordIndexes: number[];
  contextCounts: MentionContextCounts[];
  linkPrior: number;
}

export interface PhraseMentionStats extends DisambiguatedPhrase {
  /** The mentions that are not nested in a longer phrase, or all if every one is nested. None is excluded by a rule. */
  mentions: Mention[];
  unnestedCount: number;
  contextCounts: MentionContextCounts;
  targetStats: TargetMentionStats;
}

export interface DetectionContext extends ScoringContext {
  pageWeights: SamplePageWeights;
  corpusTitles: Set<string>;
  existingLinks: ExistingLinks;
  scoreNearbyLinks: NearbyLinkScorer;
  scoreCategoryRelation(title: string): number;
}

/** Computes the values that several features share. */
function buildFeatureInput(stats: PhraseMentionStats, context: DetectionContext) {
  const { phrase, sense, mentions, targetStats } = stats;
  const { tokenizedText, hintData } = context;
  const firstWord = phrase.words[0] as TextToken;
  const mention = mentions[0] as Mention;
  const firstIndex = Math.min(mention.firstIndex, targetStats.wordIndexes[0] ?? Infinity);
  const backlinks = context.getBacklinks(sense.title);
  return {
    stats,
    context,
    phrase,
    sense,
    firstWord,
    lastWord: phrase.words.at(-1) as TextToken,
    mention,
    mentionWord: tokenizedText.words[mention.firstIndex] as TextToken,
    firstIndex,
    lastIndex: targetStats.wordIndexes.at(-1) ?? firstIndex,
    wordCount: tokenizedText.words.length,
    targetMentionCount: targetStats.wordIndexes.length,
    backlinks,
    /** The corpus pages that mention the phrase and link to the target, with any anchor. */
    targetLinkingPages: phrase.mentioningPages.filter((pageIndex) => backlinks.has(pageIndex)),
    cocitation: computeOverlap(context.getBacklinks(hintData.title), backlinks),
    caseCounts: hintData.corpus.tokenTable.countOccurrences(firstWord.form),
    isOrphan: backlinks.size === 0,
    isCommonWord: phrase.words.length === 1 && !isProperNoun(firstWord),
  };
}

type FeatureInput = ReturnType<typeof buildFeatureInput>;
type FeatureExtractor = (input: FeatureInput) => number | boolean;
type ContextKind = keyof MentionContextCounts;

const scaleProbability = (probability: number) => Math.log(probability / (1 - probability)) / 4;
const scaleCount = (count: number) => Math.log1p(count) / 4;

/** The fraction of the phrase's mentions that have the context `kind`. */
function computeContextRate({ stats }: FeatureInput, kind: ContextKind): number {
  return stats.contextCounts[kind] / stats.mentions.length;
}

/** The number of the target's mentions, by any phrase, that have the context `kind`. */
function countTargetContexts({ stats }: FeatureInput, kind: ContextKind): number {
  return computeSum(stats.targetStats.contextCounts.map((counts) => counts[kind]));
}

function computeWeightedProbability(
  input: FeatureInput,
  weighting: keyof SamplePageWeights,
  smoothing: number,
) {
  const weights = input.context.pageWeights[weighting];
  const linkingWeight = sumPageWeights(input.targetLinkingPages, weights);
  return (linkingWeight + 0.05) / (sumPageWeights(input.phrase.mentioningPages, weights) + smoothing);
}

/** A link is counted at the word that follows it, so the link directly before the mention is at `firstIndex`. */
function countExistingLinks({ mention: { firstIndex }, context }: FeatureInput, radius: number): number {
  return context.existingLinks.countNearby({ firstIndex, lastIndex: firstIndex - 1 }, radius + 1);
}

function computeCaseRate({ caseCounts }: FeatureInput, letterCase: keyof FeatureInput["caseCounts"]): number {
  return caseCounts[letterCase] / (caseCounts.lowerCaseCount + caseCounts.capitalizedCount + 1);
}

/** The detector's inputs. Their names and order must equal `features` in `models/links.json`. */
const BASE_EXTRACTORS: Record<string, FeatureExtractor> = {
  linkProbability: ({ phrase }) => scaleProbability(computeLinkProbability(phrase)),
  targetProbability: ({ phrase, targetLinkingPages }) =>
    scaleProbability((targetLinkingPages.length + 0.1) / (phrase.mentioningPages.length + 1)),
  rankWeightedProbability: (input) => scaleProbability(computeWeightedProbability(input, "searchRank", 0.5)),
  mentioningPageCount: ({ phrase }) => scaleCount(phrase.mentioningPages.length),
  linkingPageCount: ({ phrase }) => scaleCount(phrase.linkingPages.length),
  isAbsentFromCorpus: ({ phrase }) => phrase.mentioningPages.length === 0,
  generality: ({ backlinks }) => scaleCount(backlinks.size),
  rankWeightedBacklinks: ({ backlinks, context }) =>
    scaleCount(sumPageWeights(backlinks, context.pageWeights.searchRank)),
  isOrphan: ({ isOrphan }) => isOrphan,
  isNeverAnchor: ({ sense }) => sense.anchorPages.size === 0,
  relatedness: ({ sense }) => sense.features.relatedness,
  contextQuality: ({ context }) => context.contextQuality,
  senseConfidence: ({ sense }) => sense.confidence,
  isExactMatch: ({ sense }) => sense.features.isExactMatch,
  isInflectedMatch: ({ sense }) => sense.features.isInflectedMatch,
  isPartialMatch: ({ sense }) => sense.features.isPartialMatch,
  hasCaseMismatch: ({ sense }) => sense.features.hasCaseMismatch,
  anchorCaseAgreement: ({ sense }) => sense.features.anchorCaseAgreement,
  glossOverlap: ({ sense }) => sense.features.glossOverlap,
  searchSimilarity: ({ sense }) => sense.features.searchSimilarity,
  isBacklink: ({ sense }) => sense.features.isBacklink,
  categoryRelation: ({ sense, context }) => context.scoreCategoryRelation(sense.title),
  targetMentionCount: ({ targetMentionCount }) => scaleCount(targetMentionCount),
  firstOccurrence: ({ firstIndex, wordCount }) => firstIndex / wordCount,
  firstWordIndex: ({ firstIndex }) => scaleCount(firstIndex) / 2,
  lastOccurrence: ({ lastIndex, wordCount }) => lastIndex / wordCount,
  spread: ({ firstIndex, lastIndex, wordCount }) => (lastIndex - firstIndex) / wordCount,
  isInLead: ({ firstIndex, context: { tokenizedText } }) =>
    (tokenizedText.words[firstIndex]?.start ?? 0) < tokenizedText.leadEnd,
  isAlwaysNested: ({ stats }) => stats.unnestedCount === 0,
  phraseLength: ({ phrase }) => Math.min(3, phrase.words.length - 1) / 3,
  isCommonWord: ({ isCommonWord }) => isCommonWord,
  lastWordLength: ({ lastWord }) => Math.min(12, lastWord.form.length) / 12,
  isProperNoun: ({ firstWord }) => isProperNoun(firstWord),
  isSentenceStart: ({ firstWord }) => firstWord.isSentenceStart,
  corpusLowerCaseRate: (input) =>
    input.firstWord.isCapitalized ? computeCaseRate(input, "lowerCaseCount") : 0,
  corpusCapitalizedRate: (input) =>
    input.firstWord.isCapitalized ? 0 : computeCaseRate(input, "capitalizedCount"),
  isModifier: ({ lastWord, context }) => context.hintData.locale.isModifier(lastWord.form),
  inLongerNameRate: (input) => computeContextRate(input, "inLongerName"),
  afterContentWordRate: (input) => computeContextRate(input, "afterContentWord"),
  beforeContentWordRate: (input) => computeContextRate(input, "beforeContentWord"),
  isolatedRate: (input) => computeContextRate(input, "isolated"),
  inListOrTableRate: (input) => computeContextRate(input, "inListOrTable"),
  inCaptionRate: (input) => computeContextRate(input, "inCaption"),
  isInQuotes: ({ firstWord }) => firstWord.quotation !== undefined,
  textLength: ({ wordCount }) => scaleCount(wordCount) / 2,
  titleDensity: ({ context }) => context.hintData.titleDensity,
  orphanWordTimesDensity: ({ isOrphan, isCommonWord, context }) =>
    Number(isOrphan && isCommonWord) * context.hintData.titleDensity,
  orphanTimesDensity: ({ isOrphan, context }) => Number(isOrphan) * context.hintData.titleDensity,
  isOrphanWord: ({ isOrphan, isCommonWord }) => isOrphan && isCommonWord,
  overlapWeightedProbability: (input) =>
    scaleProbability(computeWeightedProbability(input, "linkOverlap", 0.3)),
  propensityAdjustedProbability: ({ phrase, targetLinkingPages, context }) => {
    const expectedCount = sumPageWeights(phrase.mentioningPages, context.pageWeights.linkPropensity);
    return Math.log((targetLinkingPages.length + 0.2) / (expectedCount + 1)) / 4;
  },
  nonLinkingPageCount: ({ phrase, targetLinkingPages }) =>
    scaleCount(phrase.mentioningPages.length - targetLinkingPages.length),
  overlapWeightedBacklinks: ({ backlinks, context }) =>
    scaleCount(sumPageWeights(backlinks, context.pageWeights.linkOverlap)),
  isCorpusPage: ({ sense, context }) => context.corpusTitles.has(sense.title),
  relatednessToArticle: ({ cocitation, context }) =>
    computeRelatedness(cocitation, context.hintData.corpus.pages.length),
  cocitationRate: ({ cocitation }) => cocitation.shared / (cocitation.a + 2),
  commonness: ({ sense }) => sense.features.commonness,
  sameFormCount: ({ sense }) => scaleCount(sense.sameFormCount),
  senseCount: ({ sense }) => sense.features.senseCount,
  secondSenseConfidence: ({ stats }) => stats.alternativeSenses[0]?.confidence ?? 0,
  hasHomonym: ({ stats }) => stats.alternativeSenses.some(({ titleMatch }) => titleMatch),
  targetLinkPrior: ({ stats }) => stats.targetStats.linkPrior,
  phraseMentionCount: ({ stats }) => scaleCount(stats.mentions.length),
  isMentionedOnce: ({ targetMentionCount }) => targetMentionCount <= 1,
  outsideNameCount: (input) =>
    scaleCount(input.targetMentionCount - countTargetContexts(input, "inLongerName")),
  nestedRate: ({ stats, phrase }) => 1 - stats.unnestedCount / phrase.mentions.length,
  isInFirstSentence: ({ firstIndex }) => firstIndex < 25,
  // Digits and ASCII letters sort before "{".
  isLatin: ({ firstWord }) => firstWord.form < "{",
  beforeCapitalizedWordRate: (input) => computeContextRate(input, "beforeCapitalizedWord"),
  afterNamingWordRate: (input) => computeContextRate(input, "afterNamingWord"),
  beforeNamingWordRate: (input) => computeContextRate(input, "beforeNamingWord"),
  afterCommaRate: (input) => computeContextRate(input, "afterComma"),
  italicRate: (input) => computeContextRate(input, "italic"),
  isInEnumeration: (input) => countTargetContexts(input, "inEnumeration") > 0,
  isBeforeParenthesis: (input) => countTargetContexts(input, "beforeParenthesis") > 0,
  isAtListItemStart: (input) => countTargetContexts(input, "atListItemStart") > 0,
  isWholeListItem: (input) => countTargetContexts(input, "wholeListItem") > 0,
  offsetInParagraph: ({ mentionWord: { start, line } }) => scaleCount(start - line.start) / 2,
  paragraphLength: ({ mentionWord: { line } }) => scaleCount(line.end - line.start) / 2,
  linksWithin3Words: ({ mention, context }) => scaleCount(context.scoreNearbyLinks(mention, 3)) * 2,
  linksWithin12Words: ({ mention, context }) => scaleCount(context.scoreNearbyLinks(mention, 12)) * 2,
  linksWithin50Words: ({ mention, context }) => scaleCount(context.scoreNearbyLinks(mention, 50)),
  linksWithin200Words: ({ mention, context }) => scaleCount(context.scoreNearbyLinks(mention, 200)),
};

/** Further inputs of a detector that is trained on partly linked text. */
const PARTIAL_TEXT_EXTRACTORS: Record<string, FeatureExtractor> = {
  linkCoverage: ({ context }) => context.existingLinks.coverage,
  sameKindCoverage: ({ firstWord, context: { existingLinks } }) =>
    firstWord.isCapitalized ? existingLinks.nameCoverage : existingLinks.termCoverage,
  existingLinksWithin2Words: (input) => scaleCount(countExistingLinks(input, 2)) * 2,
  existingLinksWithin10Words: (input) => scaleCount(countExistingLinks(input, 10)) * 2,
  existingLinksWithin40Words: (input) => scaleCount(countExistingLinks(input, 40)),
  existingLinksWithin200Words: (input) => scaleCount(countExistingLinks(input, 200)),
  isAfterListedLink: ({ mentionWord: { start }, context }) =>
    /\]\]\p{L}*[,;] $/u.test(context.tokenizedText.page.text.slice(Math.max(0, start - 10), start)),
  isBeforeListedLink: ({
    mention,
    context: {
      tokenizedText: { words, page },
    },
  }) => page.text.startsWith(", [[", words[mention.lastIndex]?.end),
  isExistingAnchor: ({ phrase, context }) => context.existingLinks.anchorKeys.has(phrase.key),
  isPartOfExistingLink: ({ phrase, context }) =>
    phrase.words.every(({ stemId }) => context.existingLinks.stemIds.has(stemId)),
  relatednessToExistingLinks: ({ sense, context }) => context.existingLinks.getRelatedness(sense.title),
  corpusWordCount: ({ caseCounts }) =>
    scaleCount(caseCounts.lowerCaseCount + caseCounts.capitalizedCount) / 2,
  isEverydayWord: ({ phrase, context }) => isEverydayWord(phrase, context),
  similarTargetCoverage: ({ sense, firstWord, context }) =>
    context.existingLinks.getSimilarTargetCoverage(sense.title, firstWord.isCapitalized),
  existingLinkCount: ({ context }) => scaleCount(context.existingLinks.linkCount),
  lineLinkCount: ({ mentionWord, context }) =>
    scaleCount(context.existingLinks.countLineLinks(mentionWord.line)) * 2,
  leftContextLinkRate: ({ mention, context }) => Math.sqrt(context.existingLinks.getLeftContextRate(mention)),
  rightContextLinkRate: ({ mention, context }) =>
    Math.sqrt(context.existingLinks.getRightContextRate(mention)),
  isAfterLink: ({ mentionWord: { start }, context }) =>
    /\]\]\p{L}* $/u.test(context.tokenizedText.page.text.slice(Math.max(0, start - 10), start)),
  isBeforeLink: ({
    mention,
    context: {
      tokenizedText: { words, page },
    },
  }) => page.text.startsWith(" [[", words[mention.lastIndex]?.end),
};

const FEATURE_EXTRACTORS = { ...BASE_EXTRACTORS, ...PARTIAL_TEXT_EXTRACTORS };
/** A prefix of `DETECTION_FEATURE_NAMES`, so one feature vector serves both kinds of detector. */
export const BASE_FEATURE_NAMES = Object.keys(BASE_EXTRACTORS);
export const DETECTION_FEATURE_NAMES = Object.keys(FEATURE_EXTRACTORS);
const EXTRACTOR_LIST = Object.values(FEATURE_EXTRACTORS);

/** Returns the feature vector in the order of `DETECTION_FEATURE_NAMES`. */
export function extractDetectionFeatures(stats: PhraseMentionStats, context: DetectionContext): number[] {
  const input = buildFeatureInput(stats, context);
  return EXTRACTOR_LIST.map((extractFeature) => Number(extractFeature(input)));
}
