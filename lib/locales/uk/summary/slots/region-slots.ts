import type { ItemId } from "../../../../wiki/items";
import type { SummaryPart } from "../../../../wiki/locale/summaries";
import { getItemValues, type Statement } from "../../../../wiki/statements";
import { getCountryForms } from "../../countries";
import { getDescription, hasEnglishLabel } from "../descriptions/description";
import { FEDERAL_DIVISIONS } from "../descriptions/place-lexicon";
import { getItemCountryForms, getProperName } from "../item-names";
import { toRegionLocative } from "../regions";
import { type SummaryEntity, selectUnrestrictedStatements } from "../summary-entity";
import { PREPOSITION_PLACEHOLDER } from "./location-slots";
import type { SlotFormatter, SlotText } from "./types";

/** Returns the only value of `statements` or, of several, the only one that the description names. */
export function selectRegion(statements: Statement[], entity: SummaryEntity): ItemId | undefined {
  const ids = getItemValues(statements);
  const regions =
    ids.length > 1 ? ids.filter((id) => hasEnglishLabel(getDescription(entity), entity, id)) : ids;
  return regions.length === 1 && statements.every(({ value }) => value.type === "item")
    ? regions[0]
    : undefined;
}

/** Formats `item`, unless its label equals the subject's `name` or it is a country. */
function formatRegionItem(
  item: ItemId | undefined,
  entity: SummaryEntity,
  name: string,
): SummaryPart | undefined {
  const text = item && getProperName(entity, item);
  if (!item || !text || text === name) return undefined;
  return getCountryForms(text) || getItemValues(entity.claims.P17).includes(item)
    ? undefined
    : { text, item };
}

/** Returns the state or province if the description names exactly one, as a whole comma-separated part. */
export function formatDescribedDivision(entity: SummaryEntity): SummaryPart | undefined {
  const [country, ...otherCountries] = getItemValues(selectUnrestrictedStatements(entity, "P17"));
  const divisions = country && FEDERAL_DIVISIONS.get(getItemCountryForms(entity, country)?.locative ?? "");
  if (!divisions || otherCountries.length > 0) return undefined;
  const names = getDescription(entity)
    .split(/[,;] | in (?:the )?|\b(?:state|province|borough) of /)
    .flatMap((part) => divisions.names.get(part.replace(/ state$/i, "").trim()) ?? []);
  // "Washington, D.C." is not the state.
  const isUnambiguous = new Set(names).size === 1 && !/\bD\.? ?C\b/.test(getDescription(entity));
  return isUnambiguous ? { text: `${divisions.noun} ${names[0]}` } : undefined;
}

function formatFirstLevelRegion(entity: SummaryEntity, name: string): SummaryPart | undefined {
  if (entity.topic !== "settlement") return undefined;
  return formatDescribedDivision(entity) ?? formatRegionItem(entity.firstLevelRegion, entity, name);
}

/** Formats the direct region, unless it is the first-level region, which has its own slot. */
function formatDirectRegion(statements: Statement[], entity: SummaryEntity, name: string) {
  const region = formatRegionItem(selectRegion(statements, entity), entity, name);
  return region && formatFirstLevelRegion(entity, name)?.text.endsWith(region.text) ? undefined : region;
}

function toLocativeParts(region: SummaryPart | undefined): SlotText {
  const text = region && toRegionLocative(region.text);
  return text && [{ text: `${PREPOSITION_PLACEHOLDER} ` }, { ...region, text }];
}

const toParts = (part: SummaryPart | undefined) => part && [part];

export const formatRegion: SlotFormatter = (statements, entity, name) =>
  toParts(formatDirectRegion(statements, entity, name));

export const REGION_SLOTS: Record<string, SlotFormatter> = {
  region: formatRegion,
  regionLocative: (statements, entity, name) => toLocativeParts(formatDirectRegion(statements, entity, name)),
  firstLevelRegion: (_, entity, name) => toParts(formatFirstLevelRegion(entity, name)),
  firstLevelLocative: (_, entity, name) => toLocativeParts(formatFirstLevelRegion(entity, name)),
};
