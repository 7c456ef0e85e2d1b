import { fetchItems } from "../../lib/api/entities";
import type { ItemId } from "../../lib/wiki/items";
import { useMistok, usePreferences } from "../context/app-context";
import { useAsyncData } from "../context/use-async-data";

/** Returns the user's languages, with English as the last fallback. */
export function useLanguages(): string[] {
  return [...new Set([...usePreferences().settings.languages, "en"])];
}

export function useItems(ids: ItemId[]) {
  const languages = [useMistok().api.home, ...useLanguages()];
  return useAsyncData({
    key: [ids, languages],
    loadData: (api) => fetchItems(api.with({ priority: "interactive" }), ids, { languages }),
    isEnabled: ids.length > 0,
  });
}
