import type { Statement } from "./dataset";

type DataValue = NonNullable<Statement["mainsnak"]["datavalue"]>;

const ENTITY_URI_PREFIX = "http://www.wikidata.org/entity/";

const DATATYPES: Record<string, string> = {
  "wikibase-entityid": "wikibase-item",
  globecoordinate: "globe-coordinate",
};

/** Parses "1921-05-03", "1921-05" or "1921" into a time value of day, month or year precision. */
export function createDateValue(text: string): DataValue {
  const parts = text.split("-");
  const [year = "", month = "00", day = "00"] = parts;
  const time = `+${year.padStart(4, "0")}-${month}-${day}T00:00:00Z`;
  const calendarmodel = `${ENTITY_URI_PREFIX}Q1985727`;
  return {
    type: "time",
    value: { time, timezone: 0, before: 0, after: 0, precision: 8 + parts.length, calendarmodel },
  };
}

export function createQuantityValue(amount: number, unit?: string): DataValue {
  return {
    type: "quantity",
    value: { amount: `${amount < 0 ? "" : "+"}${amount}`, unit: unit ? ENTITY_URI_PREFIX + unit : "1" },
  };
}

function toDataValue(value: string | DataValue): DataValue {
  if (typeof value !== "string") return value;
  if (!/^Q\d+$/.test(value)) return { type: "string", value };
  const entity = { "entity-type": "item", "numeric-id": Number(value.slice(1)), id: value };
  return { type: "wikibase-entityid", value: entity };
}

/** A string `value` of the form `Q123` becomes an item reference. */
export function createClaim(property: string, value: string | DataValue): Statement {
  const datavalue = toDataValue(value);
  const datatype = property === "P18" ? "commonsMedia" : (DATATYPES[datavalue.type] ?? datavalue.type);
  const mainsnak = { snaktype: "value", property, datavalue, datatype };
  return { mainsnak, type: "statement", rank: "normal" };
}

/** Example: `createClaims({ P31: "Q5", P106: ["Q36180", "Q49757"], P569: createDateValue("1871-02-25") })` */
export function createClaims(
  values: Record<string, string | DataValue | (string | DataValue)[]>,
): Record<string, Statement[]> {
  return Object.fromEntries(
    Object.entries(values).map(([property, propertyValues]) => [
      property,
      [propertyValues].flat().map((value) => createClaim(property, value)),
    ]),
  );
}

type SnakValues = Record<string, string | DataValue>;

export function createSnakGroups(values: SnakValues) {
  return Object.fromEntries(
    Object.entries(values).map(([property, value]) => [property, [createClaim(property, value).mainsnak]]),
  );
}

/** Like `createClaim`, with one value per property in `qualifiers` and in each of `references`. */
export function createQualifiedClaim(
  property: string,
  value: string | DataValue,
  qualifiers: SnakValues,
  references: SnakValues[] = [],
): Statement {
  return {
    ...createClaim(property, value),
    qualifiers: createSnakGroups(qualifiers),
    references: references.map((snaks) => ({ snaks: createSnakGroups(snaks) })),
  };
}
