import { memoizeByKey } from "../../../lib/base/collections";
import { getDictionaryKey, isCyrillic } from "../../../lib/locales/uk/names/alphabet";
import { alignWords, type WordPair } from "../../../lib/matching/names/align-words";
import {
  type Dictionary,
  type LexiconTables,
  MAX_SURPRISAL,
  type TransliterationLexicon,
} from "../../../lib/matching/names/lexicon";
import { isNumber, type NameToken } from "../../../lib/matching/names/parse-name";
import { Counts, encodeDistribution, encodeTable, sumCounts } from "./counts";
import type { NamePair } from "./name-pairs";

/** A pair of names, split into transliterated words and the remaining words. */
export interface UnalignedWords {
  item: string;
  transliterations: { stem: string; word: string; isTopSpelling: boolean }[];
  stems: string[];
  words: string[];
}

const MIN_TRANSLITERATION_LOG_ODDS = 4;
const MIN_OCCURRENCES = 4;

export function extractUnalignedWords(pairs: NamePair[], spelling: TransliterationLexicon): UnalignedWords[] {
  const getWordTexts = (words: NameToken[]) =>
    words
      .filter((word) => !isNumber(word) && word.role !== "patronymic" && word.text.length > 1)
      .map((word) => word.text);
  const getTopSpelling = memoizeByKey((word) => spelling.romanizeWord(word, 1)[0]);
  const isTopSpelling = ({ home, foreign }: WordPair) => getTopSpelling(home.text) === foreign.text;
  return pairs.map(({ item, source, home, foreign }) => {
    const alignedPairs = alignWords(spelling, home.words, foreign.words).pairs.filter(
      // A dictionary row attests a cognate as a translation, so only its top spelling is left to the spelling tables.
      (pair) => (source === "dictionary" ? isTopSpelling(pair) : pair.logOdds > MIN_TRANSLITERATION_LOG_ODDS),
    );
    const getUnalignedTexts = (words: NameToken[]) =>
      getWordTexts(
        words.filter((word) => !alignedPairs.some((pair) => pair.home === word || pair.foreign === word)),
      );
    return {
      item,
      transliterations: alignedPairs
        .filter((pair) => isCyrillic(pair.home.text) && !isCyrillic(pair.foreign.text))
        .map((pair) => ({
          stem: getDictionaryKey(pair.home.text),
          word: pair.foreign.text,
          isTopSpelling: isTopSpelling(pair),
        })),
      stems: getUnalignedTexts(home.words).filter(isCyrillic).map(getDictionaryKey),
      words: getUnalignedTexts(foreign.words),
    };
  });
}

/** Word alignment by expectation-maximisation (IBM model 1, in both directions) on the unaligned words. */
export function trainDictionary(unalignedPairs: UnalignedWords[]): Dictionary {
  let counts = new Counts();
  const occurrenceCounts = new Map<string, number>();
  for (const { stems, words, transliterations } of unalignedPairs)
    for (const key of [
      ...stems,
      ...words.map((word) => `=${word}`),
      ...transliterations.flatMap(({ stem, word }) => [stem, `=${word}`]),
    ])
      occurrenceCounts.set(key, (occurrenceCounts.get(key) ?? 0) + 1);
  for (let iteration = 0; iteration < 6; iteration++) {
    const previousCounts = counts;
    const computeAffinity = (stem: string, word: string) =>
      (iteration === 0 ? 1 : (previousCounts.get(stem)?.get(word) ?? 0)) /
      Math.sqrt((occurrenceCounts.get(stem) ?? 1) * (occurrenceCounts.get(`=${word}`) ?? 1));
    counts = new Counts();
    for (const { stems, words, transliterations } of unalignedPairs) {
      for (const { stem, word } of transliterations) counts.add(stem, word);
      for (const stem of stems)
        for (const word of words) {
          const normalizer = Math.max(
            stems.reduce((sum, competitor) => sum + computeAffinity(competitor, word), 0),
            words.reduce((sum, competitor) => sum + computeAffinity(stem, competitor), 0),
          );
          counts.add(stem, word, computeAffinity(stem, word) / (normalizer + 0.02));
        }
    }
  }
  const isTopSpellingByPair = new Map(
    unalignedPairs.flatMap(({ transliterations }) =>
      transliterations.map(({ stem, word, isTopSpelling }) => [`${stem} ${word}`, isTopSpelling]),
    ),
  );
  return encodeTable(
    Array.from(counts, ([stem, row]) => {
      const countInAlphabet = (word: string) =>
        sumCounts(new Map([...row].filter(([competitor]) => isCyrillic(competitor) === isCyrillic(word))));
      const translations = [...row].filter(([word, count]) => {
        const isTopSpelling = isTopSpellingByPair.get(`${stem} ${word}`);
        // A transliteration is stored only if it is frequent, to improve generated search terms.
        const minCount =
          isTopSpelling === undefined
            ? isCyrillic(word)
              ? 1.5
              : 0.7
            : isTopSpelling
              ? MIN_OCCURRENCES * 2
              : MIN_OCCURRENCES - 1;
        return count >= minCount && count > 0.04 * countInAlphabet(word);
      });
      return [
        stem,
        encodeDistribution(
          translations.map(([word, count]) => [word, count / (countInAlphabet(word) + 1)]),
          1,
        ),
      ];
    }),
  );
}

export function findFrequentWords(pairs: NamePair[]): LexiconTables["frequent"] {
  const frequent: Record<number, string[]> = {};
  for (const language of ["en", "ru"]) {
    const names = new Map(
      pairs.filter((pair) => pair.language === language).map((pair) => [pair.item, pair.foreign]),
    );
    const counts = new Counts();
    for (const name of names.values())
      for (const word of name.words)
        if (!isNumber(word) && isCyrillic(word.text) === (language === "ru")) counts.add(language, word.text);
    const row = counts.get(language) ?? new Map<string, number>();
    const total = sumCounts(row);
    for (const [word, count] of row) {
      const nats = Math.round(Math.log(total / count));
      if (count >= MIN_OCCURRENCES && nats < MAX_SURPRISAL)
        frequent[nats] = [...(frequent[nats] ?? []), word];
    }
  }
  return Object.fromEntries(Object.entries(frequent).map(([nats, words]) => [nats, words.sort().join(" ")]));
}
