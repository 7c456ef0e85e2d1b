import { getOrInsert, memoizeByKey } from "../../base/collections";
import { getDictionaryKey, isCyrillic, LATIN_OR_CYRILLIC_WORD } from "../../locales/uk/names/alphabet";
import { computeEditDistance } from "./edit-distance";
import { getWordShardIndex } from "./translation-shards";
import {
  createTransliterator,
  decodeDistribution,
  type EncodedDistribution,
  type SpellingTables,
} from "./transliterator";

/** `getDictionaryKey` of a Cyrillic word → its translations. */
export type Dictionary = Record<string, EncodedDistribution>;

/** The part of the lexicon that is loaded on demand, or one shard of it. */
export interface TranslationTables {
  dictionary: Dictionary;
  /** A Cyrillic word → the space-separated English words that resemble it but do not translate it. */
  falseFriends: Record<string, string>;
}

export interface LexiconTables {
  latin: SpellingTables;
  cyrillic: SpellingTables;
  /** The entries for `givenNames`. All other entries are in `TranslationTables`. */
  dictionary: Dictionary;
  /** Space-separated frequent given names, in the form of `NameToken.text`. */
  givenNames: string;
  /** Surprisal in nats → the space-separated title words that have it. */
  frequent: Record<number, string>;
  /** The argument of `getKeyShardIndex`. Absent during training. */
  shardBoundaries?: string[];
}

export interface WordMatch {
  /** Log-odds that two words are equivalent rather than unrelated. */
  logOdds: number;
  source: "spelling" | "root" | "dictionary";
}

/** The surprisal, in nats, of a word that is not in `LexiconTables.frequent`. */
export const MAX_SURPRISAL = 10;
const MIN_ROOT_LENGTH = 4;
/** Bounds the memory of `matchWords`. Links are scored one at a time, so the same few words repeat. */
const MAX_CACHED_HOME_WORDS = 200;
const FALSE_FRIEND_LOG_ODDS = -10;

/** True for "german" and "germany", or "italy" and "italian". */
export function hasSameRoot(a: string, b: string): boolean {
  const minLength = Math.min(a.length, b.length);
  const rootLength = Math.max(MIN_ROOT_LENGTH, minLength - (minLength > 6 ? 2 : 1));
  return (
    a === `${b}s` ||
    b === `${a}s` ||
    (minLength >= rootLength && a.startsWith(b.slice(0, rootLength)) && Math.abs(a.length - b.length) < 5)
  );
}

/** Returns [translation, probability], most probable first. Entries for prefixes of the stem count at 1/8. */
function findTranslations(dictionaries: Dictionary[], word: string): [string, number][] {
  const readEntry = (key: string) =>
    decodeDistribution(dictionaries.find((dictionary) => Object.hasOwn(dictionary, key))?.[key]);
  const stem = getDictionaryKey(word);
  const translations = readEntry(stem);
  for (let length = stem.length - 1; length >= Math.max(MIN_ROOT_LENGTH, stem.length - 4); length--)
    for (const [translation, probability] of readEntry(stem.slice(0, length)))
      if (!translations.has(translation)) translations.set(translation, probability / 8);
  return [...translations].sort((a, b) => b[1] - a[1]);
}

export type TransliterationLexicon = ReturnType<typeof createLexicon>;

export function createLexicon(tables: LexiconTables) {
  const latin = createTransliterator(tables.latin);
  const cyrillic = createTransliterator(tables.cyrillic);
  const surprisals = new Map(
    Object.entries(tables.frequent).flatMap(([nats, words]) =>
      words.split(" ").map((word) => [word, Number(nats)] as const),
    ),
  );
  const getSurprisal = (word: string) => surprisals.get(word) ?? MAX_SURPRISAL;
  const givenNames = new Set(tables.givenNames.split(" "));
  const { shardBoundaries = [] } = tables;
  const getShardIndex = (word: string) => getWordShardIndex(shardBoundaries, word);
  const shards = new Map<number, TranslationTables>();
  const createLookup = () =>
    memoizeByKey((word) => {
      const { dictionary = {}, falseFriends = {} } = shards.get(getShardIndex(word)) ?? {};
      return {
        translations: findTranslations([tables.dictionary, dictionary], word),
        falseFriends: Object.hasOwn(falseFriends, word) ? falseFriends[word]?.split(" ") : undefined,
      };
    });
  let lookUpWord = createLookup();
  /** Home word → foreign word → their match. */
  const wordMatchCache = new Map<string, (foreignWord: string) => WordMatch>();
  const getTranslations = (word: string) => lookUpWord(word).translations;

  function addShard(shardIndex: number, shard: TranslationTables) {
    shards.set(shardIndex, shard);
    lookUpWord = createLookup();
    wordMatchCache.clear();
  }

  function matchSpelling(homeWord: string, foreignWord: string): WordMatch {
    if (lookUpWord(homeWord).falseFriends?.includes(foreignWord))
      return { logOdds: FALSE_FRIEND_LOG_ODDS, source: "spelling" };
    if (isCyrillic(homeWord) && LATIN_OR_CYRILLIC_WORD.test(foreignWord)) {
      const { wordLogOdds, rootLogOdds } = (isCyrillic(foreignWord) ? cyrillic : latin).scoreSpelling(
        homeWord,
        foreignWord,
      );
      return wordLogOdds >= rootLogOdds
        ? { logOdds: wordLogOdds, source: "spelling" }
        : { logOdds: rootLogOdds, source: "root" };
    }
    if (isCyrillic(foreignWord) && /^[a-z]+$/.test(homeWord)) return matchSpelling(foreignWord, homeWord);
    // No transliteration model covers this pair of alphabets, so fall back to edit distance.
    const distance = computeEditDistance(homeWord, foreignWord);
    return {
      logOdds: 2.2 * Math.max(homeWord.length, foreignWord.length) - 6.5 * distance,
      source: "spelling",
    };
  }

  function computeWordMatch(homeWord: string, foreignWord: string): WordMatch {
    let bestMatch = matchSpelling(homeWord, foreignWord);
    for (const [translation, probability] of getTranslations(homeWord)) {
      if (translation !== foreignWord && !hasSameRoot(translation, foreignWord)) continue;
      const logOdds = Math.log(probability) + getSurprisal(translation) - Number(translation !== foreignWord);
      if (logOdds > bestMatch.logOdds) bestMatch = { logOdds, source: "dictionary" };
    }
    return bestMatch;
  }

  function matchWords(homeWord: string, foreignWord: string): WordMatch {
    if (wordMatchCache.size > MAX_CACHED_HOME_WORDS) wordMatchCache.clear();
    const createMatcher = () => memoizeByKey((word) => computeWordMatch(homeWord, word));
    return getOrInsert(wordMatchCache, homeWord, createMatcher)(foreignWord);
  }

  const romanizers = new Map<number, (word: string) => string[]>();
  const createRomanizer = (count: number) =>
    memoizeByKey((word) => latin.generateSpellings(word, count * 2).slice(0, count));
  const romanizeWord = (word: string, count: number) =>
    isCyrillic(word) ? getOrInsert(romanizers, count, () => createRomanizer(count))(word) : [word];

  return {
    shardCount: shardBoundaries.length + 1,
    getShardIndex,
    addShard,
    hasShard: (shardIndex: number) => shards.has(shardIndex),
    isGivenName: (word: string) => givenNames.has(word),
    getSurprisal,
    getTranslations,
    matchSpelling,
    matchWords,
    romanizeWord,
    romanizeGreedily: (word: string) => (isCyrillic(word) ? latin.generateGreedySpelling(word) : word),
  };
}
