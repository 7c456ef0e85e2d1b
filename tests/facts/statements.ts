import { createClaim, createDateValue } from "../../scripts/sandbox/dataset/claims";

const JULIAN_CALENDAR_URI = "http://www.wikidata.org/entity/Q1985786";

/** Creates a time value from `text`, which has a signed year, with any `precision`. */
export function createTimeValue(text, precision, calendar?: "julian") {
  const { type, value } = createDateValue("2000");
  return {
    type,
    value: {
      ...value,
      time: `${text}T00:00:00Z`,
      precision,
      ...(calendar && { calendarmodel: JULIAN_CALENDAR_URI }),
    },
  };
}

/** The options other than `rank` are qualifiers. The values "somevalue" and "novalue" select those snak types. */
export function createStatement(property, value, { rank = "normal", ...qualifiers } = {}) {
  const createSnak = (id, snakValue) =>
    /^(some|no)value$/.test(snakValue)
      ? { snaktype: snakValue, property: id }
      : createClaim(id, snakValue).mainsnak;
  return {
    mainsnak: createSnak(property, value),
    rank,
    qualifiers: Object.fromEntries(
      Object.entries(qualifiers).map(([id, snakValue]) => [id, [createSnak(id, snakValue)]]),
    ),
  };
}

/** Like `createClaims`, but a list entry may also be `[value, { rank, ...qualifiers }]`. */
export function createQualifiedClaims(values) {
  return Object.fromEntries(
    Object.entries(values).map(([property, list]) => [
      property,
      (Array.isArray(list) ? list : [list]).map((entry) =>
        createStatement(property, ...(Array.isArray(entry) ? entry : [entry])),
      ),
    ]),
  );
}
