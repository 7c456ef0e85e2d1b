import {
  BASE_LETTERS,
  isCyrillic,
  latinizeNumeral,
  NON_BASE_LETTER,
  ORDINAL_SUFFIX,
} from "../../locales/uk/names/alphabet";
import { STOP_WORD } from "../../locales/uk/names/terms";
import { isPatronymic } from "../../locales/uk/patronymics";
import { normalizeTypography } from "../../wikis/text-folding";

export interface NameToken {
  /** Lower case, without diacritics and apostrophes. */
  text: string;
  /** A qualifier is in parentheses, or follows the comma of a title such as "Fulk, King of Jerusalem". */
  role: "main" | "qualifier" | "patronymic";
  kind: "name" | "common" | "number" | "year";
}

export interface ParsedName {
  text: string;
  words: NameToken[];
}

/** Bounds word alignment, which is quadratic in the word count. */
const MAX_WORD_COUNT = 14;
const MAX_TEXT_LENGTH = 255;
const ROMAN_NUMERAL = /^X{0,3}(?:IX|IV|V?I{0,3})$/;
const TOKEN = /\d+|\p{L}[\p{L}\p{M}']*|[(),]|(?<=\p{L})[+#*]+(?![\p{L}\d])/gu;

export function isNumber(word: NameToken): boolean {
  return word.kind === "number" || word.kind === "year";
}

export function isQualifier(word: NameToken): boolean {
  return word.role === "qualifier";
}

export function isMainToken(word: NameToken): boolean {
  return word.role === "main" && !isNumber(word);
}

function toBaseLetters(word: string): string {
  return word
    .toLowerCase()
    .replace(
      NON_BASE_LETTER,
      (letter) => BASE_LETTERS[letter] ?? letter.normalize("NFD").replace(/'|\p{M}/gu, ""),
    );
}

/** Returns 0 if `token` is not a Roman numeral from 1 to 39. */
function parseRomanNumeral(token: string): number {
  const numeral = latinizeNumeral(token);
  if (!ROMAN_NUMERAL.test(numeral)) return 0;
  const values = [...numeral].map((digit) => (digit === "X" ? 10 : digit === "V" ? 5 : 1));
  return values.reduce((sum, value, i) => sum + (value < (values[i + 1] ?? 0) ? -value : value), 0);
}

export function parseName(text: string): ParsedName {
  const normalizedText = normalizeTypography(text.slice(0, MAX_TEXT_LENGTH))
    .replace(/\b(\d\d)(\d\d)[-–—/](\d\d)\b/g, "$1$2 $1$3")
    .replace(ORDINAL_SUFFIX, "$1");
  // In a Cyrillic title, a comma only separates the surname from the given name.
  const isCommaQualifier = !isCyrillic(normalizedText);
  const words: NameToken[] = [];
  let role: NameToken["role"] = "main";
  for (const token of normalizedText.match(TOKEN) ?? []) {
    if (token === "(" || (token === "," && isCommaQualifier)) role = words.length > 0 ? "qualifier" : "main";
    else if (token === ")") role = "main";
    if (/[(),]/.test(token)) continue;
    const numeralValue = words.length > 0 || token.length > 1 ? parseRomanNumeral(token) : 0;
    const wordText = numeralValue ? `${numeralValue}` : toBaseLetters(token);
    // The symbols in "C++" or "A*" distinguish subjects, so they are classified as numbers.
    if (/^[\d+#*]/.test(wordText)) {
      words.push({ text: wordText, role, kind: wordText.length === 4 ? "year" : "number" });
    } else if (!STOP_WORD.test(wordText)) {
      const isCommonNoun = /^\p{Ll}/u.test(token) && !normalizedText.startsWith(token);
      words.push({ text: wordText, role, kind: isCommonNoun ? "common" : "name" });
    }
  }
  const mainWords = words.filter((word) => word.role === "main");
  const patronymic = mainWords.length > 2 && mainWords.slice(1).find((word) => isPatronymic(word.text));
  if (patronymic) patronymic.role = "patronymic";
  return { text, words: words.slice(0, MAX_WORD_COUNT) };
}

/** True for «Вербняк Остап Іванович» and «Вербняк, Остап». */
export function isSurnameFirst({ text, words }: ParsedName): boolean {
  return /^\S+, /.test(text) || words[2]?.role === "patronymic";
}

export function getPatronymic({ words }: ParsedName): string | undefined {
  return words.find(({ role }) => role === "patronymic")?.text;
}

/** Returns "asf" for "Advanced Systems Format", and `undefined` for fewer than three main words. */
export function getInitials({ words }: ParsedName): string | undefined {
  const mainWords = words.filter((word) => word.role === "main");
  return mainWords.length > 2 ? mainWords.map((word) => word.text[0]).join("") : undefined;
}
