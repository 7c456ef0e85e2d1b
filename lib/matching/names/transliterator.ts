import { computeSum, getOrInsert, memoizeByKey } from "../../base/collections";

/** Outcomes, most probable first, with their probabilities times `PROBABILITY_SCALE`: "sh6200 ch900 40". An outcome may be empty. */
export type EncodedDistribution = string;

export const PROBABILITY_SCALE = 10_000;

/** A model of how Cyrillic words are spelled in one target alphabet. */
export interface SpellingTables {
  /**
   * Context → the chunks that its middle letter becomes. "_ш_" is any context, "_шт" precedes т, "аш_" follows а,
   * and "#" is a word boundary. The probability mass that a context leaves backs off to the wider contexts.
   */
  letters: Record<string, EncodedDistribution>;
  /** A letter bigram model of the target alphabet. */
  background: Record<string, EncodedDistribution>;
}

export const MAX_CHUNK_LENGTH = 4;
/** Chunk length → the probability of a chunk that is absent from the training data. */
export const UNSEEN_CHUNK_PROBABILITIES = [1e-3, 1e-4, 2e-6, 0, 0];
const UNSEEN_BIGRAM_PROBABILITY = 1e-3;
/** Partial alignments with lower odds are pruned. */
const MIN_ALIGNMENT_ODDS = 1e-5;
/** Odds factors for words that share only a root: applied once, and once per unaligned letter. */
const ROOT_MATCH_FACTOR = 0.05;
const UNALIGNED_LETTER_FACTOR = 0.45;
const TOP_CHUNK_COUNT = 4;
const MIN_CHUNK_PROBABILITY = 1e-4;

export function decodeDistribution(distribution: EncodedDistribution = ""): Map<string, number> {
  const probabilities = new Map<string, number>();
  for (const entry of distribution ? distribution.split(" ") : []) {
    const digitIndex = entry.search(/\d/);
    probabilities.set(entry.slice(0, digitIndex), Number(entry.slice(digitIndex)) / PROBABILITY_SCALE);
  }
  return probabilities;
}

/** Returns the keys of `SpellingTables.letters` for the letter at `index`, from the widest to the narrowest. */
export function getLetterContexts(word: string, index: number): [string, string, string, string] {
  const [previous, letter, next] = [word[index - 1] ?? "#", word[index], word[index + 1] ?? "#"];
  return [`_${letter}_`, `_${letter}${next}`, `${previous}${letter}_`, `${previous}${letter}${next}`];
}

/** One row of `SpellingTables.letters`. `backoffMass` is the probability that it leaves to the wider contexts. */
function decodeRow(distribution?: EncodedDistribution) {
  const chunks = decodeDistribution(distribution);
  return { chunks, backoffMass: Math.max(0, 1 - computeSum([...chunks.values()])) };
}

/**
 * Mixes the rows for the middle letter of `context`: the trigram backs off to both bigrams in equal shares, and
 * each bigram to the unigram. Of the chunks that only the unigram has, its first `maxUnigramCount` are kept.
 */
function mixRows(
  getRow: (key: string) => ReturnType<typeof decodeRow>,
  context: string,
  maxUnigramCount: number,
) {
  const keys = getLetterContexts(context, 1);
  const [unigram, right, left, trigram] = [
    getRow(keys[0]),
    getRow(keys[1]),
    getRow(keys[2]),
    getRow(keys[3]),
  ];
  const bigramWeight = trigram.backoffMass / 2;
  const unigramWeight = bigramWeight * (right.backoffMass + left.backoffMass);
  const mixture = new Map(trigram.chunks);
  const addChunk = (chunk: string, probability: number) =>
    mixture.set(chunk, (mixture.get(chunk) ?? 0) + probability);
  for (const { chunks } of [right, left])
    chunks.forEach((probability, chunk) => {
      addChunk(chunk, bigramWeight * probability);
    });
  let rank = 0;
  unigram.chunks.forEach((probability, chunk) => {
    if (rank++ < maxUnigramCount || mixture.has(chunk)) addChunk(chunk, unigramWeight * probability);
  });
  return mixture;
}

