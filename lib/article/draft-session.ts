import { type ItemId, isItemId } from "../wiki/items";
import { buildIndexUrl } from "../wiki/urls";

const DRAFT_PARAMETER = "mistok-draft";
const STORAGE_KEY_PREFIX = "mistok-draft-item:";

/**
 * The URL contains only `item`, not the draft's text, so an external link cannot inject text into the editor.
 * `action=submit` opens the wikitext editor regardless of the user's preference, and saves nothing on GET.
 */
export function buildDraftUrl(home: string, title: string, item: ItemId): string {
  return buildIndexUrl(home, { title, action: "submit", [DRAFT_PARAMETER]: item });
}

/** Parses the item id that `buildDraftUrl` put into the query string `search`. */
export function parseDraftItemParameter(search: string): ItemId | undefined {
  const id = new URLSearchParams(search).get(DRAFT_PARAMETER) ?? "";
  return isItemId(id) ? id : undefined;
}

/** Stores `item` for this tab, across previews and the save. If storage fails, `title` is matched again. */
export function storeDraftItem(title: string, item: ItemId): void {
  try {
    sessionStorage.setItem(STORAGE_KEY_PREFIX + title, item);
  } catch {}
}

export function loadDraftItem(title: string): ItemId | undefined {
  try {
    const id = sessionStorage.getItem(STORAGE_KEY_PREFIX + title) ?? "";
    return isItemId(id) ? id : undefined;
  } catch {
    return undefined;
  }
}
