import { computeSum } from "../../base/collections";
import { computeLogit, computeSigmoid, type LogisticModel } from "../../ml/logistic";
import { toFeatureVector } from "../../ml/model-format";
import { splitQualifier } from "../../wiki/titles";
import type { ScoringContext } from "./scoring-context";
import type { Sense } from "./senses";
import { isProperNoun, type TextToken } from "./tokenized-text";

/** Multiplies the odds of a sense that the counterpart links by 12. Hand-set: no dataset has counterparts. */
const COUNTERPART_LOGIT = 2.5;
const MIN_COMMONNESS = 0.02;

export const SENSE_FEATURE_NAMES = [
  "commonness",
  "formCommonness",
  "relatedness",
  "relatednessMargin",
  "contextQuality",
  "relatednessTimesQuality",
  "anchorCount",
  "generality",
  "isExactMatch",
  "isInflectedMatch",
  "isPartialMatch",
  "hasQualifier",
  "hasBetterTitleMatch",
  "hasCaseMismatch",
  "anchorCaseAgreement",
  "glossOverlap",
  "searchSimilarity",
  "isBacklink",
  "senseCount",
  "isMultiword",
] as const;

type SenseFeatures = Record<(typeof SENSE_FEATURE_NAMES)[number], number>;

export interface RankedSense extends Sense {
  features: SenseFeatures;
  /** The probability that the phrase denotes this sense, given that it is linked. */
  confidence: number;
}

type PhraseWords = readonly Pick<TextToken, "isCapitalized" | "isSentenceStart" | "stemId">[];

const isFullTitleMatch = ({ titleMatch }: Sense) => titleMatch === "exact" || titleMatch === "inflected";
const countAnchors = (senses: Sense[]) => computeSum(senses.map(({ anchorPages }) => anchorPages.size));

/** Returns the square root of the fraction of the content words of `gloss` that occur in the text. */
function computeGlossOverlap(gloss: string, words: PhraseWords, context: ScoringContext): number {
  const { corpus, locale } = context.hintData;
  const contentWords = corpus.tokenTable
    .tokenize(gloss)
    .filter(
      ({ form, stemId }) =>
        form.length > 3 && !locale.functionWords.has(form) && !words.some((word) => word.stemId === stemId),
    );
  const matchCount = contentWords.filter(({ stemId }) => context.textStemIds.has(stemId)).length;
  return matchCount / Math.sqrt(Math.max(1, matchCount * contentWords.length));
}

function extractSenseFeatures(
  sense: Sense,
  allSenses: Sense[],
  words: PhraseWords,
  context: ScoringContext,
): SenseFeatures {
  const { hintData, contextQuality, getRelatedness } = context;
  const anchorCount = sense.anchorPages.size;
  const relatedness = getRelatedness(sense.title);
  const capitalizedFraction = (sense.capitalizedCount + 0.5) / (anchorCount + 1);
  const caseSign = isProperNoun(words[0]) ? 1 : -1;
  return {
    commonness: anchorCount / (countAnchors(allSenses) + 0.5),
    formCommonness:
      sense.sameFormCount / (computeSum(allSenses.map(({ sameFormCount }) => sameFormCount)) + 0.5),
    relatedness,
    relatednessMargin: relatedness - Math.max(...allSenses.map(({ title }) => getRelatedness(title))),
    contextQuality,
    relatednessTimesQuality: relatedness * contextQuality,
    anchorCount: Math.log1p(anchorCount) / 3,
    generality: Math.log1p(context.getBacklinks(sense.title).size) / 4,
    isExactMatch: Number(sense.titleMatch === "exact"),
    isInflectedMatch: Number(sense.titleMatch === "inflected"),
    isPartialMatch: Number(sense.titleMatch === "partial"),
    hasQualifier: Number(splitQualifier(sense.title).qualifier !== undefined),
    hasBetterTitleMatch: Number(!isFullTitleMatch(sense) && allSenses.some(isFullTitleMatch)),
    hasCaseMismatch: Number(!sense.hasMatchingCase),
    anchorCaseAgreement: words[0]?.isSentenceStart ? 0 : caseSign * (2 * capitalizedFraction - 1),
    glossOverlap: computeGlossOverlap(sense.gloss, words, context),
    searchSimilarity: hintData.searchSimilarity.get(sense.title) ?? 0,
    isBacklink: Number(hintData.backlinkTitles.has(sense.title)),
    senseCount: Math.log(allSenses.length) / 2,
    isMultiword: Number(words.length > 1),
  };
}

/** Sorts `senses` by descending `confidence`. Senses are mutually exclusive, so the sum is capped at 1. */
export function rankSenses(
  senses: Sense[],
  words: PhraseWords,
  context: ScoringContext,
  model: LogisticModel,
): RankedSense[] {
  const minAnchorCount = MIN_COMMONNESS * countAnchors(senses);
  const plausibleSenses = senses.filter(
    ({ anchorPages, titleMatch }) => titleMatch || anchorPages.size >= minAnchorCount,
  );
  const rankedSenses = plausibleSenses.map((sense) => {
    const features = extractSenseFeatures(sense, plausibleSenses, words, context);
    const logit = computeLogit(model, toFeatureVector(SENSE_FEATURE_NAMES, features));
    const counterpartLogit = context.hintData.counterpartLinks.has(sense.title) ? COUNTERPART_LOGIT : 0;
    return { ...sense, features, confidence: computeSigmoid(logit + counterpartLogit) };
  });
  const confidenceSum = computeSum(rankedSenses.map(({ confidence }) => confidence));
  for (const sense of rankedSenses) sense.confidence /= Math.max(1, confidenceSum);
  return rankedSenses.sort((a, b) => b.confidence - a.confidence);
}
