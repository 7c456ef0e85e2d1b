import { memoizeByKey } from "../../../lib/base/collections";
import { CYRILLIC_WORD } from "../../../lib/locales/uk/names/alphabet";
import { isNumber, type ParsedName } from "../../../lib/matching/names/parse-name";
import {
  createTransliterator,
  getChunkDistribution,
  getLetterContexts,
  MAX_CHUNK_LENGTH,
  type SpellingTables,
  UNSEEN_CHUNK_PROBABILITIES,
} from "../../../lib/matching/names/transliterator";
import { Counts, encodeDistribution, encodeTable, sumCounts } from "./counts";
import type { NamePair } from "./name-pairs";

type WordPair = [word: string, spelling: string];
/** The probability that the letter in the middle of a context maps to a chunk. */
type Emission = (context: string) => (chunk: string) => number;

/** A narrower context is stored for a spelling only if it explains this many nats of the training words. */
const MIN_GAIN_NATS = 2.5;
const MIN_LOG_ODDS = 2;
/** A lower threshold for words at the same index in two names, which supply the irregular spellings. */
const MIN_SAME_INDEX_LOG_ODDS = -5;

function trainBigrams(words: string[]): SpellingTables["background"] {
  const counts = new Counts();
  for (const word of words)
    for (let i = 0; i <= word.length; i++) counts.add(word[i - 1] ?? "#", word[i] ?? "#");
  return encodeTable(
    Array.from(counts, ([letter, row]) => {
      const total = sumCounts(row);
      const shares = Array.from(row, ([nextLetter, count]): [string, number] => [nextLetter, count / total]);
      return [
        letter,
        encodeDistribution(
          shares.filter(([, probability]) => probability > 1e-3),
          2,
        ),
      ];
    }),
  );
}

/** The expectation step: how often each letter became each chunk, over all alignments (forward-backward). */
function countAlignments(pairs: WordPair[], getEmission: Emission): Counts {
  const counts = new Counts();
  for (const [word, spelling] of pairs) {
    const width = spelling.length + 1;
    const forward = new Float64Array((word.length + 1) * width);
    const backward = new Float64Array(forward.length);
    const steps: { from: number; to: number; probability: number; context: string; chunk: string }[] = [];
    forward[0] = 1;
    for (let i = 0; i < word.length; i++) {
      const context = getLetterContexts(word, i)[3];
      const getProbability = getEmission(context);
      const pruningThreshold = 1e-5 * Math.max(...forward.subarray(i * width, (i + 1) * width));
      for (let j = 0, from = i * width; j < width; j++, from++) {
        if ((forward[from] ?? 0) <= pruningThreshold) continue;
        for (let chunkLength = 0; chunkLength <= MAX_CHUNK_LENGTH && j + chunkLength < width; chunkLength++) {
          const chunk = spelling.slice(j, j + chunkLength);
          const [probability, to] = [getProbability(chunk), from + width + chunkLength];
          forward[to] = (forward[to] ?? 0) + (forward[from] ?? 0) * probability;
          if (probability > 0) steps.push({ from, to, probability, context, chunk });
        }
      }
    }
    backward[backward.length - 1] = 1 / (forward.at(-1) || Number.POSITIVE_INFINITY);
    for (const { from, to, probability, context, chunk } of steps.reverse()) {
      backward[from] = (backward[from] ?? 0) + probability * (backward[to] ?? 0);
      const share = (forward[from] ?? 0) * probability * (backward[to] ?? 0);
      if (share > 0.01) counts.add(context, chunk, share);
    }
  }
  return counts;
}

