import { computeSum } from "../../base/collections";
import { isCyrillic } from "../../locales/uk/names/alphabet";
import { SURNAME_FIRST_TITLE } from "../../locales/uk/names/terms";
import { alignWords, computePairWeight, type WordPair } from "./align-words";
import { MAX_SURPRISAL, type TransliterationLexicon } from "./lexicon";
import {
  getInitials,
  isMainToken,
  isNumber,
  isQualifier,
  type NameToken,
  type ParsedName,
} from "./parse-name";

const PAIR_FEATURE_NAMES = [
  "mainPairWeight",
  "maxLogOdds",
  "minLogOdds",
  "maxSurprisal",
  "minLogOddsPerLetter",
  "maxLogOddsPerLetter",
  "dictionaryPairCount",
  "rootPairCount",
  "secondaryPairWeight",
  "numberPairCount",
  "bestUnalignedLogOdds",
  "joinedLogOdds",
  "joinedLogOddsPerLetter",
  "isReordered",
  "hasNumberMismatch",
  "hasQualifierMismatch",
  "hasMainWordMismatch",
  "isFullyAligned",
  "isIdentical",
  "isAcronym",
  "isSameScript",
  "isForeignCyrillic",
  "isSurnameFirst",
] as const;

/** Computed for each of the two names. All but the first two describe its unaligned words. */
const SIDE_FEATURE_NAMES = [
  "mainWordCount",
  "hasCommonNoun",
  "unalignedLetterShare",
  "unalignedWeight",
  "unalignedNames",
  "unalignedCommonNouns",
  "unalignedFirstWord",
  "unalignedLastWord",
  "unalignedPatronymics",
  "unalignedQualifierNames",
  "unalignedQualifierNouns",
  "unalignedQualifierNumbers",
  "unalignedYears",
  "unalignedNumbers",
] as const;

/** The inputs of the name network, in the order of `extractNameFeatures`. */
export const NAME_FEATURE_NAMES = [
  ...PAIR_FEATURE_NAMES,
  ...["home", "foreign"].flatMap((side) => SIDE_FEATURE_NAMES.map((name) => `${side}.${name}`)),
];

const MAX_JOINED_LENGTH = 45;

const joinWords = (words: NameToken[]) => words.map((word) => word.text).join("");

function extractSideFeatures(
  words: NameToken[],
  unalignedWords: NameToken[],
  getWeight: (word: NameToken) => number,
): number[] {
  const mainWords = words.filter(isMainToken);
  const unalignedMainWords = unalignedWords.filter(isMainToken);
  const countUnaligned = (predicate: (word: NameToken) => boolean) =>
    Math.min(3, unalignedWords.filter(predicate).length) / 2;
  const features: Record<(typeof SIDE_FEATURE_NAMES)[number], number> = {
    mainWordCount: Math.min(mainWords.length, 6) / 4,
    hasCommonNoun: Number(mainWords.some((word) => word.kind === "common")),
    unalignedLetterShare: joinWords(unalignedMainWords).length / (joinWords(mainWords).length || 1),
    unalignedWeight: Math.min(3, computeSum(unalignedMainWords.map(getWeight))) / 2,
    unalignedNames: countUnaligned(
      (word) => isMainToken(word) && word.kind === "name" && word.text.length > 2,
    ),
    unalignedCommonNouns: countUnaligned((word) => isMainToken(word) && word.kind === "common"),
    unalignedFirstWord: countUnaligned((word) => word === mainWords[0]),
    unalignedLastWord: countUnaligned((word) => word === mainWords.at(-1)),
    unalignedPatronymics: countUnaligned((word) => word.role === "patronymic"),
    unalignedQualifierNames: countUnaligned((word) => isQualifier(word) && word.kind === "name"),
    unalignedQualifierNouns: countUnaligned((word) => isQualifier(word) && word.kind === "common"),
    unalignedQualifierNumbers: countUnaligned((word) => isQualifier(word) && isNumber(word)),
    unalignedYears: countUnaligned((word) => word.role === "main" && word.kind === "year"),
    unalignedNumbers: countUnaligned((word) => word.role === "main" && word.kind === "number"),
  };
  return SIDE_FEATURE_NAMES.map((name) => features[name]);
}

function getLogOddsPerLetter({ source, logOdds, home, foreign }: WordPair): number {
  return source === "dictionary" ? 1.5 : logOdds / Math.max(home.text.length, foreign.text.length);
}

const getMinimum = (values: number[]) => (values.length > 0 ? Math.min(...values) : 0);

