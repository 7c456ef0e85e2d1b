import type { Api } from "../../api/client";
import { fetchPropertyClaims } from "../../api/statements";
import { HUMAN_ITEM_ID } from "../../similar-articles/item-sample";
import type { ArticleSummary } from "../../similar-articles/types";
import type { ItemId } from "../../wiki/items";
import type { SectionConfig } from "../../wiki/section-config";
import { type Claims, getItemValues } from "../../wiki/statements";
import { normalizeTypography } from "../../wikis/text-folding";
import { classifySubject, splitLead } from "./subject-type";

export function isPosthumousHeading(heading: string, { posthumousSections }: SectionConfig): boolean {
  return posthumousSections?.heading.test(normalizeTypography(heading).toLowerCase()) ?? false;
}

/** An unknown date of death (P570) counts; "no value" does not. */
function hasDeathDate(claims: Claims): boolean {
  return claims.P570?.some(({ value }) => value.type !== "none") ?? false;
}

export function isLivingPerson(claims: Claims): boolean {
  return getItemValues(claims.P31).includes(HUMAN_ITEM_ID) && !hasDeathDate(claims);
}

export async function fetchHasDeathDate(api: Api, itemId: ItemId): Promise<boolean> {
  return hasDeathDate(await fetchPropertyClaims(api, itemId, "P570"));
}

function hasDeathCategory({ categories }: ArticleSummary, { posthumousSections }: SectionConfig): boolean {
  return categories.some((name) => posthumousSections?.deathCategory.test(name));
}

/** Whether `subject` is a person whose categories do not establish the death, so that the item decides. */
export function needsDeathDate(subject: ArticleSummary, sectionConfig: SectionConfig): boolean {
  return classifySubject(subject, sectionConfig) === "person" && !hasDeathCategory(subject, sectionConfig);
}

/**
 * Whether `subject` may be a living person. An unclassified subject counts, because it may be a person with an
 * unusual lead. `itemHasDeathDate` overrides the lead; it is `undefined` if the item was not read.
 */
export function isPossiblyLiving(
  subject: ArticleSummary,
  sectionConfig: SectionConfig,
  itemHasDeathDate?: boolean,
): boolean {
  const { posthumousSections } = sectionConfig;
  if (!posthumousSections || hasDeathCategory(subject, sectionConfig)) return false;
  const type = classifySubject(subject, sectionConfig) ?? "other";
  if (type !== "person" && type !== "other") return false;
  return !(itemHasDeathDate ?? posthumousSections.deathDate.test(splitLead(subject.lead).opening));
}
