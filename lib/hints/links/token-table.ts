import { memoizeByKey } from "../../base/collections";
import { toComparisonKey } from "../../wikis/text-folding";
import type { LinkLocale } from "./link-locale";

/** Includes inner hyphens and apostrophes, so that no link starts or ends at one. */
export const WORD_PATTERN =
  /[\p{L}\p{N}][\p{L}\p{N}\p{M}\u00ad]*(?:[-‐‑'’‘ʼ`´][\p{L}\p{N}][\p{L}\p{N}\p{M}\u00ad]*)*(?:\+\+)?/gu;

/** Longer anchors are titles of works or whole sentences, which rarely recur. */
export const MAX_PHRASE_WORDS = 7;

/** One case-sensitive spelling of a word. */
export interface Token {
  /** The comparison key of the spelling. */
  form: string;
  /** A positive id that is equal for all inflected forms of the word. */
  stemId: number;
  isCapitalized: boolean;
  /** Occurrences of this spelling in the corpus. */
  count: number;
}

/** The comma-separated `stemId` values of a phrase. */
export type PhraseKey = string;

export interface TokenTable {
  locale: LinkLocale;
  getToken(spelling: string): Token;
  tokenize(text: string): Token[];
  /** Counts the occurrences of `form` in the corpus by letter case. */
  countOccurrences(form: string): { lowerCaseCount: number; capitalizedCount: number };
  getTitleForms(form: string): string[];
  /** Returns the lower-case tokens with at least `minCount` occurrences. */
  getFrequentTokens(minCount: number): Token[];
}

export function getPhraseKey(words: readonly Pick<Token, "stemId">[]): PhraseKey {
  return words.map(({ stemId }) => stemId).join();
}

export function getPhraseForm(words: readonly Pick<Token, "form">[]): string {
  return words.map(({ form }) => form).join(" ");
}

/**
 * Interns tokens: a corpus has about a million words but few distinct spellings, each analyzed once. A table
 * with a `baseTable` shares that table's analyses and stem ids, but has its own counts.
 */
export function createTokenTable(locale: LinkLocale, baseTable?: TokenTable): TokenTable {
  const tokensBySpelling = new Map<string, Token>();
  const stemIds = new Map<string, number>();

  function createToken(spelling: string): Token {
    if (baseTable) return { ...baseTable.getToken(spelling), count: 0 };
    const lowerCase = spelling.toLowerCase();
    const form = locale.normalizedWordPattern.test(lowerCase) ? lowerCase : toComparisonKey(spelling);
    const stem = locale.stemWord(form);
    const stemId = stemIds.get(stem) ?? stemIds.size + 1;
    stemIds.set(stem, stemId);
    return { form, stemId, isCapitalized: lowerCase[0] !== spelling[0], count: 0 };
  }

  function getToken(spelling: string): Token {
    let token = tokensBySpelling.get(spelling);
    if (token) return token;
    token = createToken(spelling);
    tokensBySpelling.set(spelling, token);
    return token;
  }

  return {
    locale,
    getToken,
    tokenize: (text) => (text.match(WORD_PATTERN) ?? []).map(getToken),
    countOccurrences: (form) => ({
      lowerCaseCount: tokensBySpelling.get(form)?.count ?? 0,
      capitalizedCount: tokensBySpelling.get(form.charAt(0).toUpperCase() + form.slice(1))?.count ?? 0,
    }),
    getFrequentTokens: (minCount) =>
      [...tokensBySpelling.values()].filter(
        ({ count, isCapitalized }) => count >= minCount && !isCapitalized,
      ),
    getTitleForms: baseTable?.getTitleForms ?? memoizeByKey(locale.getTitleForms),
  };
}
