import type { ItemId } from "../../../wiki/items";
import type { SummaryInput } from "../../../wiki/locale/summaries";
import {
  getItemValues,
  getQualifierDate,
  hasEnded,
  hasOccurred,
  type Statement,
  selectBestRank,
  selectCurrentStatements,
} from "../../../wiki/statements";
import { isRestricted } from "./restrictions";

/** Dissolved or demolished, officially closed, retired from service, discontinued. */
const END_DATE_PROPERTIES = ["P576", "P3999", "P730", "P2669"];
/** State of use, state of conservation. */
export const STATE_PROPERTIES = ["P5817", "P5816"];
/** Demolished or destroyed, decommissioned, abandoned, permanently closed. */
const CLOSED_STATES = ["Q56556915", "Q11639308", "Q63065035", "Q104664889"];
const CLOSED_STATE_PATTERN = /^(знесен|зруйнован|закрит|покинут|виведен)\S*( |$)(?!.*(тимчасов|частков))/i;
const DEMOLITION = "Q331483";

function getYear(statement: Statement): number | undefined {
  return statement.value.type === "date"
    ? statement.value.date.year
    : getQualifierDate(statement, "P585")?.year;
}

/** Whether the subject has been dissolved, closed or demolished, and has not been reopened or rebuilt. */
export function hasCeased({ claims, termsByItem }: SummaryInput): boolean {
  const isClosedState = (id: ItemId) =>
    CLOSED_STATES.includes(id) || CLOSED_STATE_PATTERN.test(termsByItem.get(id)?.labels.uk ?? "");
  const states = STATE_PROPERTIES.flatMap((property) => selectCurrentStatements(claims[property]));
  if (getItemValues(states.filter((state) => !hasEnded(state) && !isRestricted(state))).some(isClosedState))
    return true;

  // A later census (P1082), inception (P571) or opening (P1619) shows that the subject still exists.
  const getLastYear = (properties: string[]) =>
    Math.max(
      ...properties.flatMap((id) => claims[id] ?? []).map((statement) => getYear(statement) ?? -Infinity),
    );
  const lastActiveYear = getLastYear(["P1082", "P571", "P1619"]);
  const endings = END_DATE_PROPERTIES.flatMap((property) => selectBestRank(claims[property])).filter(
    (statement) => hasOccurred(statement.value) && (getYear(statement) ?? Infinity) >= lastActiveYear,
  );
  // A demolition counts only as the last significant event (P793): a reconstruction may follow it.
  const demolitions = (claims.P793 ?? []).filter(
    (statement, _, events) =>
      getItemValues([statement])[0] === DEMOLITION &&
      (statement.qualifiers.P585?.every(hasOccurred) ?? true) &&
      (getYear(statement) ?? Infinity) >= lastActiveYear &&
      events.every(
        (event) => event === statement || (getYear(event) ?? Infinity) < (getYear(statement) ?? -Infinity),
      ),
  );
  return [...endings, ...demolitions].some((statement) => !isRestricted(statement));
}
