import { yieldToMainThread } from "../../base/yielding";
import type { Morphology } from "../../wiki/locale/morphology";
import { normalizeTitle } from "../../wiki/titles";
import { normalizeTypography } from "../../wikis/text-folding";
import type { Corpus } from "./corpus";
import { getPhraseKey, type TokenTable } from "./token-table";
import {
  getMaxPhraseLength,
  isProperNoun,
  isQuoted,
  type TextToken,
  type TokenizedText,
} from "./tokenized-text";

const MAX_COMMON_PHRASE_WORDS = 3;
const MAX_NAME_WORDS = 6;
const MAX_TITLES_PER_PHRASE = 8;
const MAX_PROBE_WORDS = 100;

interface Ngram {
  words: TextToken[];
  count: number;
  /** It ends inside a sequence of capitalized words. */
  isTruncatedName: boolean;
}

/** Copies the prefix that `form` and `titleForm` share from `spelling`, which keeps its letter case and «ґ». */
function restoreSpelling(spelling: string, form: string, titleForm: string): string {
  let prefixLength = 0;
  while (prefixLength < form.length && form[prefixLength] === titleForm[prefixLength]) prefixLength++;
  return spelling.slice(0, prefixLength) + titleForm.slice(prefixLength);
}

function canBeTitle(words: TextToken[], { functionWords }: Morphology): boolean {
  const [firstWord, lastWord] = [words[0] as TextToken, words.at(-1) as TextToken];
  if (functionWords.has(lastWord.form) || isQuoted(firstWord, lastWord) || /^\d/.test(firstWord.form))
    return false;
  if (words.length === 1) return firstWord.form.length > (firstWord.isCapitalized ? 1 : 2);
  if (firstWord.isCapitalized && (!firstWord.isSentenceStart || lastWord.isCapitalized))
    return words.length <= MAX_NAME_WORDS;
  return words.length <= MAX_COMMON_PHRASE_WORDS && words.every(({ form }) => !functionWords.has(form));
}

async function collectNgrams(textWords: TextToken[], morphology: Morphology, skippedKeys: Set<string>) {
  const ngrams = new Map<string, Ngram>();
  for (const [firstIndex, firstWord] of textWords.entries()) {
    if (firstIndex % 200 === 0) await yieldToMainThread();
    let key = isProperNoun(firstWord) ? "^" : "";
    const maxLength = getMaxPhraseLength(textWords, firstIndex);
    for (let length = 1; length <= maxLength; length++) {
      key += ` ${textWords[firstIndex + length - 1]?.form}`;
      const ngram = ngrams.get(key);
      if (ngram) ngram.count++;
      else if (!skippedKeys.has(key)) {
        const words = textWords.slice(firstIndex, firstIndex + length);
        if (!canBeTitle(words, morphology)) continue;
        const nextWord = textWords[firstIndex + length];
        const isTruncatedName = Boolean(
          nextWord?.isJoined && nextWord.isCapitalized && words.at(-1)?.isCapitalized,
        );
        ngrams.set(key, { words, count: 1, isTruncatedName });
      }
    }
  }
  return ngrams;
}

/** Favours single words, complete names, adjective-noun pairs and repeated phrases, which are titles most often. */
function scorePhrasePriority({ words, count, isTruncatedName }: Ngram, morphology: Morphology): number {
  const [firstWord, lastWord] = [words[0] as TextToken, words.at(-1) as TextToken];
  const frequencyBonus = Math.min(1, Math.log(count) / 2);
  if (words.length === 1)
    return (
      frequencyBonus + (isProperNoun(firstWord) ? 2.3 : 2) - (morphology.isModifier(lastWord.form) ? 1.5 : 0)
    );
  if (!isTruncatedName && words.every((word) => word.isCapitalized)) return frequencyBonus + 2.2;
  const isNounPhrase =
    words.every(({ form }) => !morphology.functionWords.has(form)) &&
    (lastWord.isCapitalized || !morphology.isModifier(lastWord.form));
  const capitalizationBonus =
    [0, 0.6, 1.3][Number(isProperNoun(firstWord)) + Number(lastWord.isCapitalized)] ?? 0;
  const adjectiveBonus = morphology.canBeAdjective(firstWord.form) ? 1.2 : 0;
  const baseScore = 1.2 + frequencyBonus + capitalizationBonus + adjectiveBonus - 0.5 * words.length;
  return baseScore - (isNounPhrase ? 0 : 1.2) - (isTruncatedName ? 1 : 0);
}

