// The file encoding of the lexicon. It is lossless, and a third smaller than plain JSON after gzip: keys are
// front-coded, each column is stored contiguously, and a Cyrillic letter takes one byte.

import * as v from "valibot";
import { MODEL_LETTERS } from "../../locales/uk/names/alphabet";
import type { EncodedDistribution } from "./transliterator";

/** The character that replaces each of `MODEL_LETTERS`. */
export const LETTER_SUBSTITUTES = "ABCDEFGHIJKLMNOPQRSTUVWXYZ!%&()*+-./";
/** A probability's two leading digits are stored as the character with this code plus their value. */
export const MANTISSA_OFFSET = 26;

/** Each column has one string per table. */
export const PackedTablesSchema = v.object({
  /** Inputs of `unpackWords`. */
  keys: v.array(v.string()),
  /** Space-separated rows. Each outcome is followed by the number of digits of its scaled probability. */
  outcomes: v.array(v.string()),
  /** One character per outcome. */
  mantissas: v.array(v.string()),
});
export type PackedTables = v.InferOutput<typeof PackedTablesSchema>;

/** Native replacement is several times faster than a loop over `text` that the engine has not optimised yet. */
const restoreLetters = (text: string) =>
  [...MODEL_LETTERS].reduce(
    (result, letter, i) => result.replaceAll(LETTER_SUBSTITUTES.charAt(i), letter),
    text,
  );

/** Each word of `packedWords` is a digit, the length of the prefix that it shares with the previous word, and its suffix. */
export function unpackWords(packedWords: string): string[] {
  const prefixLengths = packedWords.replace(/\D/g, "");
  let word = "";
  return restoreLetters(packedWords)
    .split(/\d/)
    .slice(1)
    .map((suffix, i) => {
      word = word.slice(0, Number(prefixLengths[i])) + suffix;
      return word;
    });
}

/** Its own inverse. A key of `SpellingTables.letters` is stored with its middle letter first, which groups similar rows. */
export const swapContextLetters = (key: string) => key.charAt(1) + key.charAt(0) + key.charAt(2);

/** Pairs each of `packedKeys` with its element of `rows`. Throws if their numbers differ. */
export function joinColumns(
  packedKeys: string,
  rows: string[],
  restoreKey = (key: string) => key,
): Record<string, string> {
  const keys = unpackWords(packedKeys).map(restoreKey);
  if (keys.length !== rows.length) throw new Error(`Expected ${keys.length} rows, received ${rows.length}`);
  const table: Record<string, string> = {};
  for (let i = 0; i < keys.length; i++) table[keys[i] as string] = rows[i] as string;
  return table;
}

/** Decodes the table at `index`. Throws if its columns differ in length. */
export function unpackTable(
  tables: PackedTables,
  index: number,
  restoreKey?: (key: string) => string,
): Record<string, EncodedDistribution> {
  const { [index]: mantissas = "" } = tables.mantissas;
  let outcomeCount = 0;
  const text = restoreLetters(tables.outcomes[index] ?? "").replace(/\d/g, (digitCount) => {
    const mantissa = mantissas.charCodeAt(outcomeCount++) - MANTISSA_OFFSET;
    return `${`${mantissa}000`.slice(0, Number(digitCount))} `;
  });
  if (outcomeCount !== mantissas.length)
    throw new Error(`Expected ${outcomeCount} mantissas, received ${mantissas.length}`);
  // The last outcome of a row is followed by its own space and by the separator of `outcomes`.
  return joinColumns(tables.keys[index] ?? "", text.trimEnd().split("  "), restoreKey);
}
