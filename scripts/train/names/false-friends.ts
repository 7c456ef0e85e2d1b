import { getOrInsert } from "../../../lib/base/collections";
import { getDictionaryKey } from "../../../lib/locales/uk/names/alphabet";
import {
  hasSameRoot,
  type TranslationTables,
  type TransliterationLexicon,
} from "../../../lib/matching/names/lexicon";
import { createNameIndex } from "../../../lib/matching/names/name-index";
import { parseName } from "../../../lib/matching/names/parse-name";
import { encodeTable } from "./counts";
import type { NamePair } from "./name-pairs";

/** A shorter word is too often also a proper name, which is transliterated. */
const MIN_WORD_LENGTH = 5;
const MIN_SPELLING_LOG_ODDS = 5;
const NEAREST_WORD_COUNT = 3;
/** A word of this many name pairs has known senses in titles, so a rare sense in the dictionary does not count. */
const MIN_TITLE_OCCURRENCES = 20;
/** A sense is rare if at most this share of those pairs has it: «магазин» as the magazine of a gun. */
const MAX_RARE_SENSE_SHARE = 0.04;

type Pair = Pick<NamePair, "home" | "foreign">;

/** Returns a function that lists the `pairs` that contain a form of `word`. */
function indexPairs(pairs: Pair[]) {
  const pairsByKey = new Map<string, Pair[]>();
  for (const pair of pairs)
    for (const { text } of pair.home.words)
      getOrInsert(pairsByKey, getDictionaryKey(text), () => []).push(pair);
  return (word: string) => pairsByKey.get(getDictionaryKey(word)) ?? [];
}

/**
 * Finds the English words that `spelling` matches with a headword of `referencePairs`, although neither
 * `referencePairs` nor `namePairs` attests them as its translation. The result holds no translation.
 */
export function findFalseFriends(
  referencePairs: Pair[],
  namePairs: Pair[],
  spelling: TransliterationLexicon,
): TranslationTables["falseFriends"] {
  const getDefinitions = indexPairs(referencePairs);
  const getTitles = indexPairs(namePairs);
  const listCommonWords = (side: "home" | "foreign") =>
    new Set(
      referencePairs.flatMap(({ [side]: { text, words } }) =>
        /^\p{Ll}+$/u.test(text) && text.length >= MIN_WORD_LENGTH ? (words[0]?.text ?? []) : [],
      ),
    );
  const index = createNameIndex<string>(spelling);
  for (const word of listCommonWords("foreign")) index.addName(parseName(word), word);
  return encodeTable(
    Array.from(listCommonWords("home"), (word) => {
      const titles = getTitles(word);
      const isFrequent =
        titles.filter(({ home }) => home.words.some(({ text }) => text === word)).length >=
        MIN_TITLE_OCCURRENCES;
      const names = (isFrequent ? titles : [...titles, ...getDefinitions(word)]).map(
        ({ foreign }) => foreign,
      );
      const minCount = isFrequent ? titles.length * MAX_RARE_SENSE_SHARE : 0;
      const isTranslation = (foreignWord: string) =>
        names.filter(({ words }) =>
          words.some(({ text }) => text === foreignWord || hasSameRoot(text, foreignWord)),
        ).length > minCount;
      const isSimilar = (foreignWord: string) => {
        const { logOdds, source } = spelling.matchSpelling(word, foreignWord);
        // A word that is part of a proper name is transliterated: «район», "Raion".
        const isTransliteration = spelling.romanizeWord(word, 2).includes(foreignWord);
        return !isTransliteration && source === "spelling" && logOdds > MIN_SPELLING_LOG_ODDS;
      };
      const falseFriends = index
        .findNearest(parseName(word), NEAREST_WORD_COUNT)
        .filter((foreignWord) => isSimilar(foreignWord) && !isTranslation(foreignWord));
      return [word, falseFriends.join(" ")];
    }),
  );
}
