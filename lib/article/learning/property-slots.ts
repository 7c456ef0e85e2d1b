import { PRECISION } from "../../wiki/dates";
import type { DraftConfig } from "../../wiki/draft-config";
import type { Item, ItemId } from "../../wiki/items";
import type { Formatters } from "../../wiki/locale/formatters";
import type { Prose } from "../../wiki/locale/prose";
import type { SummaryInput } from "../../wiki/locale/summaries";
import {
  type Claims,
  getItemValues,
  getQualifierDate,
  hasEnded,
  type Statement,
  selectCurrentStatements,
} from "../../wiki/statements";
import { escapeValue } from "../../wikitext/escape";
import { findAncestors, getParents, HIERARCHY_PROPERTIES } from "./hierarchy";
import { formatLanguageTemplate, NATIVE_NAME_PROPERTIES } from "./original-name";
import type { Slot } from "./types";
import {
  formatCoordinateNotations,
  formatDateNotations,
  formatDatePartNotations,
  formatDurationNotations,
  formatNameNotations,
  formatOptionalLink,
  formatQuantityNotations,
  formatTextNotation,
  type Notations,
} from "./value-formats";

export interface AnalysisContext {
  home: string;
  draftConfig: DraftConfig;
  prose: Prose;
  formatters: Formatters;
  /** The values of all entities. */
  items: Map<ItemId, Item>;
  claimsByAncestor: Map<ItemId, Claims>;
}

export const MAX_LIST_LENGTH = 5;
/** A work has one such date per country, and an article gives the first. */
const PUBLICATION_DATE_PROPERTY = "P577";
/** Team, head of government, head of state, coach, director, chief executive. Several values succeed each other. */
const SUCCESSIVE_PROPERTIES = ["P54", "P6", "P35", "P286", "P1037", "P169"];
const LIST_SEPARATORS = [", ", "<br>"];

type SlotBase = Omit<Slot, "format" | "wikitext">;

export function createSlots(base: SlotBase, notations: Notations, variants: Notations = {}): Slot[] {
  return Object.entries(notations).flatMap(([format, wikitext]) =>
    wikitext ? { ...base, format, wikitext, variants: variants[format] ? [variants[format]] : [] } : [],
  );
}

function joinNotations(notationLists: Notations[]): Notations {
  return Object.fromEntries(
    LIST_SEPARATORS.flatMap((separator) =>
      Object.keys(notationLists[0] ?? {}).map((format) => [
        format + separator,
        notationLists.map((notations) => notations[format]).join(separator),
      ]),
    ),
  );
}

/** Returns no slots unless each of `ids` has a name: a partial list would be misleading. */
function createItemSlots(slotBase: SlotBase, ids: ItemId[], input: SummaryInput, context: AnalysisContext) {
  const base = { ...slotBase, items: ids };
  const { items, prose, home } = context;
  const values = ids.flatMap((id) => {
    const name = prose.getItemName(input, id);
    return name
      ? { name, properName: prose.removeClassNoun(name), article: items.get(id)?.articles[home] }
      : [];
  });
  const [firstValue] = values;
  if (!firstValue || values.length < ids.length || ids.length > MAX_LIST_LENGTH) return [];
  const notations = joinNotations(values.map(formatNameNotations));
  // An example may have a red link. A draft has none, because the label may be the title of a homonym.
  const redLinks = values.every(({ article }) => article)
    ? {}
    : joinNotations(
        values.map((value) => formatNameNotations({ ...value, article: value.article ?? value.name })),
      );
  if (values.length > 1) return createSlots({ ...base, scope: "field" }, notations, redLinks);
  const { name, article } = firstValue;
  return [
    ...createSlots({ ...base, linkTarget: article, isNominative: true }, notations, redLinks),
    ...Object.entries(prose.inflectName(name)).flatMap(([grammaticalCase, form]) =>
      form
        ? createSlots(
            { ...base, source: `${base.source}:${grammaticalCase}`, scope: "prose" },
            { name: escapeValue(form), link: formatOptionalLink(form, article) },
            { link: formatOptionalLink(form, article ?? name) },
          )
        : [],
    ),
  ];
}

/**
 * A source names the ancestor's class, because hierarchies differ in depth. For an ancestor without a class, it
 * names the depth and the length of the chain.
 */
