import { isPastDate, PRECISION, type WikiDate } from "./dates";
import type { ItemId } from "./items";

export type PropertyId = `P${number}`;

export interface Coordinates {
  latitude: number;
  longitude: number;
  /** The celestial body, unless it is the Earth. */
  globe?: ItemId;
}

export type StatementValue =
  | { type: "item"; id: ItemId }
  | { type: "date"; date: WikiDate }
  | { type: "quantity"; amount: number; unit?: ItemId }
  | { type: "text"; text: string; language?: string; datatype?: string }
  | ({ type: "coordinates" } & Coordinates)
  /** Wikidata's "unknown value", its "no value", and a data type that Mistok cannot display. */
  | { type: "unknown" | "none" | "unsupported" };

export interface Statement {
  value: StatementValue;
  isPreferred: boolean;
  qualifiers: Record<string, StatementValue[]>;
  /** Each reference maps a property id to its values. Absent if the statement has none. */
  references?: Record<string, StatementValue[]>[];
}

/** Property id → statements, excluding deprecated statements and external identifiers. */
export type Claims = Record<string, Statement[]>;

/** Returns the preferred-rank statements if there are any, otherwise all of `statements`. */
export function selectBestRank(statements: Statement[] = []): Statement[] {
  const preferredStatements = statements.filter(({ isPreferred }) => isPreferred);
  return preferredStatements.length > 0 ? preferredStatements : statements;
}

/** Whether `value` is a past date or "unknown value", which means that the event occurred on an unknown date. */
export function hasOccurred(value: StatementValue): boolean {
  return value.type === "unknown" || (value.type === "date" && isPastDate(value.date));
}

/** Whether the end time (P582) of `statement` has passed. */
export function hasEnded(statement: Statement): boolean {
  return statement.qualifiers.P582?.some(hasOccurred) ?? false;
}

/** Returns the best-rank statements that have not ended or, if all have ended, the best-rank ended ones. */
export function selectCurrentStatements(statements: Statement[] = []): Statement[] {
  const currentStatements = statements.filter((statement) => !hasEnded(statement));
  return selectBestRank(currentStatements.length > 0 ? currentStatements : statements);
}

export function getItemValues(statements: Statement[] = []): ItemId[] {
  return [...new Set(statements.flatMap(({ value }) => (value.type === "item" ? [value.id] : [])))];
}

/** Returns the monolingual text values of `statements` that are in `language`. */
export function getTextValues(statements: Statement[] = [], language: string): string[] {
  return statements.flatMap(({ value }) =>
    value.type === "text" && value.language === language ? [value.text] : [],
  );
}

export function getQualifierDate(statement: Statement, property: PropertyId): WikiDate | undefined {
  const value = statement.qualifiers[property]?.[0];
  return value?.type === "date" ? value.date : undefined;
}

const CIRCA = "Q5727902";

/**
 * Whether the statement is qualified as "circa" (P1480), or is a date of at least year precision with an
 * earliest (P1319) or latest (P1326) date.
 */
export function isApproximate({ value, qualifiers: { P1480, P1319, P1326 } }: Statement): boolean {
  if (P1480) return P1480.every((qualifier) => qualifier.type === "item" && qualifier.id === CIRCA);
  return Boolean(P1319 ?? P1326) && value.type === "date" && value.date.precision >= PRECISION.year;
}
