import type { Topic } from "../../../wiki/locale/summaries";

/**
 * Pattern syntax:
 * - `{P17:locative}` formats a property with a slot type of `SLOT_FORMATTERS`.
 * - `{P57:режисер/режисери}` formats a labelled list of proper names, or of common nouns with `:commonNoun`.
 * - `{заснований}` and `{помер/померла}` agree with the subject's gender.
 * - `[a|b]` selects the first alternative whose slots can all be filled, or is omitted if there is none.
 */
export interface SummaryPattern {
  /** The text after the name. The first pattern whose slots can be filled is used. */
  leads: string[];
  /** Leads that say less than any description would. They are used only if the item has none. */
  fallbackLeads?: string[];
  /** Clauses of the second sentence. The first two that can be filled and repeat no property are used. */
  details: string[];
  /** Whether the name is the title of a work, which takes quotation marks. */
  isNameQuoted?: boolean;
}

const CLASS_LEAD = " — {P31:class}";
const REGION = [
  ", {P131:regionLocative}[ ({P131:firstLevelRegion})]",
  ", {P131:firstLevelLocative}",
  " ({P131:region}, {P131:firstLevelRegion})",
  " ({P131:firstLevelRegion})",
  " ({P131:region})",
].join("|");
const LOCATION_LEAD = `${CLASS_LEAD}[ {P131:cityLocative}| {P17:locative}[${REGION}]| на {P376:bodyLocative}| {P131:regionLocative}| ({P131:firstLevelRegion})| ({P131:region})]`;
const FOUNDING = "[, {заснований} {P571:dateAdverbial}]";
const SEAT = " {P159:cityLocative}| {P131:cityLocative}| {P17:locative}[ ({P159:seat})]| {P495:locative}";
const ORGANISATION_LEAD = `${CLASS_LEAD}[${SEAT}]${FOUNDING}`;
const WORK_LEAD = " — [{P495:countryAdjective} ]{P31:class}[ {P577:earliestYear}]";
const LIFE_DATES =
  "[ ({P569:birthDate}[, {P19:properName}] — {P570:deathDate}[, {P20:properName}])| (нар. {P569:dayOrYear}[, {P19:properName}])]";
const COUNTRY = "{P17:країна/країни}";
const POPULATION = "населення — {P1082:population}";
const AREA = "площа — {P2046:quantity}";
const GENRE = "{P136:жанр/жанри:commonNoun}";
const EVENT_DATES = "[{P580:dateRange}|дата — {P585:date}|початок — {P580:date}]";

export const PATTERNS: Record<Topic, SummaryPattern> = {
  person: {
    leads: [
      `${LIFE_DATES} — [{P27:countryAdjective} ]{P106:occupations}[, {P39:office}]`,
      `${LIFE_DATES} — {P39:office}`,
    ],
    fallbackLeads: [
      `${LIFE_DATES} — {підданий} {P27:empireGenitive}`,
      `${LIFE_DATES} — {громадянин/громадянка} {P27:countryGenitive}`,
      " {народився/народилася} {P569:dateAdverbial}[, {помер/померла} {P570:dateAdverbial}]",
      `${LIFE_DATES} — людина`,
    ],
    details: [
      "{P106:рід діяльності/рід діяльності:commonNoun}",
      "{P27:громадянство/громадянство}",
      "дата народження — {P569:date}",
    ],
  },
  taxon: {
    leads: [
      "[ (лат. {P225:latinName})] — [{P31:fossilAdjective} ]{P105:commonNoun}[ {P171:taxonGroup}][ роду {P225:genus}|, що належить до таксона {P171:taxonName}]",
    ],
    fallbackLeads: ["[ (лат. {P225:latinName})] — таксон"],
    details: ["батьківський таксон — {P171:taxonName}", "{P141:охоронний статус:commonNoun}"],
  },
  // The country label has no plural: several countries of one settlement are disputed or historical.
  settlement: {
    leads: [" — столиця {P1376:capitalCountry}", LOCATION_LEAD],
    details: [POPULATION, "{P17:країна}"],
  },
  administrativeUnit: {
    leads: [LOCATION_LEAD],
    details: ["{P36:адміністративний центр}", POPULATION, AREA, COUNTRY],
  },
  country: {
    leads: [`${CLASS_LEAD}[ {P30:worldRegion}| {P30:locativeList}][ ({P571:year} — {P576:year})]`],
    details: ["{P36:столиця/столиці}", POPULATION],
  },
  river: {
    leads: [`${CLASS_LEAD}[ {P17:locativeList}| {P30:worldRegion}]`],
    details: ["довжина — {P2043:quantity}", "{P403:гирло}", COUNTRY],
  },
  mountain: {
    leads: [`${CLASS_LEAD}[ {P17:locativeList}| на {P376:bodyLocative}]`],
    details: ["висота — {P2044:quantity}", "{P4552:гірська система}", COUNTRY],
  },
  place: { leads: [LOCATION_LEAD], details: ["{P84:архітектор/архітектори}", AREA, COUNTRY] },
  film: {
    leads: [WORK_LEAD],
    details: ["{P57:режисер/режисери}", "{P178:розробник/розробники}", GENRE, "{P580:dateRange}"],
    isNameQuoted: true,
  },
  book: { leads: [WORK_LEAD], details: ["{P50:автор/автори}", GENRE], isNameQuoted: true },
  album: { leads: [WORK_LEAD], details: ["{P175:виконавець/виконавці}", GENRE], isNameQuoted: true },
  club: {
    leads: [` — {P17:describedAdjective} {P31:class}${FOUNDING}`, ORGANISATION_LEAD],
    details: ["{P118:ліга/ліги}", "{P115:домашня арена}", COUNTRY],
  },
  organisation: {
    leads: [ORGANISATION_LEAD],
    details: ["{P159:штаб-квартира}", "{P112:засновник/засновники}", GENRE, COUNTRY],
  },
  event: {
    leads: [`${CLASS_LEAD}[ {P17:locativeList}]`],
    details: [EVENT_DATES, "{P276:місце/місця}", "{P1346:переможець/переможці}"],
  },
  other: {
    leads: [`${CLASS_LEAD} із твору «{P1441:fictionalWork}»`, CLASS_LEAD],
    details: [
      "{P170:автор/автори}",
      "{P50:автор/автори}",
      "{P178:розробник/розробники}",
      "{P1441:твір/твори}",
      COUNTRY,
      EVENT_DATES,
    ],
  },
};
