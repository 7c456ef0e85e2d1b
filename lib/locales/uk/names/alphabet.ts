// Character-level rules for Cyrillic names. They cover Ukrainian, Russian and Belarusian text, like the name model.

export const CYRILLIC_WORD = /^[а-џ]+$/;
export const LATIN_OR_CYRILLIC_WORD = /^[a-zа-џ]+$/;
/** A character outside the alphabets of the name model, after lower-casing. */
export const NON_BASE_LETTER = /[^a-zа-яіїєў]/gu;
/** Letters that Unicode decomposition does not reduce to the base letter that the name model expects. */
export const BASE_LETTERS: Record<string, string> = {
  ł: "l",
  ø: "o",
  đ: "d",
  ı: "i",
  ß: "ss",
  æ: "ae",
  ґ: "г",
  ё: "е",
};
/** A digit (group 1) with an English or Ukrainian ordinal suffix. */
export const ORDINAL_SUFFIX = /(\d)(?:st|nd|rd|th|-[а-яіїє]{1,3})(?!\p{L})/gu;

export function isCyrillic(text: string): boolean {
  return /[а-џ]/i.test(text);
}

/** Replaces the Cyrillic homoglyphs that editors type in Roman numerals. */
export function latinizeNumeral(token: string): string {
  return token.replaceAll("І", "I").replaceAll("Х", "X");
}

/**
 * The key of `word` in the name model's dictionary: equal for its inflected forms, and often for its Ukrainian
 * and Russian spellings. A change requires retraining the model.
 */
export function getDictionaryKey(word: string): string {
  const foldedWord = word
    .replace(/[іїый]/g, "и")
    .replace(/[єэ]/g, "е")
    .replace(/[ьъ]/g, "");
  const stem = /^(.{3,}?)(?:ого|ому|ами|ов|ом|их|[аеиоуюя]{1,2})?$/.exec(foldedWord)?.[1] ?? foldedWord;
  return stem.slice(0, 8);
}

/**
 * Whether the endings of two given names indicate different genders: «Олександра» and "Oleksandr". If
 * `isTranslation`, the dictionary paired the names, so a final consonant of `foreignName` does not count.
 */
export function hasGenderMismatch(homeName: string, foreignName: string, isTranslation: boolean): boolean {
  if (!/[ая]$/.test(homeName)) return /[йлнрь]$/.test(homeName) && foreignName.endsWith("a");
  return foreignName.endsWith("o") || (!isTranslation && /[^aehyа-џ]$/.test(foreignName));
}

/** The Cyrillic letters of the name model. Its files store each as one ASCII character, in this order. */
export const MODEL_LETTERS = "абвгдежзийклмнопрстуфхцчшщъыьэюяєіїў";
