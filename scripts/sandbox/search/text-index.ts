import { computeEditDistance } from "../../../lib/matching/names/edit-distance";

const WORD = /[\p{L}\p{N}]+(?:'[\p{L}\p{N}]+)*/gu;
const MAX_EXPANSIONS = 50;
const FIXED_PREFIX_LENGTH = 2;

/** Ignores case, stress, Latin diacritics, kinds of apostrophe and ґ. Keeps й and ї apart from и and і. */
export function foldSearchText(text: string): string {
  const lowerCaseText = text.toLowerCase();
  if (!/[^\0-\x7f]|`/.test(lowerCaseText)) return lowerCaseText;
  return lowerCaseText
    .replace(/[\u00c0-\u024f\u1e00-\u1eff]/g, (letter) => letter.normalize("NFD").charAt(0))
    .replace(/[\u0301\u00ad]/g, "")
    .replace(/[‘’ʼ`´]/g, "'")
    .replaceAll("ґ", "г");
}

export function tokenizeSearchText(text: string): string[] {
  return foldSearchText(text).match(WORD) ?? [];
}

/** Document number → score. */
export type Scores = Map<number, number>;

/** An inverted index of whole words, scored by BM25. */
export class TextIndex {
  /** Word → document, count, document, count, … */
  readonly #postings = new Map<string, number[]>();
  readonly #lengths: number[] = [];
  readonly #meanLength: number;
  #wordsByPrefix?: Map<string, string[]>;

  constructor(count: number, getText: (document: number) => string) {
    for (let document = 0; document < count; document++) {
      const words = tokenizeSearchText(getText(document));
      this.#lengths.push(words.length);
      for (const word of words) {
        const postings = this.#postings.get(word);
        if (!postings) this.#postings.set(word, [document, 1]);
        else if (postings[postings.length - 2] === document) (postings[postings.length - 1] as number)++;
        else postings.push(document, 1);
      }
    }
    this.#meanLength = this.#lengths.reduce((sum, length) => sum + length, 0) / count || 1;
  }

  getDocumentFrequency(word: string): number {
    return (this.#postings.get(word)?.length ?? 0) / 2;
  }

  computeIdf(word: string): number {
    const frequency = this.getDocumentFrequency(word);
    return Math.log(1 + (this.#lengths.length - frequency + 0.5) / (frequency + 0.5));
  }

  addScores(word: string, weight: number, scores: Scores): void {
    const postings = this.#postings.get(word) ?? [];
    const idf = weight * this.computeIdf(word);
    for (let i = 0; i < postings.length; i += 2) {
      const document = postings[i] as number;
      const count = postings[i + 1] as number;
      const saturation = 1.2 * (0.25 + (0.75 * (this.#lengths[document] as number)) / this.#meanLength);
      scores.set(document, (scores.get(document) ?? 0) + (idf * count) / (count + saturation));
    }
  }

  #getWordsWithSamePrefix(word: string): string[] {
    if (!this.#wordsByPrefix) {
      this.#wordsByPrefix = new Map();
      for (const indexedWord of this.#postings.keys()) {
        const start = indexedWord.slice(0, FIXED_PREFIX_LENGTH);
        if (!this.#wordsByPrefix.get(start)?.push(indexedWord)) this.#wordsByPrefix.set(start, [indexedWord]);
      }
    }
    return this.#wordsByPrefix.get(word.slice(0, FIXED_PREFIX_LENGTH)) ?? [];
  }

  /**
   * Returns the indexed words within `maxEdits` of `word` that share its first `FIXED_PREFIX_LENGTH` letters.
   */
  findSimilarWords(word: string, maxEdits: number): { word: string; distance: number }[] {
    return this.#getWordsWithSamePrefix(word)
      .filter((indexedWord) => Math.abs(indexedWord.length - word.length) <= maxEdits)
      .map((indexedWord) => ({ word: indexedWord, distance: computeEditDistance(word, indexedWord) }))
      .filter(({ distance }) => distance <= maxEdits)
      .sort((a, b) => a.distance - b.distance)
      .slice(0, MAX_EXPANSIONS);
  }

  findWordsByPrefix(prefix: string): string[] {
    return this.#getWordsWithSamePrefix(prefix).filter((word) => word.startsWith(prefix));
  }
}
