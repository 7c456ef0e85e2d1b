import type { DetectionContext, PhraseMentionStats } from "./detection-features";
import { isEverydayWord } from "./everyday-words";
import { computeLinkProbability } from "./phrases";
import { isProperNoun, type TextToken } from "./tokenized-text";

/** An occupation among this many first words defines the subject. */
const DEFINITION_WORD_COUNT = 25;
const MIN_RELATEDNESS = 0.15;
/** One anchor in the other letter case gives -0.5, and two give -0.67. */
const MIN_CASE_AGREEMENT = -0.6;
const FREQUENT_WORD_LIMITS = {
  minCoverage: 0.5,
  minPageCount: 5,
  minPageFraction: 0.15,
  maxLinkProbability: 0.25,
};

type DemotionRule = (stats: PhraseMentionStats, context: DetectionContext) => boolean;

const isOccupation: DemotionRule = ({ sense, mentions: [mention] }, { hintData }) =>
  (mention?.firstIndex ?? 0) >= DEFINITION_WORD_COUNT &&
  Boolean(hintData.locale.mentionRules?.isOccupationTitle(sense.title.toLowerCase()));

/** Detects a common noun that many corpus pages use without a link, in a text that has most of its links. */
const isFrequentWord: DemotionRule = ({ phrase }, { hintData, existingLinks }) => {
  const { minCoverage, minPageCount, minPageFraction, maxLinkProbability } = FREQUENT_WORD_LIMITS;
  return (
    existingLinks.coverage >= minCoverage &&
    phrase.words.length === 1 &&
    !isProperNoun(phrase.words[0]) &&
    phrase.mentioningPages.length >= Math.max(minPageCount, minPageFraction * hintData.corpus.pages.length) &&
    computeLinkProbability(phrase) < maxLinkProbability
  );
};

/** Detects a target that is a piped or qualified sense of the phrase and is unrelated to the text's topic. */
const isUnsupportedSense: DemotionRule = ({ sense: { title, titleMatch, features } }, { hintData }) =>
  (titleMatch === undefined || features.hasQualifier > 0) &&
  features.relatedness < MIN_RELATEDNESS &&
  features.glossOverlap === 0 &&
  !hintData.counterpartLinks.has(title);

/** Detects a phrase whose letter case differs from that of the title or the anchors: «відродження» for «Відродження». */
const hasOtherCase: DemotionRule = ({ sense: { features } }) =>
  features.hasCaseMismatch > 0 || features.anchorCaseAgreement < MIN_CASE_AGREEMENT;

/** Detects a word that occurs only inside longer italic text, which is a linguistic example, a title or a quotation. */
const isInsideItalicText: DemotionRule = ({ mentions }, { tokenizedText: { words, page } }) =>
  mentions.every(({ firstIndex, lastIndex }) => {
    const [firstWord, lastWord] = [words[firstIndex] as TextToken, words[lastIndex] as TextToken];
    const isInOneSpan = (left?: TextToken, right?: TextToken) =>
      left?.isItalic && right?.isItalic && !page.text.slice(left.end, right.start).includes("''");
    return (
      !firstWord.quotation &&
      (isInOneSpan(words[firstIndex - 1], firstWord) || isInOneSpan(lastWord, words[lastIndex + 1]))
    );
  });

const DEMOTION_RULES: DemotionRule[] = [
  // Authors often link everyday words, so the detector scores them high, but patrollers remove such links.
  ({ phrase }, context) => isEverydayWord(phrase, context),
  isOccupation,
  isFrequentWord,
  isUnsupportedSense,
  hasOtherCase,
  isInsideItalicText,
  // The text already links this phrase to another article.
  ({ phrase }, { existingLinks }) => existingLinks.anchorKeys.has(phrase.key),
  // Every mention is part of a longer phrase.
  ({ unnestedCount }) => unnestedCount === 0,
];

/** Whether a candidate has low confidence at any probability. The rules are measured only where `mentionRules` exist. */
export function isDemoted(stats: PhraseMentionStats, context: DetectionContext): boolean {
  return (
    context.hintData.locale.mentionRules !== undefined && DEMOTION_RULES.some((rule) => rule(stats, context))
  );
}
