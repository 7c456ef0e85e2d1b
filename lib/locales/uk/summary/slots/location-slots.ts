import { getItemValues, type Statement } from "../../../../wiki/statements";
import { getDescription } from "../descriptions/description";
import { parseLexicon } from "../descriptions/lexicon";
import { WORLD_REGIONS } from "../descriptions/place-lexicon";
import { getItemCountryForms, getProperName } from "../item-names";
import { type SummaryEntity, selectUnrestrictedStatements } from "../summary-entity";
import type { SlotFormatter, SlotText } from "./types";
import { formatCompleteList, MAX_LISTED_VALUES } from "./value-lists";

/** Replaced with «в» or «у» once the adjacent words are known. */
export const PREPOSITION_PLACEHOLDER = "\u0001";

/** Whether the class label already gives the location, as «комуна Франції» does. */
export function hasLocationInClass({ entityClass, gender }: SummaryEntity): boolean {
  const text = entityClass?.text ?? "";
  return Boolean(gender) && / \p{Lu}/u.test(text) && !/Олімпійськ/.test(text);
}

/** The country of an international body is only that of its seat or its founding. */
export function isInternationalBody({ entityClass }: SummaryEntity): boolean {
  return /міжнародна організація|союз$/.test(entityClass?.text ?? "");
}

function formatCountryLocative(statements: Statement[], entity: SummaryEntity, maxCount: number): SlotText {
  const parts = formatCompleteList(statements, maxCount, (id) => getItemCountryForms(entity, id)?.locative);
  if (isInternationalBody(entity)) return undefined;
  // A remote island belongs to its country but is not in it.
  if (
    /\b(Ocean|overseas)\b/.test(getDescription(entity)) &&
    /острів|архіпелаг/.test(entity.entityClass?.text ?? "")
  )
    return undefined;
  if (!parts?.[0] || getItemValues(statements).includes(entity.id) || hasLocationInClass(entity)) {
    return undefined;
  }
  if (!parts.some(({ text }) => text.startsWith("на ")))
    return [{ text: `${PREPOSITION_PLACEHOLDER} ` }, ...parts];
  return parts.length === 1 && [{ text: "на " }, { ...parts[0], text: parts[0].text.slice(3) }];
}

/** Translates a description that ends with a part of the world: "republic in West Africa". */
function formatWorldRegion(_: Statement[], entity: SummaryEntity): SlotText {
  const region = / in (?:the )?([a-z ]+?)(?:$| from | between \d|, \d)/.exec(
    getDescription(entity).toLowerCase(),
  );
  const text = WORLD_REGIONS.get(region?.[1] ?? "");
  return text && [{ text: `${PREPOSITION_PLACEHOLDER} ` }, { text }];
}

/**
 * Formats the subject's country in the genitive if the subject is its capital. A "capital of" statement (P1376)
 * often lacks its end date, so an English description must agree with it.
 */
function formatCapitalCountry(statements: Statement[], entity: SummaryEntity): SlotText {
  const countries = selectUnrestrictedStatements(entity, "P17");
  const [country] = getItemValues(countries);
  const description = getDescription(entity);
  if (!country || entity.isHistorical || /former|historic|ancient|de facto|de jure/i.test(description))
    return undefined;
  const [, describedCountry = ""] =
    /(?:^|and )capital(?: city)?(?: and [a-z ]+?)? of ([^,;]+)/i.exec(description) ?? [];
  const hasStatement = getItemValues(statements).includes(country);
  const isDescribed = describedCountry.replace(/^the /, "") === entity.termsByItem.get(country)?.labels.en;
  const isConfirmed = !description || /capital/i.test(description);
  if (!isDescribed && !(hasStatement && isConfirmed)) return undefined;
  return formatCompleteList(countries, 1, (id) => getItemCountryForms(entity, id)?.genitive)?.map((part) => ({
    ...part,
    property: hasStatement ? "P1376" : "P17",
  }));
}

const BODY_LOCATIVES = parseLexicon("Місяць=Місяці,Марс=Марсі,Венера=Венері,Меркурій=Меркурії");

export const LOCATION_SLOTS: Record<string, SlotFormatter> = {
  locative: (statements, entity) => formatCountryLocative(statements, entity, 1),
  locativeList: (statements, entity) => formatCountryLocative(statements, entity, MAX_LISTED_VALUES),
  worldRegion: formatWorldRegion,
  capitalCountry: formatCapitalCountry,
  bodyLocative: (statements, entity) =>
    formatCompleteList(statements, 1, (id) => BODY_LOCATIVES.get(getProperName(entity, id) ?? "")),
};
