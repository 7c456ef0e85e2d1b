import { getDictionaryKey, MODEL_LETTERS } from "../../../lib/locales/uk/names/alphabet";
import type { LexiconTables, TranslationTables } from "../../../lib/matching/names/lexicon";
import {
  LETTER_SUBSTITUTES,
  MANTISSA_OFFSET,
  type PackedTables,
  swapContextLetters,
} from "../../../lib/matching/names/packed-tables";
import { getKeyShardIndex, getWordShardIndex } from "../../../lib/matching/names/translation-shards";
import type { EncodedDistribution, SpellingTables } from "../../../lib/matching/names/transliterator";
import { encodeTable } from "./counts";

const MAX_PREFIX_LENGTH = 9;
const SHARD_COUNT = 48;
/** No longer than the shortest prefix of a key that the lexicon looks up, so that one shard serves a word. */
const BOUNDARY_LENGTH = 4;

function substituteLetters(word: string): string {
  if ([...word].some((character) => /[\d ,]/.test(character) || LETTER_SUBSTITUTES.includes(character)))
    throw new Error(`The word "${word}" contains a character that the packed format reserves`);
  return Array.from(word, (letter) => LETTER_SUBSTITUTES[MODEL_LETTERS.indexOf(letter)] ?? letter).join("");
}

/** The inverse of `unpackWords`. Sorted `words` compress best. */
export function packWords(words: string[]): string {
  return words
    .map((word, i) => {
      const maxLength = Math.min(MAX_PREFIX_LENGTH, word.length);
      let length = 0;
      while (length < maxLength && word[length] === words[i - 1]?.[length]) length++;
      return length + substituteLetters(word.slice(length));
    })
    .join("");
}

/** Throws if a probability has more than two significant digits. */
function packTable(table: Record<string, EncodedDistribution>) {
  let mantissas = "";
  const rows = Object.values(table).map((distribution) =>
    distribution.replace(/([^\d ]*)(\d+) ?/g, (_, outcome: string, digits: string) => {
      if (!/^[1-9]\d?0*$/.test(digits))
        throw new Error(`The probability ${digits} of "${outcome}" must have one or two significant digits`);
      mantissas += String.fromCharCode(MANTISSA_OFFSET + Number(`${digits}0`.slice(0, 2)));
      return substituteLetters(outcome) + digits.length;
    }),
  );
  return { keys: packWords(Object.keys(table)), outcomes: rows.join(" "), mantissas };
}

/** The inverse of `unpackTable`. */
export function packTables(...tables: Record<string, EncodedDistribution>[]): PackedTables {
  const packedTables = tables.map(packTable);
  return {
    keys: packedTables.map(({ keys }) => keys),
    outcomes: packedTables.map(({ outcomes }) => outcomes),
    mantissas: packedTables.map(({ mantissas }) => mantissas),
  };
}

const sortByLetter = ({ letters }: SpellingTables) =>
  encodeTable(Object.entries(letters).map(([context, row]) => [swapContextLetters(context), row]));

function splitTable(table: Record<string, string>, getShardIndex: (key: string) => number) {
  const shards = Array.from({ length: SHARD_COUNT }, (): Record<string, string> => ({}));
  for (const [key, row] of Object.entries(table))
    Object.assign(shards[getShardIndex(key)] ?? {}, { [key]: row });
  return shards;
}

function packShards({ dictionary, falseFriends }: TranslationTables, boundaries: string[]) {
  const dictionaries = splitTable(dictionary, (key) => getKeyShardIndex(boundaries, key));
  return splitTable(falseFriends, (word) => getWordShardIndex(boundaries, word)).map((friends, index) => ({
    dictionary: packTables(dictionaries[index] ?? {}),
    falseFriends: { keys: packWords(Object.keys(friends)), rows: Object.values(friends).join() },
  }));
}

/**
 * Returns the lexicon's fields of `models/names.json`, and the contents of the files in `models/translations`.
 * The shards are alphabetical ranges, which compress better than hashed keys.
 */
export function packLexicon(lexicon: LexiconTables, translations: TranslationTables) {
  const { dictionary, latin, cyrillic } = lexicon;
  const keys = [
    ...Object.keys(translations.dictionary),
    ...Object.keys(translations.falseFriends).map(getDictionaryKey),
  ].sort();
  const boundaries = Array.from({ length: SHARD_COUNT - 1 }, (_, i) =>
    (keys[Math.floor(((i + 1) * keys.length) / SHARD_COUNT)] ?? "").slice(0, BOUNDARY_LENGTH),
  );
  return {
    lexiconFields: {
      shardBoundaries: packWords(boundaries),
      givenNames: packWords(lexicon.givenNames.split(" ")),
      frequent: Object.fromEntries(
        Object.entries(lexicon.frequent).map(([nats, words]) => [nats, packWords(words.split(" "))]),
      ),
      tables: packTables(
        dictionary,
        sortByLetter(latin),
        latin.background,
        sortByLetter(cyrillic),
        cyrillic.background,
      ),
    },
    shards: packShards(translations, boundaries),
  };
}
