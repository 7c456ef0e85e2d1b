import type { ItemId } from "../../../../wiki/items";
import { getItemValues, type Statement } from "../../../../wiki/statements";
import { getDescription, getHeadPhrases } from "../descriptions/description";
import { getProperName, getShortName } from "../item-names";
import { type SummaryEntity, selectUnrestrictedStatements } from "../summary-entity";
import { hasLocationInClass, PREPOSITION_PLACEHOLDER } from "./location-slots";
import { formatRegion, selectRegion } from "./region-slots";
import type { SlotFormatter, SlotText } from "./types";
import { formatCompleteList } from "./value-lists";

/** Classes whose instances lie within one city. A party or a company only has its headquarters there. */
const URBAN_CLASS_PATTERN =
  /(^| )(університет|коледж|інститут|школа|ліцей|гімназія|музей|галерея|бібліотека|театр|клуб|палац|собор|церква|синагога|мечеть|стадіон|вулиця|площа|цвинтар|кладовище|хмарочос|вокзал|пам'ятник|район міста)( |$)/;

const isUrban = (entity: SummaryEntity) =>
  URBAN_CLASS_PATTERN.test(entity.entityClass?.text ?? "") && !hasLocationInClass(entity);

function isCity(entity: SummaryEntity, id: ItemId): boolean {
  const value = { ...entity, id };
  return (
    /^(місто|столиця)[ ,]/.test(getDescription(value, "uk")) ||
    getHeadPhrases(value).some((phrase) => /\b(city|capital)$/i.test(phrase))
  );
}

/** Formats «у місті Париж (Франція)». The name stands in apposition, so it needs no declension. */
function formatCityLocative(statements: Statement[], entity: SummaryEntity): SlotText {
  const item = selectRegion(statements, entity);
  const text = item && isUrban(entity) && isCity(entity, item) && getProperName(entity, item);
  const countries = selectUnrestrictedStatements(entity, "P17");
  const [country] = formatCompleteList(countries, 1, (id) => getShortName(entity, id)) ?? [];
  if (!text || !country || getItemValues(countries).includes(item)) return undefined;
  const hasCityNoun = entity.entityClass?.text.endsWith(" міста");
  const prefixParts = hasCityNoun ? [] : [{ text: `${PREPOSITION_PLACEHOLDER} ` }, { text: "місті " }];
  return [...prefixParts, { text, item }, { text: " (" }, { ...country, property: "P17" }, { text: ")" }];
}

export const CITY_SLOTS: Record<string, SlotFormatter> = {
  cityLocative: formatCityLocative,
  seat: (statements, entity, name) => isUrban(entity) && formatRegion(statements, entity, name),
};
