import * as v from "valibot";
import type { Item, ItemId } from "../wiki/items";
import { toSiteId } from "../wiki/languages";
import type { Claims } from "../wiki/statements";
import type { Api } from "./client";
import { ItemSchema, parseItem } from "./entities";
import { ClaimsWithIdentifiersSchema } from "./statements";

/** An item with its labels in all languages, its home sitelink and its claims, external identifiers included. */
export interface ItemRecord {
  item: Item;
  claims: Claims;
}

const RecordsResponse = v.object({
  entities: v.record(
    v.string(),
    v.object({ ...ItemSchema.entries, claims: v.optional(ClaimsWithIdentifiersSchema, {}) }),
  ),
});

/**
 * Fetches at most 50 items in one request, by id or by the titles of their home articles. The keys are the
 * requested ids, if any. Deleted items and articles without an item are omitted.
 */
export async function fetchItemRecords(
  api: Api,
  selector: { ids: ItemId[] } | { titles: string[] },
): Promise<Map<ItemId, ItemRecord>> {
  const siteId = toSiteId(api.home);
  const params = {
    action: "wbgetentities",
    ...selector,
    sites: "titles" in selector ? siteId : undefined,
    props: ["labels", "sitelinks", "claims"],
    sitefilter: siteId,
  };
  const { entities } = await api.read("wikidata", params, RecordsResponse);
  return new Map(
    Object.entries(entities).flatMap(([id, entity]) => {
      const item = parseItem(entity);
      return item ? [[id as ItemId, { item, claims: entity.claims }]] : [];
    }),
  );
}
