import { generateSpellingVariants } from "../../locales/uk/names/orthography";
import { isValidTitle, normalizeTitle, splitQualifier } from "../../wiki/titles";
import { normalizeTypography, toComparisonKey } from "../../wikis/text-folding";
import { hasPatronymicConflict } from "./contradictions";
import { computeEditDistance } from "./edit-distance";
import { type ParsedName, parseName } from "./parse-name";

/** Shorter titles at edit distance 1 mostly name different subjects: «Іран» and «Ірак». */
const MIN_TYPO_TITLE_LENGTH = 9;

/** Permutes a personal name: «Вербняк Остап Іванович» → «Остап Вербняк», «Остап Іванович Вербняк». */
export function generateNameOrders(title: string): string[] {
  const { name, qualifier } = splitQualifier(title);
  const parts = name.replace(",", "").split(" ");
  if (!parts.every((part) => /^\p{Lu}\p{Ll}/u.test(part))) return [];
  const [a, b, c] = parts;
  const patronymicIndex = parseName(name).words.findLastIndex((word) => word.role === "patronymic");
  let names: string[] = [];
  if (parts.length === 2) names = [`${b} ${a}`];
  if (parts.length === 3 && patronymicIndex === 1) names = [`${c} ${a} ${b}`, `${a} ${c}`];
  if (parts.length === 3 && patronymicIndex > 1) names = [`${b} ${a}`, `${b} ${c} ${a}`];
  return names.map((variant) => (qualifier ? `${variant} (${qualifier})` : variant));
}

/** Titles under which the article `title` may exist. An "other-name" variant may be a different person. */
export function generateTitleVariants(title: string): { title: string; cause: "spelling" | "other-name" }[] {
  const normalizedTitle = normalizeTypography(title);
  return [
    ...[...new Set(generateSpellingVariants(normalizedTitle))].map((variant) => ({
      title: normalizeTitle(variant),
      cause: "spelling" as const,
    })),
    ...generateNameOrders(normalizedTitle).map((variant) => ({
      title: variant,
      cause: "other-name" as const,
    })),
  ].filter((variant) => variant.title !== title && isValidTitle(variant.title));
}

/** Joins the numbers, short words and word endings, which distinguish «Олександр» from «Олександра». */
function getEndingsKey(title: string): string {
  return parseName(title)
    .words.map(({ text, kind }) =>
      (kind === "name" || kind === "common") && text.length > 3 ? text.at(-1) : text,
    )
    .join();
}

/** Returns `undefined` if `homeTitle` differs from `redTitle` by more than a spelling variant or a typo. */
export function classifyTitleDifference(
  redTitle: string,
  homeTitle: string,
): "spelling" | "typo" | undefined {
  const [redKey, homeKey] = [toComparisonKey(redTitle), toComparisonKey(homeTitle)];
  if (Math.abs(redKey.length - homeKey.length) > 2) return undefined;
  const isHomeTitle = (variant: string) => toComparisonKey(variant) === homeKey;
  if (redKey === homeKey || generateSpellingVariants(normalizeTypography(redTitle)).some(isHomeTitle))
    return "spelling";
  if (redKey.length < MIN_TYPO_TITLE_LENGTH || computeEditDistance(redKey, homeKey) > 1) return undefined;
  return getEndingsKey(redTitle) === getEndingsKey(homeTitle) ? "typo" : undefined;
}

/** Whether the names have the same main words in any order, or differ by a spelling variant or a typo. */
export function isRewording(redName: ParsedName, homeName: ParsedName): boolean {
  if (hasPatronymicConflict(redName, homeName)) return false;
  const getMainWords = ({ words }: ParsedName) =>
    words.flatMap(({ text, role }) => (role === "main" ? text : []));
  const [redWords, homeWords] = [getMainWords(redName), getMainWords(homeName)];
  const differenceCount = Math.max(
    redWords.filter((word) => !homeWords.includes(word)).length,
    homeWords.filter((word) => !redWords.includes(word)).length,
  );
  return (
    differenceCount === 0 ||
    (differenceCount < 3 &&
      Math.abs(redName.text.length - homeName.text.length) < 3 &&
      computeEditDistance(redWords.join(""), homeWords.join("")) < 3 &&
      classifyTitleDifference(redName.text, homeName.text) !== undefined)
  );
}