/** Returns the probabilities of the chunks for the middle letter of the three-letter `context`. */
export function getChunkDistribution({ letters }: SpellingTables, context: string): Map<string, number> {
  return mixRows((key) => decodeRow(letters[key]), context, Infinity);
}

/** Chunks are encoded as small integers, six bits per letter, so that the inner loop allocates nothing. */
const appendLetterCode = (code: number, text: string, index: number) =>
  code * 64 + (text.charCodeAt(index) & 63);

function encodeChunk(chunk: string): number {
  let code = 1;
  for (let i = 0; i < chunk.length; i++) code = appendLetterCode(code, chunk, i);
  return code;
}

/** Returns the three-letter context of the letter at `index`. */
const getTrigram = (word: string, index: number) =>
  `${word[index - 1] ?? "#"}${word[index]}${word[index + 1] ?? "#"}`;

const createBuffers = (length: number) => ({
  rows: [new Float64Array(length), new Float64Array(length)] as const,
  backgroundProbabilities: new Float64Array(length),
});
/** Reused by every call of `scoreAlignments`. */
let buffers = createBuffers(64);

/** Letter codes are 0…63; this one is the word boundary. */
const BOUNDARY_CODE = 64;
const getBigramIndex = (previousCode: number, code: number) => previousCode * (BOUNDARY_CODE + 1) + code;

/** Returns the probabilities of `background`, by `getBigramIndex`. */
function decodeBackground({ background }: SpellingTables): Float64Array {
  const probabilities = new Float64Array((BOUNDARY_CODE + 1) ** 2).fill(UNSEEN_BIGRAM_PROBABILITY);
  const getCode = (letter: string) => (letter === "#" ? BOUNDARY_CODE : appendLetterCode(0, letter, 0));
  for (const [previous, distribution] of Object.entries(background))
    for (const [letter, probability] of decodeDistribution(distribution))
      probabilities[getBigramIndex(getCode(previous), getCode(letter))] = probability;
  return probabilities;
}

/**
 * Sums over all alignments of `letterCount` source letters and `spelling` with the forward algorithm. `getChunks`
 * returns a source letter's encoded chunk probabilities; `background` is from `decodeBackground`.
 */
function scoreAlignments(
  letterCount: number,
  getChunks: (index: number) => Map<number, number>,
  spelling: string,
  background: Float64Array,
) {
  const { length } = spelling;
  if (buffers.rows[0].length <= length) buffers = createBuffers(length + 1);
  const { rows, backgroundProbabilities } = buffers;
  for (let j = 0, previousCode = BOUNDARY_CODE; j <= length; j++) {
    const code = j < length ? appendLetterCode(0, spelling, j) : BOUNDARY_CODE;
    backgroundProbabilities[j] = background[getBigramIndex(previousCode, code)] ?? 1;
    previousCode = code;
  }
  let row = rows[0].fill(0, 0, length + 1);
  let nextRow = rows[1];
  row[0] = 1;
  let rootOdds = 0;
  // For unrelated words every alignment is pruned within a few letters, which ends the loop.
  for (let i = 0, hasAlignment = true; i < letterCount && hasAlignment; i++) {
    let chunks: Map<number, number> | undefined;
    nextRow.fill(0, 0, length + 1);
    for (let j = 0; j <= length; j++) {
      let odds = row[j] ?? 0;
      if (odds < MIN_ALIGNMENT_ODDS) continue;
      chunks ??= getChunks(i);
      for (let end = j, code = 1; ; end++) {
        nextRow[end] =
          (nextRow[end] ?? 0) + odds * (chunks.get(code) ?? UNSEEN_CHUNK_PROBABILITIES[end - j] ?? 0);
        if (end === length || end - j === MAX_CHUNK_LENGTH) break;
        code = appendLetterCode(code, spelling, end);
        odds /= backgroundProbabilities[end] ?? 1;
      }
    }
    hasAlignment = chunks !== undefined;
    const previousRow = row;
    row = nextRow;
    nextRow = previousRow;
    for (let j = 3; j <= length && i >= 2; j++) {
      const odds = row[j] ?? 0;
      const unalignedCount = letterCount - 1 - i + length - j;
      if (odds > 1)
        rootOdds = Math.max(rootOdds, odds * ROOT_MATCH_FACTOR * UNALIGNED_LETTER_FACTOR ** unalignedCount);
    }
  }
  return {
    wordLogOdds: Math.log((row[length] ?? 0) / (backgroundProbabilities[length] ?? 1) + 1e-9),
    rootLogOdds: Math.log(rootOdds + 1e-9),
  };
}

