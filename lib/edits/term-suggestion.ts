import type { Item } from "../wiki/items";
import { splitQualifier } from "../wiki/titles";
import { normalizeTypography, toComparisonKey } from "../wikis/text-folding";

export interface TermSuggestion {
  kind: "label" | "alias";
  value: string;
}

/**
 * Suggests `title` as the label of `item`, or as an alias if it has a label; undefined if `item` already has
 * the term. Wikidata terms have no qualifier, and common nouns are in lower case, which is inferred from
 * `linkText`.
 */
export function suggestTerm(
  item: Item,
  language: string,
  title: string,
  linkText = "",
): TermSuggestion | undefined {
  const label = item.labels[language];
  // An item that has an article takes its label from that article.
  const name = normalizeTypography(splitQualifier(label ? title : (item.articles[language] ?? title)).name);
  const lowerCaseName = name.charAt(0).toLowerCase() + name.slice(1);
  const value = linkText.startsWith(lowerCaseName.slice(0, 3)) ? lowerCaseName : name;
  const existingTermKeys = [
    label ?? item.labels.mul ?? "",
    ...(label ? (item.aliases[language] ?? []) : []),
  ].map(toComparisonKey);
  return existingTermKeys.includes(toComparisonKey(value))
    ? undefined
    : { kind: label ? "alias" : "label", value };
}
