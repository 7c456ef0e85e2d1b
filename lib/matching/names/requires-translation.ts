import { isCyrillic } from "../../locales/uk/names/alphabet";
import { EPITHET_ENDING } from "../../locales/uk/names/terms";
import type { TransliterationLexicon } from "./lexicon";
import { isSurnameFirst, type ParsedName } from "./parse-name";

/** False for a name without Cyrillic words and for a personal name, which transliteration alone can match. */
export function requiresTranslation(lexicon: TransliterationLexicon, name: ParsedName): boolean {
  const words = name.words.filter(({ text }) => isCyrillic(text));
  if (words.length === 0) return false;
  if (words.length === 1 || words.some(({ kind, role }) => kind === "common" || role === "qualifier"))
    return true;
  if (words.some(({ role }) => role === "patronymic")) return false;
  const [first = "", ...otherTexts] = words.map(({ text }) => text);
  if (isSurnameFirst(name)) return !otherTexts.some(lexicon.isGivenName);
  return !lexicon.isGivenName(first) || otherTexts.some((text) => EPITHET_ENDING.test(text));
}