function createAncestorSlots(
  property: string,
  statements: Statement[],
  input: SummaryInput,
  context: AnalysisContext,
) {
  const { claimsByAncestor } = context;
  const ancestors = findAncestors(statements, property, claimsByAncestor);
  const isChain = ancestors.every(({ depth }, index) => depth === index);
  const hasOneParent = getParents(statements).length === 1;
  return ancestors.flatMap(({ id, classes, depth }) => {
    const levels = classes.length === 0 && isChain ? [`${depth}of${ancestors.length}`] : classes;
    const sources = levels.map((level) => `${property}>${level}`);
    const [scientificName] = selectCurrentStatements(claimsByAncestor.get(id)?.P225);
    const latin = scientificName?.value.type === "text" && escapeValue(scientificName.value.text);
    return [...(depth === 0 && hasOneParent ? [property] : []), ...sources].flatMap((source) => {
      const base = {
        source,
        property,
        statements: statements.filter((statement) => getItemValues([statement])[0] === id),
      };
      return [
        ...createItemSlots(base, [id], input, context),
        ...createSlots({ ...base, items: [id] }, { latin }),
      ];
    });
  });
}

function createLiteralSlots(base: SlotBase, statement: Statement, context: AnalysisContext): Slot[] {
  const { formatters, draftConfig } = context;
  const { value } = statement;
  const createPartSlots = (part: string, notations: Notations) =>
    createSlots({ ...base, source: `${base.source}/${part}` }, notations);
  if (value.type === "date") {
    const notations = formatDateNotations(value.date, formatters);
    for (const suffix of notations.year ? draftConfig.yearArticleSuffixes : [])
      notations[`year-link ${suffix}`] = `[[${notations.year} ${suffix}|${notations.year}]]`;
    if (notations.date) {
      return [
        ...createSlots(base, notations),
        ...createPartSlots("day", formatDatePartNotations(value.date.day)),
        ...createPartSlots("month", formatDatePartNotations(value.date.month)),
      ];
    }
    // A field accepts a date of any precision, but the words around a date in prose may not.
    const text = formatters.formatDate(value.date);
    const link = (value.date.precision === PRECISION.year && notations["year-link"]) || text;
    return [
      ...createSlots(base, notations),
      ...createSlots({ ...base, scope: "field" }, { date: text, "date-link": link, "date-year-link": link }),
    ];
  }
  if (value.type === "quantity") {
    const date = getQualifierDate(statement, "P585");
    return [
      ...createSlots(base, formatQuantityNotations(value.amount, value.unit, formatters)),
      ...createSlots(base, formatDurationNotations(value.amount, value.unit)),
      ...createPartSlots("P585", date ? formatDateNotations(date, formatters) : {}),
    ];
  }
  if (value.type === "coordinates" && !("globe" in value)) {
    return Object.entries(formatCoordinateNotations(value)).flatMap((entry) => createPartSlots(...entry));
  }
  if (value.type !== "text") return [];
  const { text, language, datatype } = value;
  const notation = formatTextNotation(text, datatype);
  return createSlots(
    base,
    {
      text: notation,
      language: language && formatLanguageTemplate({ text, language }, draftConfig),
      // A template may add the constant prefix of an identifier itself, such as IMDb's "tt".
      unprefixed: /^[a-z]{2}(\d{5,})$/.exec(text)?.[1],
    },
    { text: datatype === "commonsMedia" && notation?.replaceAll(" ", "_") },
  );
}

/** Returns the statement with the earliest date. A date without a month precedes the other dates of its year. */
function selectEarliestDate(statements: Statement[]): Statement | undefined {
  const getSortKey = ({ value }: Statement) =>
    value.type === "date"
      ? value.date.year * 1e4 +
        (value.date.precision > PRECISION.year ? value.date.month * 100 + value.date.day : 0)
      : -Number.MAX_SAFE_INTEGER;
  return statements.toSorted((a, b) => getSortKey(a) - getSortKey(b))[0];
}

/** Renders the `statements` of `property` in every notation. */
export function createPropertySlots(
  property: string,
  statements: Statement[],
  input: SummaryInput,
  context: AnalysisContext,
): Slot[] {
  const [statement] = statements;
  if (!statement || NATIVE_NAME_PROPERTIES.includes(property)) return [];
  if (
    SUCCESSIVE_PROPERTIES.includes(property) &&
    (getItemValues(statements).length > 1 || statements.some(hasEnded))
  )
    return [];
  const base = { source: property, property, statements };
  if (HIERARCHY_PROPERTIES.includes(property))
    return createAncestorSlots(property, statements, input, context);
  if (statements.every(({ value }) => value.type === "item"))
    return createItemSlots(base, getItemValues(statements), input, context);
  if (property === PUBLICATION_DATE_PROPERTY) {
    const firstRelease = selectEarliestDate(statements);
    return firstRelease
      ? createLiteralSlots({ ...base, statements: [firstRelease] }, firstRelease, context)
      : [];
  }
  const isFile = statement.value.type === "text" && statement.value.datatype === "commonsMedia";
  const isUnique = new Set(statements.map(({ value }) => JSON.stringify(value))).size === 1;
  return isUnique || isFile ? createLiteralSlots(base, statement, context) : [];
}
