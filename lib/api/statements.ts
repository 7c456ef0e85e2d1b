import * as v from "valibot";
import { parseDate } from "../wiki/dates";
import type { ItemId } from "../wiki/items";
import type { Claims, StatementValue } from "../wiki/statements";
import type { Api } from "./client";
import { fetchEntities } from "./entities";
import { createMapSchema, ItemIdSchema } from "./schemas";

const SnakSchema = v.object({
  snaktype: v.string(),
  datatype: v.optional(v.string()),
  datavalue: v.optional(v.object({ type: v.string(), value: v.unknown() })),
});

const StatementSchema = v.object({
  mainsnak: SnakSchema,
  rank: v.string(),
  qualifiers: createMapSchema(v.array(SnakSchema)),
  references: v.optional(v.array(v.object({ snaks: createMapSchema(v.array(SnakSchema)) }))),
});
const StatementGroupsSchema = createMapSchema(v.array(StatementSchema));

const ItemValueSchema = v.object({ id: ItemIdSchema });
const NumericItemValueSchema = v.object({ "entity-type": v.literal("item"), "numeric-id": v.number() });
const TimeSchema = v.object({ time: v.string(), precision: v.number(), calendarmodel: v.string() });
const QuantitySchema = v.object({ amount: v.pipe(v.string(), v.decimal()), unit: v.string() });
const MonolingualTextSchema = v.object({ text: v.string(), language: v.string() });
const CoordinatesSchema = v.object({
  latitude: v.number(),
  longitude: v.number(),
  globe: v.nullish(v.string()),
});

const EARTH = "Q2";

function parseSnak({ snaktype, datatype, datavalue }: v.InferOutput<typeof SnakSchema>): StatementValue {
  if (snaktype === "somevalue") return { type: "unknown" };
  if (snaktype === "novalue") return { type: "none" };
  const value = datavalue?.value;
  if (typeof value === "string") return { type: "text", text: value, datatype };
  // An item value may lack either `id` or `numeric-id`.
  if (v.is(ItemValueSchema, value)) return { type: "item", id: value.id };
  if (v.is(NumericItemValueSchema, value)) return { type: "item", id: `Q${value["numeric-id"]}` };
  if (v.is(MonolingualTextSchema, value)) return { type: "text", ...value };
  if (v.is(CoordinatesSchema, value)) {
    const { latitude, longitude } = value;
    const globe = /Q\d+$/.exec(value.globe ?? "")?.[0] as ItemId | undefined;
    return { type: "coordinates", latitude, longitude, ...(globe && globe !== EARTH && { globe }) };
  }
  if (v.is(QuantitySchema, value)) {
    return { type: "quantity", amount: Number(value.amount), unit: /Q\d+$/.exec(value.unit)?.[0] as ItemId };
  }
  const date = v.is(TimeSchema, value) && parseDate(value);
  return date ? { type: "date", date } : { type: "unsupported" };
}

function parseSnakGroups(groups: Record<string, v.InferOutput<typeof SnakSchema>[]>) {
  return Object.fromEntries(Object.entries(groups).map(([id, snaks]) => [id, snaks.map(parseSnak)]));
}

function parseClaims(
  groups: Record<string, v.InferOutput<typeof StatementSchema>[]>,
  includesIdentifiers = false,
): Claims {
  const claims: Claims = {};
  for (const [property, rawStatements] of Object.entries(groups)) {
    const statements = rawStatements
      .filter(
        ({ rank, mainsnak }) =>
          rank !== "deprecated" && (includesIdentifiers || mainsnak.datatype !== "external-id"),
      )
      .map(({ mainsnak, rank, qualifiers, references }) => ({
        value: parseSnak(mainsnak),
        isPreferred: rank === "preferred",
        qualifiers: parseSnakGroups(qualifiers),
        ...(references?.length && { references: references.map(({ snaks }) => parseSnakGroups(snaks)) }),
      }));
    if (statements.length > 0) claims[property] = statements;
  }
  return claims;
}

/** Parses the `claims` field of an entity in Wikibase's JSON format. */
export const ClaimsSchema = v.pipe(StatementGroupsSchema, v.transform(parseClaims));

/** Like `ClaimsSchema`, but keeps external identifiers. */
export const ClaimsWithIdentifiersSchema = v.pipe(
  StatementGroupsSchema,
  v.transform((groups) => parseClaims(groups, true)),
);

const ClaimsResponse = v.object({ claims: StatementGroupsSchema });

/** Fetches all claims of `item`, which can take hundreds of kilobytes. Empty for a deleted item. */
export async function fetchClaims(api: Api, item: ItemId): Promise<Claims> {
  const entities = await fetchEntities(api, [item], { props: "claims" }, ClaimsResponse);
  return parseClaims(entities.get(item)?.claims ?? {});
}

/** Fetches only the claims for `property`. The request fails for a deleted or merged item. */
export async function fetchPropertyClaims(api: Api, item: ItemId, property: string): Promise<Claims> {
  const params = { action: "wbgetclaims", entity: item, property };
  return parseClaims((await api.read("wikidata", params, ClaimsResponse)).claims);
}
