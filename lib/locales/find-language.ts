import { getLanguageName, isLanguageCode, toEditionCode } from "../wiki/languages";
import { toComparisonKey } from "../wikis/text-folding";
import { LANGUAGE_NAME_SUFFIX } from "./uk/language-name";

/** The editions that can be added by name. Any other edition is added by its code. */
export const COMMON_LANGUAGES = (
  "ar az be be-tarask bg ca crh cs da de el en eo es et eu fa fi fr he hi hr hu hy id it ja ka kk ko la lt lv mk " +
  "nl no pl pt ro ru rue sk sl sr sv th tr uk uz vi yi zh"
).split(" ");

/** Editions whose codes `Intl.DisplayNames` does not know or maps to another language. */
const UNNAMED_EDITIONS = [
  "simple",
  "als",
  "bat-smg",
  "cbk-zam",
  "fiu-vro",
  "map-bms",
  "roa-rup",
  "roa-tara",
  "zh-classical",
  "zh-min-nan",
  "zh-yue",
];

/** Returns the edition code for `input`: a code, or a language name in Ukrainian, English or that language. */
export function findLanguage(input: string): string | undefined {
  const key = toEditionCode(
    toComparisonKey(input)
      .replace(LANGUAGE_NAME_SUFFIX, "")
      .replace(/ language$/, ""),
  );
  // "ua" is the country code, a common mistake for the language code.
  if (key === "ua") return "uk";
  const codeByName = COMMON_LANGUAGES.find((code) =>
    ["uk", "en", code].some((language) => toComparisonKey(getLanguageName(code, language)) === key),
  );
  if (codeByName) return codeByName;
  if (COMMON_LANGUAGES.includes(key) || UNNAMED_EDITIONS.includes(key)) return key;
  // "pol" and "en-gb" are language codes but not edition codes, which are the shortest form without a region.
  const isEdition = isLanguageCode(key) && !key.includes("-") && getLanguageName(key, "en") !== key;
  if (!isEdition) return undefined;
  return key.length === 2 ? key : toEditionCode(new Intl.Locale(key).language);
}
