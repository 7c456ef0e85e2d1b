import { isApproximate, type Statement } from "../../../wiki/statements";

/** Qualifiers that mark a statement as disputed, uncertain, partial or relative. A summary cannot express them. */
const RESTRICTIVE_QUALIFIERS = ["P1310", "P3680", "P1480", "P5102", "P518", "P642", "P1011"];

export function isRestricted(statement: Statement): boolean {
  const isCircaValue = statement.value.type !== "item" && isApproximate(statement);
  return RESTRICTIVE_QUALIFIERS.some((id) => statement.qualifiers[id] && !(id === "P1480" && isCircaValue));
}
