import type { Api } from "../api/client";
import { fetchItems, fetchPropertyLabels } from "../api/entities";
import { loadLocalePart } from "../locales/load-locale-part";
import { toEpochDay } from "../wiki/dates";
import { type Item, type ItemId, selectTerm, type Term } from "../wiki/items";
import type { Formatters } from "../wiki/locale/formatters";
import {
  type Claims,
  getQualifierDate,
  hasEnded,
  type Statement,
  type StatementValue,
  selectBestRank,
  selectCurrentStatements,
} from "../wiki/statements";
import { getDisplayTerm } from "./display-term";
import { buildSourceLinks, type SourceLink } from "./fact-sources";
import { fetchSummarySource } from "./fetch-summary";
import { getKeyProperties } from "./key-properties";
import { getStatementSources } from "./statement-sources";

export interface Fact {
  value: StatementValue;
  /** Set for dates, coordinates and quantities. */
  formattedValue?: string;
  /** The item value, the unit of a quantity if the unit has no symbol, or the globe of coordinates. */
  itemId?: ItemId;
  item?: Item;
  itemTerm?: Term;
  /** The formatted time and certainty qualifiers: «1991—1994», «до 1991», «приблизно». */
  qualifierText: string;
  /** Empty unless the sources were requested. */
  sourceLinks: SourceLink[];
}

export interface FactRow {
  property: string;
  label?: Term;
  facts: Fact[];
  /** The number of values beyond the limit of a row. */
  omittedCount: number;
}

/** "key" selects the current values of the key properties; "full" selects every property. */
export type FactScope = "key" | "full";

const MAX_KEY_ROWS = 5;
const MAX_SOURCES_PER_VALUE = 2;
/** "full" needs a limit too: a property such as author (P50) can have a thousand values. */
const MAX_VALUES_PER_ROW: Record<FactScope, number> = { key: 3, full: 12 };

function getStatementDay(statement: Statement): number {
  const date = getQualifierDate(statement, "P585") ?? getQualifierDate(statement, "P582");
  return date ? toEpochDay(date) : Number.MIN_SAFE_INTEGER;
}

/** Sorts preferred statements first, then those that have not ended, then by descending date. */
function sortByRelevance(statements: Statement[]): Statement[] {
  return statements.toSorted(
    (a, b) =>
      Number(b.isPreferred) - Number(a.isPreferred) ||
      Number(hasEnded(a)) - Number(hasEnded(b)) ||
      getStatementDay(b) - getStatementDay(a),
  );
}

function selectKeyStatements(claims: Claims, property: string): Statement[] {
  // Ended citizenships (P27) are kept even if another one has no end date.
  const statements = (property === "P27" ? selectBestRank : selectCurrentStatements)(claims[property]);
  const isTimeSeries = statements.every(
    (statement) => statement.value.type === "quantity" && getQualifierDate(statement, "P585"),
  );
  return isTimeSeries ? sortByRelevance(statements).slice(0, 1) : statements;
}

/** Returns the rows of `scope` without their labels and items. */
function buildRows(
  claims: Claims,
  keyProperties: string[],
  scope: FactScope,
  formatters: Formatters,
  includesSources: boolean,
) {
  const isKeyScope = scope === "key";
  const properties = isKeyScope ? keyProperties : [...new Set([...keyProperties, ...Object.keys(claims)])];
  const rows = properties.flatMap((property) => {
    const scopeStatements = isKeyScope ? selectKeyStatements(claims, property) : (claims[property] ?? []);
    const statements = sortByRelevance(scopeStatements.filter(({ value }) => value.type !== "unsupported"));
    const facts = statements.slice(0, MAX_VALUES_PER_ROW[scope]).map((statement) => ({
      value: statement.value,
      ...formatValue(statement.value, formatters),
      qualifierText: formatters.formatQualifiers(statement),
      sources: includesSources ? getStatementSources(statement).slice(0, MAX_SOURCES_PER_VALUE) : [],
    }));
    return facts.length > 0 ? [{ property, facts, omittedCount: statements.length - facts.length }] : [];
  });
  return isKeyScope ? rows.slice(0, MAX_KEY_ROWS) : rows;
}

function formatValue(value: StatementValue, formatters: Formatters): Pick<Fact, "formattedValue" | "itemId"> {
  if (value.type === "item") return { itemId: value.id };
  if (value.type === "date") return { formattedValue: formatters.formatDate(value.date) };
  if (value.type === "coordinates")
    return { formattedValue: formatters.formatCoordinates(value), itemId: value.globe };
  if (value.type !== "quantity") return {};
  const amount = formatters.formatNumber(value.amount);
  const symbol = value.unit && formatters.getUnitSymbol(value.unit);
  return symbol
    ? { formattedValue: `${amount}\u00a0${symbol}` }
    : { formattedValue: amount, itemId: value.unit };
}

/**
 * Fetches the fact table of item `id`. `languages` are the fallbacks for missing home-language labels.
 * Returns no rows if the home locale has no formatters.
 */
export async function fetchFactTable(
  api: Api,
  id: ItemId,
  languages: string[],
  scope: FactScope,
  { includesSources = false } = {},
): Promise<FactRow[]> {
  const [formatters, { summaries, input }] = await Promise.all([
    loadLocalePart(api.home, "formatters"),
    fetchSummarySource(api, id),
  ]);
  if (!formatters) return [];
  const rows = buildRows(
    input.claims,
    getKeyProperties(summaries?.getTopic(input) ?? "other"),
    scope,
    formatters,
    includesSources,
  );

  const termLanguages = [api.home, ...languages];
  const itemIds = rows
    .flatMap(({ facts }) =>
      facts.flatMap(({ itemId, sources }) => [itemId, ...sources.map(({ statedIn }) => statedIn)]),
    )
    .filter((itemId) => itemId !== undefined);
  const propertyIds = rows.map(({ property }) => property).filter((property) => /^P[1-9]\d*$/.test(property));
  const [items, propertyLabels] = await Promise.all([
    fetchItems(api, itemIds, {
      languages: termLanguages,
      wikis: termLanguages,
      props: ["labels", "descriptions", "sitelinks"],
    }),
    fetchPropertyLabels(api, propertyIds, termLanguages),
  ]);
  return rows.flatMap((row) => {
    const label = selectTerm(propertyLabels.get(row.property) ?? {}, api.home, languages);
    const facts = row.facts
      .map(({ sources, ...fact }) => {
        const item = fact.itemId && items.get(fact.itemId);
        return {
          ...fact,
          item,
          sourceLinks: buildSourceLinks(sources, items, api.home, languages),
          itemTerm: item && getDisplayTerm(item, api.home, languages),
        };
      })
      // Coordinates on a globe without a name would read as coordinates on the Earth.
      .filter(({ value, itemId, itemTerm }) => value.type !== "coordinates" || !itemId || itemTerm);
    if (facts.length === 0) return [];
    return {
      ...row,
      label: label && { ...label, text: formatters.capitalizeLabel(label.text) },
      facts: removeDuplicateFacts(facts),
    };
  });
}

/** Values that were merged into one item are duplicates, which only their fetched items show. */
function removeDuplicateFacts(facts: Fact[]): Fact[] {
  const getKey = ({ value, item, qualifierText }: Fact) =>
    JSON.stringify([value.type === "item" ? (item?.id ?? value.id) : value, qualifierText]);
  return facts.filter(
    (fact, index) => facts.findIndex((otherFact) => getKey(otherFact) === getKey(fact)) === index,
  );
}
