import { capitalizeWord } from "../grammar";
import { FICTIONAL_CLASS_PATTERN } from "../summary-entity";
import { CITY_SLOTS } from "./city-slots";
import { DATE_SLOTS } from "./date-slots";
import { LOCATION_SLOTS } from "./location-slots";
import { OFFICE_SLOTS } from "./office-slots";
import { PERSON_SLOTS } from "./person-slots";
import { QUANTITY_SLOTS } from "./quantity-slots";
import { REGION_SLOTS } from "./region-slots";
import { TAXON_SLOTS } from "./taxon-slots";
import type { SlotFormatter } from "./types";
import { formatSingleCommonNoun, formatSingleProperName } from "./value-lists";

const formatSingularClass: SlotFormatter = (_, { entityClass }, name) => {
  if (!entityClass || entityClass.isPlural || capitalizeWord(entityClass.text) === name) return undefined;
  return [{ text: entityClass.text, item: entityClass.item, property: entityClass.property }];
};

/** Slot type, as written in `PATTERNS` → its formatter. */
export const SLOT_FORMATTERS: Record<string, SlotFormatter> = {
  class: formatSingularClass,
  // A real subject can also be present in a work.
  fictionalWork: (statements, entity) =>
    FICTIONAL_CLASS_PATTERN.test(entity.entityClass?.text ?? "") &&
    formatSingleProperName(statements, entity),
  commonNoun: formatSingleCommonNoun,
  properName: formatSingleProperName,
  ...CITY_SLOTS,
  ...DATE_SLOTS,
  ...LOCATION_SLOTS,
  ...OFFICE_SLOTS,
  ...REGION_SLOTS,
  ...PERSON_SLOTS,
  ...QUANTITY_SLOTS,
  ...TAXON_SLOTS,
};