/** Maps each possible title of `words` to a penalty that grows with its rank and its out-of-vocabulary words. */
function generatePhraseTitles(words: TextToken[], text: string, tokenTable: TokenTable): Map<string, number> {
  const forms = words.map(({ form }) => form);
  const isCommonWord = ({ isSentenceStart, form }: TextToken) =>
    isSentenceStart && tokenTable.countOccurrences(form).lowerCaseCount > 0;
  const isName = words.every((word) => word.isCapitalized && !isCommonWord(word));
  const isOutOfVocabulary = (form: string, wordIndex: number) => {
    const { lowerCaseCount, capitalizedCount } = tokenTable.countOccurrences(form);
    return form !== forms[wordIndex] && lowerCaseCount + capitalizedCount === 0;
  };
  const spellings = words.map(({ start, end }) => normalizeTypography(text.slice(start, end)));
  const rankedTitles = tokenTable.locale
    .generateTitles(forms, isName)
    // The first word counts twice, so that a known given name with a rare surname outranks an unknown given name.
    .map((titleForms) => ({
      titleForms,
      unknownScore:
        Number(isOutOfVocabulary(titleForms[0] ?? "", 0)) + Number(titleForms.some(isOutOfVocabulary)),
    }))
    .sort((a, b) => a.unknownScore - b.unknownScore);
  // If the corpus has one of the lemmas, the out-of-vocabulary ones are probably not words.
  const hasKnownLemma = rankedTitles.some(
    ({ titleForms, unknownScore }) => unknownScore === 0 && titleForms[0] !== forms[0],
  );
  const penalties = new Map<string, number>();
  for (const { titleForms, unknownScore } of rankedTitles) {
    const title = normalizeTitle(
      titleForms
        .map((titleForm, i) => restoreSpelling(spellings[i] ?? "", forms[i] ?? "", titleForm))
        .join(" "),
    );
    if (!penalties.has(title) && penalties.size < MAX_TITLES_PER_PHRASE)
      penalties.set(title, 0.3 * penalties.size + (hasKnownLemma ? 1 : 0.3) * unknownScore);
  }
  return penalties;
}

/**
 * Returns up to `limit` possible titles of the text's phrases that are not in `knownTitles`, most likely first.
 * Skips the phrases in `processedPhrases` and adds the others to it.
 */
export async function generateCandidateTitles(
  { words, page }: TokenizedText,
  { tokenTable, knownTitles }: Corpus,
  processedPhrases: Set<string>,
  limit: number,
): Promise<string[]> {
  const rankedNgrams: { ngram: Ngram; priority: number }[] = [];
  for (const [key, ngram] of await collectNgrams(words, tokenTable.locale, processedPhrases)) {
    if (rankedNgrams.length % 500 === 0) await yieldToMainThread();
    processedPhrases.add(key);
    rankedNgrams.push({ ngram, priority: scorePhrasePriority(ngram, tokenTable.locale) });
  }
  await yieldToMainThread();
  rankedNgrams.sort((a, b) => b.priority - a.priority);
  const scoresByTitle = new Map<string, number>();
  for (const [i, { ngram, priority }] of rankedNgrams.entries()) {
    if (i % 5 === 0) await yieldToMainThread();
    if (scoresByTitle.size > 2 * limit) break;
    const penalties = generatePhraseTitles(ngram.words, page.text, tokenTable);
    const hasKnownTitle = [...penalties.keys()].some((title) => knownTitles.has(title));
    for (const [title, penalty] of penalties) {
      const score = priority - penalty - (hasKnownTitle ? 2 : 0);
      if (!knownTitles.has(title) && score > (scoresByTitle.get(title) ?? -Infinity))
        scoresByTitle.set(title, score);
    }
  }
  await yieldToMainThread();
  return [...scoresByTitle]
    .sort((a, b) => b[1] - a[1])
    .slice(0, limit)
    .map(([title]) => title);
}

/**
 * Selects frequent words that the corpus never links, and returns the possible titles of each. The more of
 * them exist, the less the existence of a title predicts a link on this wiki.
 */
export async function selectProbeWords({ tokenTable, anchors, titlesByPhrase }: Corpus): Promise<string[][]> {
  await yieldToMainThread();
  const unlinkedWords = tokenTable
    .getFrequentTokens(3)
    .filter(({ form }) => /^\p{L}{4,}$/u.test(form) && !tokenTable.locale.functionWords.has(form))
    .filter((word) => !anchors.has(getPhraseKey([word])) && !titlesByPhrase.has(getPhraseKey([word])))
    .sort((a, b) => b.count - a.count);
  await yieldToMainThread();
  return unlinkedWords.slice(0, MAX_PROBE_WORDS).map(({ form }) => {
    const attestedForms = tokenTable
      .getTitleForms(form)
      .filter((titleForm) => tokenTable.countOccurrences(titleForm).lowerCaseCount > 0);
    return [...new Set(attestedForms)].map(normalizeTitle);
  });
}
