import * as v from "valibot";
import type { ItemId } from "../wiki/items";
import { toLanguageCode, toSiteId } from "../wiki/languages";
import type { Api, Params } from "./client";
import { fetchEntities } from "./entities";
import { createMapSchema, ItemIdSchema, TermSchema } from "./schemas";

export type ItemField = "label" | "alias" | "sitelink";

export interface ItemRevision {
  /** For a merged item, the id of the redirect target. */
  id: ItemId;
  revisionId: number;
  /** The values in the home edition. There is at most one label and one sitelink. */
  values: Record<ItemField, string[]>;
}

const ItemRevisionSchema = v.object({
  id: v.optional(ItemIdSchema),
  lastrevid: v.optional(v.number()),
  labels: createMapSchema(TermSchema),
  aliases: createMapSchema(v.array(TermSchema)),
  sitelinks: createMapSchema(v.object({ title: v.string() })),
});
const WriteResponse = v.object({ success: v.literal(1) });

/** The latest revision of `item`, bypassing the cache. Undefined for a deleted item. */
export async function fetchItemRevision(api: Api, item: ItemId): Promise<ItemRevision | undefined> {
  const siteId = toSiteId(api.home);
  const language = toLanguageCode(api.home);
  const params = {
    props: ["info", "labels", "aliases", "sitelinks"],
    languages: language,
    sitefilter: siteId,
  };
  const entities = await fetchEntities(api.with({ bypassCache: true }), [item], params, ItemRevisionSchema);
  const entity = entities.get(item);
  if (!entity?.id || entity.lastrevid === undefined) return undefined;
  const labels: Record<string, { value: string }> = entity.labels;
  const aliases: Record<string, { value: string }[]> = entity.aliases;
  const sitelinks: Record<string, { title: string }> = entity.sitelinks;
  const values = {
    label: labels[language] ? [labels[language].value] : [],
    alias: aliases[language]?.map((alias) => alias.value) ?? [],
    sitelink: sitelinks[siteId] ? [sitelinks[siteId].title] : [],
  };
  return { id: entity.id, revisionId: entity.lastrevid, values };
}

export interface ItemEdit {
  item: ItemId;
  /** A value that another user sets after this revision causes an edit conflict and is not overwritten. */
  baseRevisionId: number;
  field: ItemField;
  /** For a label or a sitelink, "add" replaces the current value and "remove" deletes it whatever it is. */
  operation: "add" | "remove";
  value: string;
  summary: string;
  /** The account that must make the edit. */
  user: string;
}

function buildFieldParams(edition: string, { field, operation, value }: ItemEdit): Params {
  const language = toLanguageCode(edition);
  if (field === "alias") return { action: "wbsetaliases", language, [operation]: [value] };
  const newValue = operation === "add" ? value : "";
  if (field === "label") return { action: "wbsetlabel", language, value: newValue };
  return { action: "wbsetsitelink", linksite: toSiteId(edition), linktitle: newValue };
}

/** Changes one label, alias or sitelink in the home edition. */
export async function saveItemEdit(api: Api, edit: ItemEdit): Promise<void> {
  const { item, baseRevisionId, summary, user } = edit;
  const params = { ...buildFieldParams(api.home, edit), id: item, baserevid: baseRevisionId, summary };
  await api.write("wikidata", { ...params, assertuser: user }, WriteResponse);
}
