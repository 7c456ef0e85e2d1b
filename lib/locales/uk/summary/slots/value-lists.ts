import type { ItemId } from "../../../../wiki/items";
import type { SummaryPart } from "../../../../wiki/locale/summaries";
import { getItemValues, type Statement } from "../../../../wiki/statements";
import { selectConjunction } from "../grammar";
import { getCommonNoun, getProperName, getShortName } from "../item-names";
import type { SummaryEntity } from "../summary-entity";

/** Later values of a property are assumed to be too unimportant for a summary. */
export const MAX_LISTED_VALUES = 3;

type ItemFormatter = (id: ItemId) => string | undefined;

/** Joins `parts` with commas and a conjunction or, if `truncationSuffix` is given, with commas and that suffix. */
export function joinList(parts: SummaryPart[], truncationSuffix?: string): SummaryPart[] {
  const list = parts.flatMap((part, index) => {
    const previousPart = parts[index - 1];
    if (!previousPart) return [part];
    const needsConjunction = !truncationSuffix && index === parts.length - 1;
    return [{ text: needsConjunction ? selectConjunction(previousPart.text, part.text) : ", " }, part];
  });
  return truncationSuffix ? [...list, { text: truncationSuffix }] : list;
}

/** Formats the item values of `statements`, dropping duplicate texts and values that have no text. */
export function formatItemValues(statements: Statement[], formatItem: ItemFormatter): SummaryPart[] {
  const parts = getItemValues(statements).map((item) => ({ text: formatItem(item) ?? "", item }));
  return parts.filter(({ text }, index) => text && parts.findIndex((part) => part.text === text) === index);
}

/** Returns `undefined` if a value has no text or there are over `maxCount`: a partial list would be misleading. */
export function formatCompleteList(
  statements: Statement[],
  maxCount: number,
  formatItem: ItemFormatter,
): SummaryPart[] | undefined {
  const parts = formatItemValues(statements, formatItem);
  const isComplete = statements.every(({ value }) => value.type === "item" && formatItem(value.id));
  return isComplete && parts.length <= maxCount ? joinList(parts) : undefined;
}

export function formatSingleCommonNoun(statements: Statement[], entity: SummaryEntity) {
  return formatCompleteList(statements, 1, (id) => getCommonNoun(entity, id));
}

export function formatSingleProperName(statements: Statement[], entity: SummaryEntity) {
  return formatCompleteList(statements, 1, (id) => getProperName(entity, id));
}

/**
 * Formats «режисер — A» or «режисери — A, B та інші». `labelForms` is "singular/plural"; without a plural,
 * only a single value is accepted.
 */
export function formatLabelledList(
  statements: Statement[],
  entity: SummaryEntity,
  labelForms: string,
  hasCommonNouns: boolean,
): SummaryPart[] | undefined {
  const ids = getItemValues(statements);
  if (ids.includes(entity.id)) return undefined;
  const parts = formatItemValues(statements.slice(0, MAX_LISTED_VALUES), (id) =>
    hasCommonNouns ? getCommonNoun(entity, id) : getShortName(entity, id),
  );
  // The first value is usually the primary one; a list without it would be misleading.
  if (parts[0]?.item !== ids[0]) return undefined;
  const label = labelForms.split("/")[Number(ids.length > 1)];
  if (!label || parts.length === 0) return undefined;
  const truncationSuffix = hasCommonNouns ? " тощо" : " та інші";
  return [
    { text: `${label} — ` },
    ...joinList(parts, parts.length < ids.length ? truncationSuffix : undefined),
  ];
}
