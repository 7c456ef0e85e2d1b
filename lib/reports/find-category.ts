import { type CategorySize, fetchCategorySizes, searchCategorySizes } from "../api/category-links";
import type { Api } from "../api/client";
import { BATCH_SIZE } from "../api/query";
import { getCategoryName } from "../similar-articles/categories";
import { isValidTitle, normalizeTitle } from "../wiki/titles";
import { normalizeTypography, toComparisonKey } from "../wikis/text-folding";

const APOSTROPHES = ["'", "’", "ʼ"];

/** The first `BATCH_SIZE` spellings of `name` in which each word is in lower case or capitalised. */
function generateCaseVariants(name: string): string[] {
  const [firstWord = "", ...words] = name.toLowerCase().split(" ");
  return words.reduce(
    (variants, word) =>
      [word, normalizeTitle(word)]
        .flatMap((spelling) => variants.map((variant) => `${variant} ${spelling}`))
        .slice(0, BATCH_SIZE),
    [normalizeTitle(firstWord)],
  );
}

/** Spellings of `name`, the closest first. Search does not find a category that has members but no page. */
function generateNameVariants(name: string): string[] {
  const normalizedName = normalizeTypography(name);
  const variants = [normalizedName, ...generateCaseVariants(normalizedName)].flatMap((variant) =>
    APOSTROPHES.map((apostrophe) => variant.replaceAll("'", apostrophe)),
  );
  return [...new Set([name, ...variants])].filter(isValidTitle).slice(0, BATCH_SIZE);
}

/**
 * Finds the category `title` under any apostrophe, letter case or stress marks, preferring the given spelling.
 * Takes one request, and a second if no generated variant exists.
 */
export async function findCategory(api: Api, title: string): Promise<CategorySize | undefined> {
  const name = getCategoryName(title);
  if (!isValidTitle(name)) return undefined;
  const prefix = title.slice(0, -name.length);
  const categories = await fetchCategorySizes(
    api,
    generateNameVariants(name).map((variant) => prefix + variant),
  );
  // An empty category is usually a soft redirect to the spelling that has members.
  if (categories.length > 0) return categories.find(({ isEmpty }) => !isEmpty) ?? categories[0];
  return (await searchCategorySizes(api, normalizeTypography(name))).find(
    (category) => toComparisonKey(getCategoryName(category.title)) === toComparisonKey(name),
  );
}
