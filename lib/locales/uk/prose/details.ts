import type { ItemId } from "../../../wiki/items";
import type { DetailSentence, SectionConcept, SentencePart } from "../../../wiki/locale/prose";
import type { SummaryInput } from "../../../wiki/locale/summaries";
import {
  type Claims,
  getItemValues,
  getQualifierDate,
  hasEnded,
  type Statement,
  selectCurrentStatements,
} from "../../../wiki/statements";
import { formatYear } from "../dates";
import { ukrainianFormatters } from "../formatters";
import { formatPopulation } from "../quantities";
import { selectPreposition } from "../summary/grammar";
import { getCommonNoun, getProperName } from "../summary/item-names";
import { selectLatestQuantity } from "../summary/slots/quantity-slots";
import { buildSummaryEntity, type SummaryEntity } from "../summary/summary-entity";
import { inflectName } from "./inflect-name";

const MAX_VALUE_COUNT = 6;
const LIST_PROPERTIES = ["P69", "P39", "P800", "P166"];
/**
 * Qualifiers that a sentence may omit without changing the claim: times, ordinal, predecessor and successor,
 * degree, major, district, term, election, party, appointer, end cause, rationale, prize money, co-recipient,
 * awarded work and determination method. Any other qualifier may restrict the claim.
 */
const OMISSIBLE_QUALIFIERS = new Set(
  "P580 P582 P585 P1545 P1365 P1366 P512 P812 P768 P2937 P2715 P4100 P748 P1534 P6208 P2121 P1706 P1686 P1027 P459 P7452".split(
    " ",
  ),
);

export function isUnconditional({ qualifiers }: Statement): boolean {
  return Object.keys(qualifiers).every((property) => OMISSIBLE_QUALIFIERS.has(property));
}

export function getItemName(input: SummaryInput, id: ItemId): string | undefined {
  return getCommonNoun(input, id) ?? getProperName(input, id);
}

function getStartYear(statement: Statement): number {
  const date = getQualifierDate(statement, "P580") ?? getQualifierDate(statement, "P585");
  return date?.year ?? Number.MAX_SAFE_INTEGER;
}

function selectListStatements(claims: Claims, property: string): Statement[] {
  const isFuture = (statement: Statement) =>
    getStartYear(statement) > new Date().getFullYear() && getStartYear(statement) < Number.MAX_SAFE_INTEGER;
  return (claims[property] ?? []).filter((statement) => isUnconditional(statement) && !isFuture(statement));
}

export function selectDetailStatements(claims: Claims): Statement[] {
  return [
    ...selectCurrentStatements(claims.P131),
    ...(selectPopulationStatements(claims) ?? []),
    ...LIST_PROPERTIES.flatMap((property) =>
      selectListStatements(claims, property).slice(0, MAX_VALUE_COUNT),
    ),
  ];
}

/** Formats the values of `property` in chronological order. Returns `undefined` if `formatName` rejects one. */
function formatValueList(
  entity: SummaryEntity,
  property: string,
  formatName: (name: string) => string | undefined = (name) => name,
): SentencePart[] | undefined {
  const values = selectListStatements(entity.claims, property)
    .slice(0, MAX_VALUE_COUNT)
    .toSorted((a, b) => getStartYear(a) - getStartYear(b));
  const entries = getItemValues(values).flatMap((item) => {
    const name = getItemName(entity, item);
    const statements = values.filter(({ value }) => value.type === "item" && value.id === item);
    return name ? [{ item, text: formatName(name) ?? "", statements }] : [];
  });
  if (entries.length === 0 || entries.some(({ text }) => !text)) return undefined;
  return entries.flatMap(({ item, text, statements }, index) => {
    const periods = [...new Set(statements.map(ukrainianFormatters.formatQualifiers))].filter(Boolean);
    return [
      { text: index === 0 ? "" : ", " },
      { text, property, item },
      { text: periods.length > 0 ? ` (${periods.join(", ")})` : "", statements },
    ];
  });
}

function prependText(text: string, parts: SentencePart[] | undefined): SentencePart[] | undefined {
  return parts && [{ text }, ...parts];
}

function formatEducation(entity: SummaryEntity): SentencePart[] | undefined {
  const locatives = entity.gender && formatValueList(entity, "P69", (name) => inflectName(name, "locative"));
  if (!locatives) return prependText("Серед місць навчання — ", formatValueList(entity, "P69"));
  const verb = entity.gender === "feminine" ? "Навчалася " : "Навчався ";
  return prependText(`${verb}${selectPreposition(verb, locatives[1]?.text ?? "")} `, locatives);
}

function formatLocation(entity: SummaryEntity): SentencePart[] | undefined {
  const statements = selectCurrentStatements(entity.claims.P131);
  const [statement] = statements;
  if (statements.length !== 1 || statement?.value.type !== "item") return undefined;
  if (entity.isHistorical || hasEnded(statement) || !isUnconditional(statement)) return undefined;
  const item = statement.value.id;
  const name = getItemName(entity, item);
  // The first sentence already names the country.
  if (!name || getItemValues(entity.claims.P17).includes(item)) return undefined;
  const genitive = inflectName(name, "genitive");
  const isTerritory = entity.topic === "settlement" || entity.topic === "administrativeUnit";
  const genitivePrefix = isTerritory ? "Входить до складу " : "Розташування — на території ";
  const nominativePrefix = isTerritory ? "Адміністративна належність — " : "Розташування — ";
  return [
    { text: genitive ? genitivePrefix : nominativePrefix },
    { text: genitive ?? name, property: "P131", item, statements },
  ];
}

/** Returns the latest population statement as a list of one, unless it is ambiguous or conditional. */
function selectPopulationStatements(claims: Claims): Statement[] | undefined {
  const statement = selectLatestQuantity(selectCurrentStatements(claims.P1082))?.statement;
  return statement && isUnconditional(statement) ? [statement] : undefined;
}

function formatLatestPopulation({ claims, isHistorical }: SummaryEntity): SentencePart[] | undefined {
  const statements = selectPopulationStatements(claims);
  const [statement] = statements ?? [];
  if (statement?.value.type !== "quantity") return undefined;
  const date = getQualifierDate(statement, "P585");
  if (!date && (isHistorical || hasEnded(statement))) return undefined;
  const text = formatPopulation(statement.value.amount) + (date ? ` (${formatYear(date)})` : "");
  return [{ text: "Населення — " }, { text, property: "P1082", statements }];
}

/** The lists open with «серед», because Wikidata's values are rarely complete. */
const DETAIL_FORMATTERS: [SectionConcept, string, (entity: SummaryEntity) => SentencePart[] | undefined][] = [
  ["education", "P69", formatEducation],
  ["career", "P39", (entity) => prependText("Серед посад — ", formatValueList(entity, "P39"))],
  ["works", "P800", (entity) => prependText("У доробку — ", formatValueList(entity, "P800"))],
  ["awards", "P166", (entity) => prependText("Серед відзнак — ", formatValueList(entity, "P166"))],
  ["location", "P131", formatLocation],
  ["population", "P1082", formatLatestPopulation],
];

export function generateDetails(input: SummaryInput): DetailSentence[] {
  const entity = buildSummaryEntity(input);
  return DETAIL_FORMATTERS.flatMap(([concept, property, formatParts]) => {
    const parts = formatParts(entity);
    return parts ? [{ concept, property, parts: [...parts, { text: "." }] }] : [];
  });
}