/** The maximisation step, from the widest contexts to the narrowest, with absolute discounting. */
function estimateTables(
  counts: Counts,
  levels: number[],
  background: SpellingTables["background"],
): SpellingTables {
  const tables: SpellingTables = { letters: {}, background };
  for (const level of levels) {
    const mergedCounts = new Counts();
    for (const [context, row] of counts)
      for (const [chunk, count] of row)
        mergedCounts.add(getLetterContexts(context, 1)[level] ?? "", chunk, count);
    const backoffTables = { ...tables, letters: { ...tables.letters } };
    for (const [context, row] of mergedCounts) {
      const total = sumCounts(row);
      const expected = level > 0 ? getChunkDistribution(backoffTables, context) : undefined;
      const retainedCounts = [...row].filter(([chunk, count]) =>
        expected
          ? count > 1.5 && count * Math.log(count / total / (expected.get(chunk) ?? 1e-4)) > MIN_GAIN_NATS
          : count > 1.5,
      );
      const shares = retainedCounts.map(([chunk, count]): [string, number] => [
        chunk,
        (count - 0.6) / (total + 1),
      ]);
      // Backoff contributes part of each share, in proportion to the mass that this context leaves unassigned.
      const remainingMass = 1 - shares.reduce((sum, [, probability]) => sum + probability, 0);
      const backoffMass = 1 - shares.reduce((sum, [chunk]) => sum + (expected?.get(chunk) ?? 0), 0);
      const weight = Math.min(1, remainingMass / Math.max(backoffMass, 1e-3));
      tables.letters[context] = encodeDistribution(
        shares.map(([chunk, probability]) => [chunk, probability - weight * (expected?.get(chunk) ?? 0)]),
        2,
      );
    }
  }
  return { background, letters: encodeTable(Object.entries(tables.letters)) };
}

function createEmission(tables: SpellingTables): Emission {
  return memoizeByKey((context) => {
    const chunks = getChunkDistribution(tables, context);
    return (chunk: string) =>
      chunks.get(chunk) ?? (UNSEEN_CHUNK_PROBABILITIES[chunk.length] || 1e-3 ** chunk.length);
  });
}

function deduplicatePairs(pairs: WordPair[]): WordPair[] {
  return [...new Map(pairs.map((pair) => [pair.join(), pair])).values()];
}

/** Learns from one-word names first, then from every pair of words that those show to be transcriptions. */
export function trainSpelling(pairs: NamePair[], alphabet: RegExp): SpellingTables {
  const getWords = (name: ParsedName, script: RegExp) =>
    name.words.filter((word) => !isNumber(word) && script.test(word.text)).map((word) => word.text);
  const names = pairs.map(
    ({ home, foreign }) => [getWords(home, CYRILLIC_WORD), getWords(foreign, alphabet)] as const,
  );
  const background = trainBigrams([...new Set(names.flatMap(([, foreignWords]) => foreignWords))]);
  const combineWords = (namePairs: typeof names) =>
    deduplicatePairs(
      namePairs.flatMap(([homeWords, foreignWords]) =>
        homeWords.flatMap((a) => foreignWords.map((b): WordPair => [a, b])),
      ),
    );

  const seeds = combineWords(
    names.filter(([homeWords, foreignWords]) => homeWords.length === 1 && foreignWords.length === 1),
  ).filter(([a, b], i) => i % 4 === 0 && Math.abs(a.length - b.length) < 3);
  let tables = estimateTables(
    countAlignments(seeds, () => (chunk) => [0.1, 1, 0.1][chunk.length] ?? 0),
    [0],
    background,
  );
  for (let iteration = 0; iteration < 4; iteration++)
    tables = estimateTables(countAlignments(seeds, createEmission(tables)), [0], background);

  const wordPairs = combineWords(names);
  const sameIndexPairs = new Set(
    names.flatMap(([homeWords, foreignWords]) =>
      homeWords.length === foreignWords.length
        ? homeWords.map((word, i) => `${word},${foreignWords[i]}`)
        : [],
    ),
  );
  for (let iteration = 0; iteration < 3; iteration++) {
    const transliterator = createTransliterator(tables);
    const transliterations = wordPairs.filter(([a, b]) => {
      const { wordLogOdds, rootLogOdds } = transliterator.scoreSpelling(a, b);
      return (
        wordLogOdds > rootLogOdds - 3 &&
        wordLogOdds > (sameIndexPairs.has(`${a},${b}`) ? MIN_SAME_INDEX_LOG_ODDS : MIN_LOG_ODDS)
      );
    });
    tables = estimateTables(
      countAlignments(transliterations, createEmission(tables)),
      [0, 1, 2, 3],
      background,
    );
  }
  return tables;
}
