import type { CategorySize } from "../../api/category-links";
import type { Api } from "../../api/client";
import { getCategoryName } from "../../similar-articles/categories";
import type { WikiConfig } from "../../wiki/wiki-config";
import { findCategory } from "../find-category";
import { toCategoryTitle } from "../scope";
import { SCOPE_LIMITS } from "../scope-articles";
import { RelationInputError } from "./input-error";

const MAX_CATEGORY_SIZE = SCOPE_LIMITS["too-many-articles"];

/**
 * Finds the category that `input` gives as a name, a title, a wikilink or a URL. Rejects if it is missing or
 * exceeds `MAX_CATEGORY_SIZE`.
 */
export async function resolveCategory(
  api: Api,
  wikiConfig: WikiConfig,
  input: string,
): Promise<CategorySize> {
  const title = toCategoryTitle(input, wikiConfig);
  const name = getCategoryName(title);
  const category = await findCategory(api, title);
  if (!category) throw new RelationInputError("missing-category", name, `Category "${name}" does not exist`);
  if (category.pageCount <= MAX_CATEGORY_SIZE) return category;
  const errorMessage = `Category "${name}" has ${category.pageCount} pages; the limit is ${MAX_CATEGORY_SIZE}`;
  throw new RelationInputError("large-category", name, errorMessage);
}
