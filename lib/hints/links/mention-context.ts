import type { Morphology } from "../../wiki/locale/morphology";
import type { Mention } from "./phrases";
import { isProperNoun, type TextToken, type TokenizedText } from "./tokenized-text";

/** Kind of context → the number of a phrase's mentions that have it. */
export type MentionContextCounts = ReturnType<typeof countMentionContexts>;

export function countMentionContexts(
  { words, page: { text } }: TokenizedText,
  mentions: Mention[],
  { functionWords, namingWords }: Morphology,
) {
  const isContentWord = (word?: TextToken) => word !== undefined && !functionWords.has(word.form);
  const counts = {
    afterContentWord: 0,
    beforeContentWord: 0,
    isolated: 0,
    beforeCapitalizedWord: 0,
    inLongerName: 0,
    afterNamingWord: 0,
    beforeNamingWord: 0,
    afterComma: 0,
    inEnumeration: 0,
    beforeParenthesis: 0,
    atListItemStart: 0,
    wholeListItem: 0,
    inListOrTable: 0,
    inCaption: 0,
    italic: 0,
  };
  for (const { firstIndex, lastIndex } of mentions) {
    const [firstWord, lastWord] = [words[firstIndex] as TextToken, words[lastIndex] as TextToken];
    const [previousWord, nextWord] = [words[firstIndex - 1], words[lastIndex + 1]];
    const leftNeighbor = firstWord.isJoined ? previousWord : undefined;
    const rightNeighbor = nextWord?.isJoined ? nextWord : undefined;
    const isIsolated = !isContentWord(leftNeighbor) && !isContentWord(rightNeighbor);
    const isAfterComma = text[firstWord.start - 2] === ",";
    const isListItemStart = firstWord.isInListOrTable && previousWord?.line !== firstWord.line;
    counts.afterContentWord += Number(isContentWord(leftNeighbor));
    counts.beforeContentWord += Number(isContentWord(rightNeighbor));
    counts.isolated += Number(isIsolated);
    counts.beforeCapitalizedWord += Number(rightNeighbor?.isCapitalized ?? false);
    if (firstWord.isCapitalized && (isProperNoun(leftNeighbor) || rightNeighbor?.isCapitalized))
      counts.inLongerName++;
    // Counts «премія імені Шевченка» and "Bank of England", but not "the history of England".
    const isAfterNamingWord = previousWord && namingWords.has(previousWord.form);
    if (isAfterNamingWord && (isContentWord(previousWord) || words[firstIndex - 2]?.isCapitalized))
      counts.afterNamingWord++;
    counts.beforeNamingWord += Number(namingWords.has(rightNeighbor?.form ?? ""));
    counts.afterComma += Number(isAfterComma);
    counts.inEnumeration += Number(isIsolated && (isAfterComma || text[lastWord.end] === ","));
    counts.beforeParenthesis += Number(text[lastWord.end + 1] === "(");
    counts.atListItemStart += Number(isListItemStart);
    counts.wholeListItem += Number(isListItemStart && nextWord?.line !== firstWord.line);
    counts.inListOrTable += Number(firstWord.isInListOrTable);
    counts.inCaption += Number(firstWord.isInCaption);
    counts.italic += Number(firstWord.isItalic);
  }
  return counts;
}

/** Sums the link priors of the `radius` words on each side of `mention`, which estimates local link density. */
export type NearbyLinkScorer = (mention: Mention, radius: number) => number;

/** `linkPriors` has one value per word of the text. */
export function createNearbyLinkScorer(linkPriors: Float32Array): NearbyLinkScorer {
  const prefixSums = new Float64Array(linkPriors.length + 1);
  for (let i = 0; i < linkPriors.length; i++) prefixSums[i + 1] = (prefixSums[i] ?? 0) + (linkPriors[i] ?? 0);
  const sumBefore = (index: number) => prefixSums[Math.max(0, Math.min(linkPriors.length, index))] ?? 0;
  return ({ firstIndex, lastIndex }, radius) =>
    sumBefore(firstIndex) -
    sumBefore(firstIndex - radius) +
    sumBefore(lastIndex + 1 + radius) -
    sumBefore(lastIndex + 1);
}
