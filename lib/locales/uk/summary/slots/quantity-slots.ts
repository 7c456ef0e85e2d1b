import { toEpochDay } from "../../../../wiki/dates";
import { getQualifierDate, isApproximate, type Statement } from "../../../../wiki/statements";
import { formatYear } from "../../dates";
import { formatNumber, formatPopulation, UNIT_SYMBOLS } from "../../quantities";
import type { SlotFormatter, SlotText } from "./types";

function getMeasurementDay(statement: Statement): number {
  const date = getQualifierDate(statement, "P585");
  return date ? toEpochDay(date) : -Infinity;
}

/** Returns the quantity with the latest point in time (P585), unless another with that date differs from it. */
export function selectLatestQuantity(statements: Statement[]) {
  const latestDay = Math.max(...statements.map(getMeasurementDay));
  const [latestStatement, ...sameDateStatements] = statements.filter(
    (statement) => getMeasurementDay(statement) === latestDay,
  );
  if (latestStatement?.value.type !== "quantity") return undefined;
  if (sameDateStatements.some(({ value }) => JSON.stringify(value) !== JSON.stringify(latestStatement.value)))
    return undefined;
  return {
    ...latestStatement.value,
    statement: latestStatement,
    isEstimate: isApproximate(latestStatement),
    date: getQualifierDate(latestStatement, "P585"),
  };
}

function formatLatestPopulation(statements: Statement[]): SlotText {
  const quantity = selectLatestQuantity(statements);
  if (!quantity || quantity.isEstimate) return undefined;
  return `${formatPopulation(quantity.amount)}${quantity.date ? ` (${formatYear(quantity.date)})` : ""}`;
}

function formatLatestQuantity(statements: Statement[]): SlotText {
  const quantity = selectLatestQuantity(statements);
  const symbol = quantity?.unit && UNIT_SYMBOLS[quantity.unit];
  return symbol && `${quantity.isEstimate ? "близько " : ""}${formatNumber(quantity.amount)} ${symbol}`;
}

export const QUANTITY_SLOTS: Record<string, SlotFormatter> = {
  population: formatLatestPopulation,
  quantity: formatLatestQuantity,
};
