import { getOrInsert } from "../../base/collections";
import { yieldToMainThread } from "../../base/yielding";
import { createCategoryRelationScorer } from "./category-relation";
import { isDemoted } from "./demotion-rules";
import {
  type DetectionContext,
  type DisambiguatedPhrase,
  extractDetectionFeatures,
  type PhraseMentionStats,
  type TargetMentionStats,
} from "./detection-features";
import { analyzeExistingLinks, type MissingTarget } from "./existing-links";
import { resolveRedirect } from "./link-hint-data";
import { countMentionContexts, createNearbyLinkScorer } from "./mention-context";
import { createMentionClassifier } from "./mention-filter";
import { computeLinkProbability } from "./phrases";
import { computeSamplePageWeights } from "./sample-page-weights";
import { EXISTING_LINK_PROBABILITY, type ScoringContext } from "./scoring-context";
import { isProperNoun, type TokenizedText } from "./tokenized-text";

export interface LinkCandidate extends DisambiguatedPhrase, Pick<PhraseMentionStats, "mentions"> {
  features: number[];
  /** A rule gives the candidate low confidence at any probability. */
  isDemoted: boolean;
}

/** A reliable phrase matches a title or is an anchor on several pages. Only it makes shorter phrases nested. */
const isReliable = ({ sense }: DisambiguatedPhrase) =>
  (sense.titleMatch !== undefined && sense.hasMatchingCase) || sense.anchorPages.size > 1;

/** Estimates the link probability of a reliable phrase. Names and multiword terms get a bonus if they are rare. */
function computeLinkPrior({ phrase, sense }: DisambiguatedPhrase): number {
  const isNameOrTerm = phrase.words.length > 1 || isProperNoun(phrase.words[0]);
  const bonus = isNameOrTerm ? 0.4 / (phrase.mentioningPages.length + 1) : 0;
  return sense.confidence * (computeLinkProbability(phrase) + bonus);
}

/** Returns one prior per word: `EXISTING_LINK_PROBABILITY` for the word after an existing link, otherwise 0. */
function computeExistingLinkPriors({ words, page }: TokenizedText): Float32Array {
  const priors = new Float32Array(words.length);
  let wordIndex = 0;
  for (const { kind, start } of page.links) {
    while ((words[wordIndex]?.start ?? Infinity) < start) wordIndex++;
    if (kind === "article") priors[wordIndex] = EXISTING_LINK_PROBABILITY;
  }
  return priors;
}

/** Returns, for each word, the length of the longest reliable phrase that covers it. */
function computeCoveringLengths(disambiguatedPhrases: DisambiguatedPhrase[], wordCount: number): Uint8Array {
  const lengths = new Uint8Array(wordCount);
  for (const { phrase } of disambiguatedPhrases.filter(isReliable))
    for (const { firstIndex, lastIndex } of phrase.mentions)
      for (let i = firstIndex; i <= lastIndex; i++)
        lengths[i] = Math.max(lengths[i] ?? 0, phrase.words.length);
  return lengths;
}

async function computeMentionStats(disambiguatedPhrases: DisambiguatedPhrase[], context: ScoringContext) {
  const { tokenizedText, hintData } = context;
  const coveringLengths = computeCoveringLengths(disambiguatedPhrases, tokenizedText.words.length);
  const statsByTarget = new Map<string, TargetMentionStats>();
  const phraseStats: PhraseMentionStats[] = [];
  const classifyMention = createMentionClassifier(context);
  for (const [i, disambiguatedPhrase] of disambiguatedPhrases.entries()) {
    if (i % 5 === 0) await yieldToMainThread();
    const { phrase, sense } = disambiguatedPhrase;
    const unnestedMentions = phrase.mentions.filter(
      ({ firstIndex, lastIndex }) =>
        Math.max(coveringLengths[firstIndex] ?? 0, coveringLengths[lastIndex] ?? 0) <= phrase.words.length,
    );
    const unnestedCount = unnestedMentions.length;
    const mentions = (unnestedCount > 0 ? unnestedMentions : phrase.mentions).filter(
      (mention) => !classifyMention(disambiguatedPhrase, mention),
    );
    if (mentions.length === 0) continue;
    const contextCounts = countMentionContexts(tokenizedText, mentions, hintData.locale);
    const targetStats = getOrInsert(statsByTarget, sense.title, () => ({
      wordIndexes: [],
      contextCounts: [],
      linkPrior: 0,
    }));
    if (isReliable(disambiguatedPhrase) && unnestedCount > 0) {
      for (const { firstIndex } of mentions) targetStats.wordIndexes.push(firstIndex);
      targetStats.contextCounts.push(contextCounts);
      targetStats.linkPrior = Math.max(targetStats.linkPrior, computeLinkPrior(disambiguatedPhrase));
    }
    phraseStats.push({ ...disambiguatedPhrase, mentions, unnestedCount, contextCounts, targetStats });
  }
  for (const { wordIndexes } of statsByTarget.values()) wordIndexes.sort((a, b) => a - b);
  return { phraseStats, statsByTarget };
}

/** Builds a candidate for each phrase whose target passes `isEligible`. The others still affect the features. */
export async function buildLinkCandidates(
  disambiguatedPhrases: DisambiguatedPhrase[],
  context: ScoringContext,
  isEligible: (title: string) => boolean,
): Promise<{ candidates: LinkCandidate[]; linkCoverage: number }> {
  const { tokenizedText, hintData } = context;
  const { phraseStats, statsByTarget } = await computeMentionStats(disambiguatedPhrases, context);
  const wordPriors = computeExistingLinkPriors(tokenizedText);
  const missingTargets: MissingTarget[] = [];
  const targetPriors = new Map<string, number>();
  for (const [title, { wordIndexes, linkPrior }] of statsByTarget) {
    const [firstIndex] = wordIndexes;
    if (firstIndex !== undefined && isEligible(title)) {
      wordPriors[firstIndex] = Math.max(wordPriors[firstIndex] ?? 0, linkPrior);
      missingTargets.push({
        title,
        linkPrior,
        isName: Boolean(tokenizedText.words[firstIndex]?.isCapitalized),
      });
    }
    targetPriors.set(title, linkPrior);
  }
  for (const title of tokenizedText.linkedTitles)
    targetPriors.set(resolveRedirect(hintData, title), EXISTING_LINK_PROBABILITY);
  await yieldToMainThread();
  const phrases = disambiguatedPhrases.map(({ phrase }) => phrase);
  const detectionContext: DetectionContext = {
    ...context,
    pageWeights: computeSamplePageWeights(phrases, targetPriors, context),
    existingLinks: await analyzeExistingLinks(context, missingTargets),
    scoreNearbyLinks: createNearbyLinkScorer(wordPriors),
    scoreCategoryRelation: createCategoryRelationScorer(context),
    corpusTitles: new Set(hintData.corpus.pages.map(({ title }) => title)),
  };
  const candidates: LinkCandidate[] = [];
  for (const [i, stats] of phraseStats.entries()) {
    if (i % 10 === 0) await yieldToMainThread();
    const { phrase, sense, alternativeSenses, mentions } = stats;
    if (!isEligible(sense.title)) continue;
    const features = extractDetectionFeatures(stats, detectionContext);
    candidates.push({
      phrase,
      sense,
      alternativeSenses,
      mentions,
      features,
      isDemoted: isDemoted(stats, detectionContext),
    });
  }
  return { candidates, linkCoverage: detectionContext.existingLinks.coverage };
}
