/** The character data that Unicode properties cannot express. The values are in `lib/wikis`. */
export interface CharacterTables {
  /** Characters at the same index of these two strings look the same. */
  latinHomoglyphs: string;
  cyrillicHomoglyphs: string;
  /** A lower-case letter, and the letter that variant spellings have instead. */
  letterVariants: [letter: string, variant: string][];
}

/** The three levels of text folding. Each includes the previous one. */
export interface TextFolding {
  /** Normalises apostrophes, stress marks, homoglyphs and spacing, and keeps the case. Safe to show or send. */
  normalizeTypography(text: string): string;
  /** Also folds case, dashes and `letterVariants`. Only for comparison: never show or save the result. */
  toComparisonKey(text: string): string;
  /** Also drops punctuation: the result is the runs of letters and digits, separated by single spaces. */
  toWordKey(text: string): string;
}

const CYRILLIC = /\p{Script=Cyrillic}/u;
const LATIN = /\p{Script=Latin}/u;

const isMixedScript = (text: string) => CYRILLIC.test(text) && LATIN.test(text);

function translateCharacters(word: string, sourceCharacters: string, targetCharacters: string): string {
  return [...word].map((letter) => targetCharacters[sourceCharacters.indexOf(letter)] ?? letter).join("");
}

export function createTextFolding(tables: CharacterTables): TextFolding {
  const { latinHomoglyphs, cyrillicHomoglyphs, letterVariants } = tables;

  /** Converts a mixed-script `word` to Cyrillic if possible, otherwise to Latin, otherwise not at all. */
  function unifyScript(word: string): string {
    if (!isMixedScript(word)) return word;
    const cyrillicWord = translateCharacters(word, latinHomoglyphs, cyrillicHomoglyphs);
    if (!LATIN.test(cyrillicWord)) return cyrillicWord;
    const latinWord = translateCharacters(word, cyrillicHomoglyphs, latinHomoglyphs);
    return CYRILLIC.test(latinWord) ? word : latinWord;
  }

  function normalizeTypography(text: string): string {
    const cleanText = text
      .normalize("NFC")
      .replace(/[\u00ad\u200b-\u200f\ufeff]|\u0301/g, "")
      .replace(/[‘’ʼ`´]/g, "'");
    return (isMixedScript(cleanText) ? cleanText.replace(/\p{L}[\p{L}']*/gu, unifyScript) : cleanText)
      .replace(/[\s_]+/g, " ")
      .trim();
  }

  function toComparisonKey(text: string): string {
    let key = normalizeTypography(text).toLowerCase();
    for (const [letter, variant] of letterVariants) key = key.replaceAll(letter, variant);
    return key.replace(/[‐-―−]/g, "-");
  }

  function toWordKey(text: string): string {
    return (toComparisonKey(text).match(/[\p{L}\p{N}]+/gu) ?? []).join(" ");
  }

  return { normalizeTypography, toComparisonKey, toWordKey };
}
