import type { ItemId } from "../../../wiki/items";
import type { SummaryInput } from "../../../wiki/locale/summaries";
import { splitQualifier } from "../../../wiki/titles";
import { normalizeTypography } from "../../../wikis/text-folding";
import { type CountryForms, getCountryForms } from "../countries";
import { decapitalizeWord, isUkrainian } from "./grammar";

/** Returns the `uk` or `mul` label of `id` without its qualifier, if it is usable as a proper name. */
export function getProperName({ termsByItem }: SummaryInput, id: ItemId): string | undefined {
  const { uk, mul } = termsByItem.get(id)?.labels ?? {};
  const { name } = splitQualifier(normalizeTypography(uk ?? mul ?? ""));
  const isName = isUkrainian(name) || /^[A-Z\d]/.test(name) || /^[А-ЯІЄЇҐ][^ыэъё]*$/.test(name);
  return isName && !/^(Список|Категорія:)|\b[QP]\d+\b|[{}[\]]|[,;:]$/.test(name) ? name : undefined;
}

/** Returns the label of `id` if it is Ukrainian, decapitalized if the English label starts in lower case. */
export function getCommonNoun(input: SummaryInput, id: ItemId): string | undefined {
  const name = getProperName(input, id);
  if (!name || !isUkrainian(name)) return undefined;
  return /^\p{Ll}/u.test(input.termsByItem.get(id)?.labels.en ?? "") ? decapitalizeWord(name) : name;
}

export function getItemCountryForms(input: SummaryInput, id: ItemId): CountryForms | undefined {
  return getCountryForms(getProperName(input, id));
}

/** Returns the abbreviation of a country («США»), or else the proper name of `id`. */
export function getShortName(input: SummaryInput, id: ItemId): string | undefined {
  return /^\p{Lu}+$/u.exec(getItemCountryForms(input, id)?.genitive ?? "")?.[0] ?? getProperName(input, id);
}