/** A spelling, or a chunk of one. */
interface Spelling {
  text: string;
  probability: number;
}

const selectMostProbable = (spellings: Spelling[], count: number) =>
  spellings.sort((a, b) => b.probability - a.probability).slice(0, count);

function createChunkCache({ letters }: SpellingTables) {
  const decodeOnce = memoizeByKey(decodeRow);
  const getRow = (key: string) => decodeOnce(letters[key] ?? "");
  return {
    getEncodedChunks: memoizeByKey((context) => {
      const encodedChunks = new Map<number, number>();
      mixRows(getRow, context, Infinity).forEach((probability, chunk) => {
        if (probability > MIN_CHUNK_PROBABILITY) encodedChunks.set(encodeChunk(chunk), probability);
      });
      return encodedChunks;
    }),
    getTopChunks: memoizeByKey((context) => {
      const chunks: Spelling[] = [];
      mixRows(getRow, context, TOP_CHUNK_COUNT).forEach((probability, text) => {
        chunks.push({ text, probability });
      });
      return selectMostProbable(chunks, TOP_CHUNK_COUNT);
    }),
  };
}

/** Shared by the matchers of all pages. The number of three-letter contexts bounds each cache. */
const chunkCaches = new Map<SpellingTables, ReturnType<typeof createChunkCache>>();

export function createTransliterator(tables: SpellingTables) {
  let background: Float64Array | undefined;
  const { getEncodedChunks, getTopChunks } = getOrInsert(chunkCaches, tables, () => createChunkCache(tables));
  const getChunkReader = memoizeByKey((word) => {
    const chunksByLetter: Map<number, number>[] = [];
    return (index: number) => (chunksByLetter[index] ??= getEncodedChunks(getTrigram(word, index)));
  });

  return {
    /** Log-odds that `spelling` transliterates the whole of `word`, and that it transliterates its root. */
    scoreSpelling(word: string, spelling: string) {
      background ??= decodeBackground(tables);
      return scoreAlignments(word.length, getChunkReader(word), spelling, background);
    },

    /** Beam search for the spellings of `word`, most probable first. */
    generateSpellings(word: string, beamWidth: number): string[] {
      let beam: Spelling[] = [{ text: "", probability: 1 }];
      for (let i = 0; i < word.length; i++) {
        const chunks = getTopChunks(getTrigram(word, i));
        const extensions: Spelling[] = [];
        for (const prefix of beam)
          for (const chunk of chunks) {
            const text = prefix.text + chunk.text;
            const probability = prefix.probability * chunk.probability;
            const duplicate = extensions.find((extension) => extension.text === text);
            if (duplicate) duplicate.probability += probability;
            else extensions.push({ text, probability });
          }
        beam = selectMostProbable(extensions, beamWidth);
      }
      return beam.map(({ text }) => text);
    },

    /** The most probable chunk of each letter of `word`, which approximates its first spelling without a search. */
    generateGreedySpelling(word: string): string {
      let spelling = "";
      for (let i = 0; i < word.length; i++) spelling += getTopChunks(getTrigram(word, i))[0]?.text ?? "";
      return spelling;
    },
  };
}
