import { PRECISION, type WikiDate } from "../../../../wiki/dates";
import { isApproximate, type Statement } from "../../../../wiki/statements";
import { findCommonDate, formatDate, formatDateAdverbial, formatDateBounds, formatYear } from "../../dates";
import { type SummaryEntity, selectUnrestrictedStatements } from "../summary-entity";
import type { SlotFormatter, SlotText } from "./types";

function getDateValues(statements: Statement[]): WikiDate[] {
  return statements.flatMap(({ value }) => (value.type === "date" ? [value.date] : []));
}

function formatCommonDate(
  statements: Statement[],
  formatValue: (date: WikiDate) => string | undefined = formatDate,
): string | undefined {
  const [onlyStatement] = statements.length === 1 ? statements : [];
  if (onlyStatement && !getDateValues(statements).some(({ precision }) => precision >= PRECISION.year)) {
    const bounds = formatDateBounds(onlyStatement, formatValue === formatDateAdverbial);
    if (bounds) return bounds;
  }
  const date = findCommonDate(getDateValues(statements));
  const text = date && formatValue(date);
  return text && statements.some(isApproximate) ? `приблизно ${text}` : text;
}

/** Only these two precisions can follow «нар.» without inflection. */
function formatDayOrYear(date: WikiDate): string | undefined {
  return date.precision === PRECISION.day || date.precision === PRECISION.year ? formatDate(date) : undefined;
}

/** Falls back to «1950 або 1951» if `statements` give exactly two different years. */
function formatLifeDate(statements: Statement[]): string | undefined {
  const years = new Set(getDateValues(statements).map(formatYear));
  const hasTwoAlternatives = years.size === 2 && !statements.some(isApproximate);
  return formatCommonDate(statements) ?? (hasTwoAlternatives ? [...years].join(" або ") : undefined);
}

/** Returns "?" if only the death date is known. */
function formatBirthDate(statements: Statement[], entity: SummaryEntity): SlotText {
  return formatLifeDate(statements) ?? (formatLifeDate(selectUnrestrictedStatements(entity, "P570")) && "?");
}

/** Returns "?" if the person has died on an unknown date. */
function formatDeathDate(statements: Statement[], { claims }: SummaryEntity): SlotText {
  return formatLifeDate(statements) ?? (claims.P570?.some(({ value }) => value.type !== "none") && "?");
}

/** Formats the range from the start time in `statements` to the end time (P582), which may be equal. */
function formatDateRange(statements: Statement[], entity: SummaryEntity): SlotText {
  const start = formatCommonDate(statements);
  const end = formatCommonDate(selectUnrestrictedStatements(entity, "P582"));
  return start && end && (start === end ? `дата — ${start}` : `період: ${start} — ${end}`);
}

/** A work can have a different publication date in each country. */
function formatEarliestYear(statements: Statement[]): SlotText {
  const [date] = getDateValues(statements).sort((a, b) => a.year - b.year);
  if (!date || date.precision < PRECISION.year || statements.some(isApproximate)) return undefined;
  return formatDateAdverbial(date);
}

/** Formats the years of a person's life: «1887—1972» or «нар. 1950». */
export function formatLifeYears(entity: SummaryEntity): string | undefined {
  const [birth, death] = ["P569", "P570"].map((property) =>
    formatCommonDate(selectUnrestrictedStatements(entity, property), formatYear),
  );
  if (!entity.isHistorical) return birth && `нар. ${birth}`;
  const years = [birth ?? "?", death ?? "?"];
  return (birth ?? death) && years.join(years.join("").includes(" ") ? " — " : "—");
}

export const DATE_SLOTS: Record<string, SlotFormatter> = {
  date: (statements) => formatCommonDate(statements),
  dayOrYear: (statements) => formatCommonDate(statements, formatDayOrYear),
  year: (statements) => formatCommonDate(statements, formatYear),
  dateAdverbial: (statements) => formatCommonDate(statements, formatDateAdverbial),
  birthDate: formatBirthDate,
  deathDate: formatDeathDate,
  dateRange: formatDateRange,
  earliestYear: formatEarliestYear,
};
