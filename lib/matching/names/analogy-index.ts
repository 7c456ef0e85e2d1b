import { getDictionaryKey } from "../../locales/uk/names/alphabet";
import { isNumber, type NameToken, type ParsedName } from "./parse-name";

/** The titles of one item on the home wiki and on the reference wiki. */
export interface TitlePair {
  home: ParsedName;
  foreign: ParsedName;
}

const MAX_PAIRS_PER_WORD = 8;
const MAX_SIMILAR_PAIRS = 3;
const MISMATCH_LOG_ODDS = -10;
const EQUAL_NUMBERS_LOG_ODDS = 5;

const getWordKey = (word: NameToken) => (isNumber(word) ? word.text : getDictionaryKey(word.text));
const wordKeyCache = new WeakMap<ParsedName, string[]>();

function getWordKeys(name: ParsedName): string[] {
  const keys = wordKeyCache.get(name) ?? name.words.map(getWordKey);
  wordKeyCache.set(name, keys);
  return keys;
}

function subtractWords(name: ParsedName, excludedName: ParsedName): NameToken[] {
  const excludedKeys = getWordKeys(excludedName);
  const keys = getWordKeys(name);
  return name.words.filter((_, i) => !excludedKeys.includes(keys[i] ?? ""));
}

const joinWords = (words: NameToken[]) =>
  words
    .map(({ text }) => text)
    .join(" ")
    .toUpperCase();

/**
 * Matches titles by analogy with known pairs: given «Гран-прі Монако 2004» and "2004 Monaco Grand Prix", the
 * titles with 2005 on both sides match too. `scoreNames` returns the log-odds that two names are equivalent.
 */
export function createAnalogyIndex(scoreNames: (home: string, foreign: string) => number) {
  const pairsByWord = new Map<string, TitlePair[]>();

  /** Log-odds that the words changed in the home title are equivalent to those changed in the foreign title. */
  function scoreChange(home: NameToken[], foreign: NameToken[]): number {
    if (home.length === 0 || foreign.length === 0 || Math.abs(home.length - foreign.length) > 1)
      return MISMATCH_LOG_ODDS;
    if (joinWords(home.filter(isNumber)) !== joinWords(foreign.filter(isNumber))) return MISMATCH_LOG_ODDS;
    if ([...home, ...foreign].every(isNumber)) return EQUAL_NUMBERS_LOG_ODDS;
    const isText = (word: NameToken) => !isNumber(word);
    return scoreNames(joinWords(home.filter(isText)), joinWords(foreign.filter(isText)));
  }

  return {
    addPair(pair: TitlePair) {
      for (const word of pair.home.words) {
        const pairs = pairsByWord.get(getWordKey(word)) ?? [];
        if (!isNumber(word) && pairs.length < MAX_PAIRS_PER_WORD)
          pairsByWord.set(getWordKey(word), [...pairs, pair]);
      }
    },

    /** Returns the pairs whose home title lacks at most two words of `name`, most similar first. */
    findSimilarPairs(name: ParsedName): TitlePair[] {
      const pairs = new Set(name.words.flatMap((word) => pairsByWord.get(getWordKey(word)) ?? []));
      return Array.from(pairs, (pair) => ({ pair, changeCount: subtractWords(name, pair.home).length }))
        .filter(({ changeCount }) => changeCount <= 2 && changeCount < name.words.length)
        .sort((a, b) => a.changeCount - b.changeCount)
        .slice(0, MAX_SIMILAR_PAIRS)
        .map(({ pair }) => pair);
    },

    /** Log-odds that `home` and `foreign` differ from the titles of `pair` in the same way. */
    scoreAnalogy(pair: TitlePair, home: ParsedName, foreign: ParsedName): number {
      const addedWords = subtractWords(foreign, pair.foreign);
      if (addedWords.length === foreign.words.length) return MISMATCH_LOG_ODDS;
      const additionLogOdds = scoreChange(subtractWords(home, pair.home), addedWords);
      if (additionLogOdds < 0) return MISMATCH_LOG_ODDS;
      const removalLogOdds = scoreChange(
        subtractWords(pair.home, home),
        subtractWords(pair.foreign, foreign),
      );
      return removalLogOdds < -1 ? MISMATCH_LOG_ODDS : additionLogOdds;
    },
  };
}
