import type { Formatters } from "../../wiki/locale/formatters";
import { getQualifierDate, hasEnded, isApproximate, type Statement } from "../../wiki/statements";
import { formatDate, formatDateBounds, formatYear } from "./dates";
import { formatCoordinates, formatNumber, UNIT_SYMBOLS } from "./quantities";
import { capitalizeWord } from "./summary/grammar";

/** Formats the start and end time (P580, P582), or else the point in time (P585), as years. */
function formatPeriod(statement: Statement): string | undefined {
  const [start, end] = (["P580", "P582"] as const).map((property) => {
    const date = getQualifierDate(statement, property);
    // «з» and «до» take a decade in the genitive.
    return date && formatYear(date).replace("-ті", "-х");
  });
  if (start && end) return start === end ? start : `${start}—${end}`;
  if (start) return hasEnded(statement) ? `${start}—?` : `з ${start}`;
  if (end) return `до ${end}`;
  if (hasEnded(statement)) return "у минулому";
  const pointInTime = getQualifierDate(statement, "P585");
  return pointInTime && formatYear(pointInTime);
}

function formatQualifiers(statement: Statement): string {
  const { P1310: disputedBy, P1480: sourcingCircumstances, P518: appliesToPart } = statement.qualifiers;
  const uncertainty = isApproximate(statement)
    ? "приблизно"
    : disputedBy
      ? "спірно"
      : sourcingCircumstances && "непевно";
  return [formatPeriod(statement), uncertainty, formatDateBounds(statement), appliesToPart && "частково"]
    .filter(Boolean)
    .join(", ");
}

export const ukrainianFormatters: Formatters = {
  formatDate,
  formatNumber,
  formatCoordinates,
  formatQualifiers,
  getUnitSymbol: (unit) => UNIT_SYMBOLS[unit],
  capitalizeLabel: capitalizeWord,
};
