import { memoizeByKey } from "../../base/collections";
import { yieldToMainThread } from "../../base/yielding";
import { loadLocalePart } from "../../locales/load-locale-part";
import type { LinkRules } from "../../wiki/locale/link-rules";
import type { Morphology } from "../../wiki/locale/morphology";
import { splitQualifier } from "../../wiki/titles";
import { toComparisonKey } from "../../wikis/text-folding";

export interface LinkLocale extends Morphology, LinkRules {
  isDateTitle(title: string): boolean;
  /** Whether `page` is a present-day country. Historical states are excluded: readers may not know them. */
  isCountry(page: { title: string; description?: string }): boolean;
}

/** For a language without locale parts: words match only as written, and only numeric titles are dates. */
const DEFAULT_PARTS: Morphology & LinkRules = {
  stemWord: (word) => word,
  getTitleForms: (word) => [word],
  generateTitles: (words) => [words],
  functionWords: new Set(),
  namingWords: new Set(),
  isModifier: () => false,
  canBeAdjective: () => false,
  datePattern: /^\d{1,4}$/,
  disambiguationQualifier: "disambiguation",
  normalizedWordPattern: /^[a-z\d]+$/,
  countryAliases: [],
  countryQualifiers: [],
  isCountryDescription: () => false,
  generateNameVariants: () => [],
};

/** The European Union, the eurozone, the United Nations and Antarctica. */
const NON_COUNTRY_CODE = /^(?:EU|EZ|UN|AQ)$/;

async function listCountryNames(language: string): Promise<string[]> {
  // The first `Intl.DisplayNames` loads locale data for tens of milliseconds, so it starts a task.
  await yieldToMainThread();
  const regionNames = new Intl.DisplayNames([language], { type: "region", fallback: "none" });
  const letters = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];
  const names: string[] = [];
  for (const firstLetter of letters) {
    await yieldToMainThread();
    const codes = letters
      .map((letter) => firstLetter + letter)
      .filter((code) => !NON_COUNTRY_CODE.test(code));
    names.push(...codes.flatMap((code) => regionNames.of(code) ?? []));
  }
  return names;
}

const getCountryNames = memoizeByKey(listCountryNames);

export async function loadLinkLocale(language: string): Promise<LinkLocale> {
  const [morphology, linkRules, countryNames] = await Promise.all([
    loadLocalePart(language, "morphology"),
    loadLocalePart(language, "linkRules"),
    getCountryNames(language),
  ]);
  const parts = { ...DEFAULT_PARTS, ...morphology, ...linkRules };
  const countryKeys = new Set([...countryNames, ...parts.countryAliases].map(toComparisonKey));
  return {
    ...parts,
    isDateTitle: (title) => parts.datePattern.test(toComparisonKey(title)),
    isCountry({ title, description = "" }) {
      const { name, qualifier } = splitQualifier(title);
      const hasCountryTitle =
        countryKeys.has(toComparisonKey(name)) && (!qualifier || parts.countryQualifiers.includes(qualifier));
      return hasCountryTitle || parts.isCountryDescription(description);
    },
  };
}
