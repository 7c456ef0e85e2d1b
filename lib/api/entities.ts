import * as v from "valibot";
import { type Item, type ItemId, isItemId } from "../wiki/items";
import { getSiteLanguage, toEditionCode, toLanguageCode, toSiteId } from "../wiki/languages";
import type { Api, Params } from "./client";
import { splitIntoBatches } from "./query";
import { createMapSchema, EditionCodeSchema, ItemIdSchema, TermSchema } from "./schemas";

export const ItemSchema = v.object({
  id: v.optional(ItemIdSchema),
  missing: v.optional(v.unknown()),
  labels: createMapSchema(TermSchema),
  descriptions: createMapSchema(TermSchema),
  aliases: createMapSchema(v.array(TermSchema)),
  sitelinks: createMapSchema(v.object({ title: v.string() })),
});

const PropertySchema = v.object({ labels: createMapSchema(TermSchema) });

/** Converts each term, and re-keys it from its language code to the edition code. */
function mapTerms<From, To>(
  terms: Record<string, From>,
  convertTerm: (term: From) => To,
): Record<string, To> {
  return Object.fromEntries(
    Object.entries(terms).map(([code, term]) => [toEditionCode(code), convertTerm(term)]),
  );
}

/** Returns `undefined` for a missing entity. */
export function parseItem(entity: v.InferOutput<typeof ItemSchema>): Item | undefined {
  if (!entity.id || entity.missing !== undefined) return undefined;
  const articles: Item["articles"] = {};
  for (const [site, { title }] of Object.entries(entity.sitelinks)) {
    const language = getSiteLanguage(site);
    if (language) articles[language] = title;
  }
  return {
    id: entity.id,
    labels: mapTerms(entity.labels, (term) => term.value),
    descriptions: mapTerms(entity.descriptions, (term) => term.value),
    aliases: mapTerms(entity.aliases, (terms) => terms.map((term) => term.value)),
    articles,
  };
}

/** Requested id → entity, from `wbgetentities` with one request per 50 distinct `ids`. */
export async function fetchEntities<Schema extends v.GenericSchema>(
  api: Api,
  ids: readonly string[],
  params: Params,
  entitySchema: Schema,
): Promise<Map<string, v.InferOutput<Schema>>> {
  const responseSchema = v.object({ entities: v.record(v.string(), entitySchema) });
  const responses = await Promise.all(
    splitIntoBatches([...new Set(ids)]).map((batch) =>
      api.read("wikidata", { action: "wbgetentities", ...params, ids: batch }, responseSchema),
    ),
  );
  return new Map(responses.flatMap(({ entities }) => Object.entries<v.InferOutput<Schema>>(entities)));
}

export interface ItemParts {
  /** Languages of the terms; `mul` is always added. */
  languages: string[];
  /** Editions of the sitelinks. Default: all. */
  wikis?: string[];
  props?: ("labels" | "descriptions" | "aliases" | "sitelinks")[];
}

/** Requested id → item without claims. Deleted items are omitted. */
export async function fetchItems(
  api: Api,
  ids: readonly ItemId[],
  parts: ItemParts,
): Promise<Map<ItemId, Item>> {
  const params = {
    props: parts.props ?? ["labels", "descriptions", "aliases", "sitelinks"],
    languages: [...new Set([...parts.languages.map(toLanguageCode), "mul"])],
    sitefilter: parts.wikis?.map(toSiteId),
  };
  // One malformed id would fail its whole batch.
  const entities = await fetchEntities(api, ids.filter(isItemId), params, ItemSchema);
  const items = new Map<ItemId, Item>();
  for (const [requestedId, entity] of entities) {
    const item = parseItem(entity);
    if (item && isItemId(requestedId)) items.set(requestedId, item);
  }
  return items;
}

/** Property id → edition code → label. */
export async function fetchPropertyLabels(
  api: Api,
  ids: readonly string[],
  languages: string[],
): Promise<Map<string, Record<string, string>>> {
  const params = { props: "labels", languages: languages.map(toLanguageCode) };
  const entities = await fetchEntities(api, ids, params, PropertySchema);
  return new Map([...entities].map(([id, { labels }]) => [id, mapTerms(labels, (term) => term.value)]));
}

const ItemStatementSchema = v.object({
  rank: v.optional(v.string()),
  mainsnak: v.object({ datavalue: v.object({ value: v.object({ id: ItemIdSchema }) }) }),
});
const ItemValuesSchema = v.object({
  claims: createMapSchema(v.array(v.fallback(v.optional(ItemStatementSchema), undefined))),
});

/** Requested id → property id → the items that its statements have as values, except deprecated ones. */
export async function fetchItemValues(
  api: Api,
  ids: readonly ItemId[],
): Promise<Map<string, Record<string, ItemId[]>>> {
  const entities = await fetchEntities(api, ids, { props: "claims" }, ItemValuesSchema);
  const getValues = (statements: (v.InferOutput<typeof ItemStatementSchema> | undefined)[]) =>
    statements.flatMap((statement) =>
      statement && statement.rank !== "deprecated" ? statement.mainsnak.datavalue.value.id : [],
    );
  return new Map(
    Array.from(entities, ([id, { claims }]) => [
      id,
      Object.fromEntries(Object.entries(claims).map(([property, group]) => [property, getValues(group)])),
    ]),
  );
}

const ItemHitSchema = v.object({
  id: ItemIdSchema,
  label: v.optional(v.string()),
  description: v.optional(v.string()),
  match: v.object({ type: v.string(), language: v.optional(EditionCodeSchema), text: v.string() }),
});
export type ItemHit = v.InferOutput<typeof ItemHitSchema>;

const ItemSearchResponse = v.object({ search: v.array(ItemHitSchema) });

/** Items with a label or alias that starts with `text`. */
export async function searchItems(api: Api, text: string, edition: string, limit = 7): Promise<ItemHit[]> {
  const language = toLanguageCode(edition);
  const params = { action: "wbsearchentities", search: text, language, uselang: language, limit };
  return (await api.read("wikidata", params, ItemSearchResponse)).search;
}
