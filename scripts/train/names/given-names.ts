import { getDictionaryKey } from "../../../lib/locales/uk/names/alphabet";
import type { Dictionary } from "../../../lib/matching/names/lexicon";
import { isSurnameFirst } from "../../../lib/matching/names/parse-name";
import type { NamePair } from "./name-pairs";

const MIN_PERSON_COUNT = 2;

/** Returns the sorted given names that at least `MIN_PERSON_COUNT` persons of `pairs` have. */
export function findGivenNames(pairs: NamePair[]): string[] {
  const itemsByName = new Map<string, Set<string>>();
  for (const { item, home, isPerson } of pairs) {
    const word = home.words[isSurnameFirst(home) ? 1 : 0];
    if (isPerson && word && home.words.length > 1)
      itemsByName.set(word.text, (itemsByName.get(word.text) ?? new Set<string>()).add(item));
  }
  return [...itemsByName].flatMap(([name, items]) => (items.size >= MIN_PERSON_COUNT ? name : [])).sort();
}

/** Splits `dictionary` into the entries for `givenNames` and all others. */
export function splitDictionary(dictionary: Dictionary, givenNames: string[]) {
  const keys = new Set(givenNames.map(getDictionaryKey));
  const entries = Object.entries(dictionary);
  return {
    givenNameEntries: Object.fromEntries(entries.filter(([key]) => keys.has(key))),
    otherEntries: Object.fromEntries(entries.filter(([key]) => !keys.has(key))),
  };
}