/** Returns the values of `NAME_FEATURE_NAMES` for a pair of names. */
export function extractNameFeatures(
  lexicon: TransliterationLexicon,
  home: ParsedName,
  foreign: ParsedName,
): number[] {
  const { pairs, unalignedHome, unalignedForeign, bestUnalignedLogOdds } = alignWords(
    lexicon,
    home.words,
    foreign.words,
  );
  const mainPairs = pairs.filter((pair) => isMainToken(pair.home) && isMainToken(pair.foreign));
  const secondaryPairs = pairs.filter((pair) => !mainPairs.includes(pair) && !isNumber(pair.home));
  const sumWeights = (wordPairs: WordPair[]) =>
    computeSum(wordPairs.map((pair) => computePairWeight(lexicon, pair)));
  const logOdds = mainPairs.map((pair) => pair.logOdds);
  const logOddsPerLetter = mainPairs.map(getLogOddsPerLetter);
  const hasMismatch = (predicate: (word: NameToken) => boolean) =>
    unalignedHome.some(predicate) && unalignedForeign.some(predicate);
  // Names are also compared without spaces, because languages split them differently: «Джанібек», "Jani Beg".
  const homeText = joinWords(home.words.filter(isMainToken));
  const foreignText = joinWords(foreign.words.filter(isMainToken));
  const canCompareJoined = homeText && foreignText && homeText.length < MAX_JOINED_LENGTH;
  const joinedLogOdds = canCompareJoined
    ? Math.max(-10, lexicon.matchSpelling(homeText, foreignText).logOdds)
    : -10;
  const foreignIndexes = mainPairs
    .toSorted((a, b) => home.words.indexOf(a.home) - home.words.indexOf(b.home))
    .map((pair) => foreign.words.indexOf(pair.foreign));
  const features: Record<(typeof PAIR_FEATURE_NAMES)[number], number | boolean> = {
    mainPairWeight: Math.min(30, sumWeights(mainPairs)) / 15,
    maxLogOdds: Math.min(25, Math.max(0, ...logOdds)) / 12,
    minLogOdds: Math.min(15, getMinimum(logOdds)) / 8,
    maxSurprisal:
      Math.max(0, ...mainPairs.map((pair) => lexicon.getSurprisal(pair.foreign.text))) / MAX_SURPRISAL,
    minLogOddsPerLetter: getMinimum(logOddsPerLetter) / 2,
    maxLogOddsPerLetter: Math.max(0, ...logOddsPerLetter) / 2,
    dictionaryPairCount: mainPairs.filter((pair) => pair.source === "dictionary").length / 2,
    rootPairCount: mainPairs.filter((pair) => pair.source === "root").length / 2,
    secondaryPairWeight: Math.min(15, sumWeights(secondaryPairs)) / 10,
    numberPairCount: Math.min(2, pairs.filter((pair) => isNumber(pair.home)).length) / 2,
    bestUnalignedLogOdds: (bestUnalignedLogOdds + 10) / 10,
    joinedLogOdds: Math.min(30, joinedLogOdds) / 15,
    joinedLogOddsPerLetter:
      Math.max(-1, joinedLogOdds / Math.max(homeText.length, foreignText.length, 1)) / 2,
    isReordered: foreignIndexes.some((index, i) => index < (foreignIndexes[i - 1] ?? 0)),
    hasNumberMismatch: hasMismatch(isNumber),
    hasQualifierMismatch: hasMismatch(isQualifier),
    hasMainWordMismatch: hasMismatch(isMainToken),
    isFullyAligned: unalignedHome.length + unalignedForeign.length === 0,
    isIdentical: homeText === foreignText,
    isAcronym: homeText === getInitials(foreign) || foreignText === getInitials(home),
    isSameScript: isCyrillic(homeText) === isCyrillic(foreignText),
    isForeignCyrillic: isCyrillic(foreignText),
    isSurnameFirst: SURNAME_FIRST_TITLE.test(home.text),
  };
  return [
    ...PAIR_FEATURE_NAMES.map((name) => Number(features[name])),
    // An unaligned word with a known translation is stronger evidence of a mismatch than an unknown word.
    ...extractSideFeatures(
      home.words,
      unalignedHome,
      (word) => lexicon.getTranslations(word.text)[0]?.[1] ?? 0,
    ),
    ...extractSideFeatures(
      foreign.words,
      unalignedForeign,
      (word) => lexicon.getSurprisal(word.text) / MAX_SURPRISAL,
    ),
  ];
}
