import { memoizeByKey } from "../../base/collections";
import type { TransliterationLexicon } from "./lexicon";
import { getInitials, isNumber, type ParsedName } from "./parse-name";

/** Bounds one query, so that the work for a page is linear in its links and not in links × candidates. */
const MAX_VISITED_POSTINGS = 1500;

/** Merges letters that transcriptions confuse, so that "vaskes" and "vazquez" get the same key. */
function toPhoneticKey(latinWord: string): string {
  return latinWord
    .replace(/ph/g, "f")
    .replace(/x/g, "ks")
    .replace(/[cs]h|c(?=[eiy])|[zj]/g, "s")
    .replace(/[cqg]/g, "k")
    .replace(/w/g, "v")
    .replace(/h/g, "")
    .replace(/[aeiouy]+/g, "a")
    .replace(/(.)\1+/g, "$1");
}

function appendTrigrams(keys: string[], text: string) {
  for (let offset = 0; offset === 0 || offset + 3 <= text.length; offset++)
    keys.push(text.slice(offset, offset + 3));
}

const getWholeWordKey = (latinWord: string) => `!${latinWord}`;

function getWordKeys(latinWord: string): string[] {
  const phoneticKey = toPhoneticKey(latinWord);
  const keys: string[] = [];
  appendTrigrams(keys, `^${latinWord}`);
  appendTrigrams(keys, `<${phoneticKey.replaceAll("a", "")}`.toUpperCase());
  keys.push(`=${phoneticKey}`, `~${phoneticKey.slice(0, 4)}`, getWholeWordKey(latinWord));
  return keys;
}

/** The ascending ids of the names that have one key. */
type Postings = number[];

/** An inverted index that preselects names for the more expensive name network. */
export function createNameIndex<Value>(lexicon: TransliterationLexicon) {
  const getPostings = memoizeByKey((): Postings => []);
  const values: Value[] = [];
  /** Id → the divisor of the name's score, which grows with its number of keys. */
  const norms: number[] = [];
  /** Id → the summed weight of the keys that the name shares with the query; all 0 between queries. */
  let weights = new Float64Array(0);
  const getSpellingPostings = (latinWord: string) => getWordKeys(latinWord).map(getPostings);
  const getIndexPostings = memoizeByKey((word) => getSpellingPostings(lexicon.romanizeGreedily(word)));
  const getRomanizationPostings = memoizeByKey((word) =>
    lexicon.romanizeWord(word, 2).flatMap(getSpellingPostings),
  );
  const getQueryPostings = (word: string) => [
    ...getRomanizationPostings(word),
    ...lexicon
      .getTranslations(word)
      .slice(0, 5)
      .flatMap(([translation]) => getIndexPostings(translation)),
  ];

  function getNamePostings(name: ParsedName, getWordPostings: (word: string) => Postings[]): Set<Postings> {
    const postingLists = new Set<Postings>();
    for (const word of name.words)
      for (const postings of isNumber(word) ? [getPostings(word.text)] : getWordPostings(word.text))
        postingLists.add(postings);
    return postingLists.add(getPostings(getWholeWordKey(getInitials(name) ?? "")));
  }

  return {
    /** Caches the keys of `name`, so that a later `addName` is fast. */
    prepareName: (name: ParsedName) => void getNamePostings(name, getIndexPostings),

    addName(name: ParsedName, value: Value) {
      const postingLists = getNamePostings(name, getIndexPostings);
      for (const postings of postingLists) postings.push(values.length);
      values.push(value);
      norms.push(Math.sqrt(8 + postingLists.size));
    },

    findNearest(name: ParsedName, count: number): Value[] {
      if (weights.length < values.length) weights = new Float64Array(2 * values.length);
      const postingLists = [...getNamePostings(name, getQueryPostings)].filter(({ length }) => length > 0);
      const visitedIds: number[] = [];
      let visitedCount = 0;
      for (const postings of postingLists.sort((a, b) => a.length - b.length)) {
        if (visitedCount > MAX_VISITED_POSTINGS) break;
        visitedCount += postings.length;
        const weight = Math.log(1 + values.length / postings.length);
        for (const id of postings) {
          if (weights[id] === 0) visitedIds.push(id);
          weights[id] = (weights[id] ?? 0) + weight;
        }
      }
      // An insertion sort of the best `count` only: most visited names score below all of them.
      const nearest: { id: number; score: number }[] = [];
      for (const id of visitedIds) {
        const score = (weights[id] ?? 0) / (norms[id] ?? 1);
        weights[id] = 0;
        let rank = nearest.length;
        while (rank > 0 && score > (nearest[rank - 1]?.score ?? 0)) rank--;
        if (rank >= count) continue;
        nearest.splice(rank, 0, { id, score });
        if (nearest.length > count) nearest.pop();
      }
      return nearest.flatMap(({ id }) => values[id] ?? []);
    },
  };
}
