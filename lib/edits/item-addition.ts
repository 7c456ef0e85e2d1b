import type { Api } from "../api/client";
import { fetchItemRevision, type ItemField, saveItemEdit } from "../api/item-edits";
import type { ItemId } from "../wiki/items";
import { createApiError, isOutcomeUnknown } from "./api-errors";

export const MAX_TERM_LENGTH = 250;

/** A label, alias or sitelink to add in the home language. For a sitelink, `value` is the article title. */
export interface ItemAddition {
  item: ItemId;
  kind: ItemField;
  value: string;
  /** The named account that must make the edit. */
  user: string;
  summary?: string;
}

export interface ItemEditResult {
  /** The target item if `ItemAddition.item` was merged. */
  item: ItemId;
  /** False if the item was already in the requested state, so that nothing was written. */
  isChanged: boolean;
}

/** Normalizes `text` as Wikidata does when it stores a term. */
export function normalizeTerm(text: string): string {
  return text
    .normalize("NFC")
    .replace(/[\u00ad\u200b\u200e\u200f\ufeff]/g, "")
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim();
}

/** The item's latest revision, and its values of one kind in the home language. */
async function fetchFieldState(api: Api, { item, kind }: ItemAddition) {
  const revision = await fetchItemRevision(api, item);
  if (!revision) throw createApiError("no-such-entity", "wikidata");
  return { ...revision, values: revision.values[kind] };
}

async function setPresence(
  api: Api,
  rawAddition: ItemAddition,
  shouldBePresent: boolean,
): Promise<ItemEditResult> {
  const addition = { ...rawAddition, value: normalizeTerm(rawAddition.value) };
  const { kind, value, user, summary = "Mistok" } = addition;
  // The API treats an empty `value` as a deletion.
  if (!value || (kind !== "sitelink" && [...value].length > MAX_TERM_LENGTH))
    throw createApiError("term-length", "wikidata");
  const { id, revisionId, values } = await fetchFieldState(api, addition);
  if (values.includes(value) === shouldBePresent) return { item: id, isChanged: false };
  if (shouldBePresent && kind !== "alias" && values.length > 0)
    throw createApiError(`${kind}-exists`, "wikidata", { current: values[0] });
  const operation = shouldBePresent ? "add" : "remove";
  try {
    await saveItemEdit(api, {
      item: id,
      baseRevisionId: revisionId,
      field: kind,
      operation,
      value,
      summary,
      user,
    });
  } catch (error) {
    const latestState = isOutcomeUnknown(error)
      ? await fetchFieldState(api, addition).catch(() => undefined)
      : undefined;
    if (latestState?.values.includes(value) !== shouldBePresent) throw error;
  }
  return { item: id, isChanged: true };
}

/** Never replaces a label or a sitelink. Safe to call again after any failure. */
export function addToItem(api: Api, addition: ItemAddition): Promise<ItemEditResult> {
  return setPresence(api, addition, true);
}

/** Reverts `addToItem`. Does nothing if another user has changed the value since. */
export function removeFromItem(api: Api, addition: ItemAddition): Promise<ItemEditResult> {
  return setPresence(api, addition, false);
}
