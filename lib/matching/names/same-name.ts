import { toOrthographyKey } from "../../locales/uk/names/orthography";
import { splitQualifier } from "../../wiki/titles";
import { normalizeTypography, toComparisonKey } from "../../wikis/text-folding";
import { classifyTitleDifference } from "./title-variants";

/** The comparison key of `title` without its qualifier. */
export const toBaseNameKey = (title: string) => toComparisonKey(splitQualifier(title).name);

/** Whether `a` and `b` are the same words. Case and ґ count, because they distinguish «ВІЛ» from «Віл». */
export function isOrthographicVariant(a: string, b: string): boolean {
  return toOrthographyKey(a) === toOrthographyKey(b);
}

/** Ignores word order in proper names only; elsewhere it changes the meaning («Історія філософії»). */
function toNameKey(title: string): string {
  const { name, qualifier = "" } = splitQualifier(toOrthographyKey(title));
  // «Бетховен, Людвіг ван» → «Людвіг ван Бетховен».
  const words = name.replace(/^(\p{Lu}[^ ,]*), (\p{Lu}[^,]*)$/u, "$2 $1").split(/,? |(?<=\.)(?=\p{L})/u);
  const isProperName = words.every((word) => /^\p{Lu}/u.test(word));
  const orderedWords = isProperName ? words.map(toComparisonKey).sort() : words;
  return toComparisonKey(`${orderedWords.join(" ")}|${qualifier}`);
}

/** Ignores case and the choice between a hyphen and a space: «Нью Йорк», «Нью-Йорк». */
const toSeparatorKey = (title: string) =>
  toComparisonKey(toOrthographyKey(title)).replace(/(?<=\p{L})-(?=\p{L})/gu, " ");

const isAcronym = (title: string) => /^\p{Lu}{2,}$/u.test(splitQualifier(normalizeTypography(title)).name);

/** Whether two home titles differ only in spelling or in the word order of a proper name. */
export function isSameName(a: string, b: string): boolean {
  if (isAcronym(a) !== isAcronym(b)) return false;
  return (
    classifyTitleDifference(a, b) === "spelling" ||
    [toNameKey, toSeparatorKey].some((toKey) => toKey(a) === toKey(b))
  );
}
