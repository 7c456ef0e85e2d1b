const PATRONYMIC = /(?:[оеє]вич|[іїое]вна|лліч|льич|^(?:лук|кузьм|сав|[хф]ом|[мн]икит)[иі](?:ч|чна|нічна))$/;
const ROMANIZED_PATRONYMIC = /[oe]v[iy]ch$|vna$/;
const NON_INITIAL_VOWEL = /(?!^)[аеєиіїйоуьюя]/g;

/** Whether `word` has the ending of a nominative Ukrainian or Russian patronymic. Some surnames have it too. */
export function isPatronymic(word: string): boolean {
  return PATRONYMIC.test(word.toLowerCase());
}

export function isRomanizedPatronymic(word: string): boolean {
  return ROMANIZED_PATRONYMIC.test(word.toLowerCase());
}

/** Removes non-initial vowels and doubled letters, in which spellings of one lower-case `patronymic` differ. */
export function toPatronymicKey(patronymic: string): string {
  return patronymic.replace(NON_INITIAL_VOWEL, "").replace(/(.)\1/g, "$1");
}
