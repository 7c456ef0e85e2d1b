import type { Api } from "../../api/client";
import { fetchItems } from "../../api/entities";
import { normalizeTerm } from "../../edits/item-addition";
import type { ItemId } from "../../wiki/items";
import { toLanguageCode } from "../../wiki/languages";

export interface LabelAddition {
  item: ItemId;
  label: string;
}

/**
 * Version 1 commands. The format has no escapes: a value extends to the last quote of its tab-separated field,
 * and `|` is a separator only in input without tabs. `normalizeTerm` removes tabs and line breaks.
 */
export function formatQuickStatements(additions: readonly LabelAddition[], edition: string): string {
  return additions
    .map(({ item, label }) => `${item}\tL${toLanguageCode(edition)}\t"${normalizeTerm(label)}"\n`)
    .join("");
}

/**
 * QuickStatements replaces an existing label, so this reads the items again, bypassing the cache, and omits
 * those that have since been labelled, merged or deleted.
 */
export async function exportQuickStatements(
  api: Api,
  additions: readonly LabelAddition[],
): Promise<{ commands: string; omittedCount: number }> {
  const ids = additions.map(({ item }) => item);
  const items = await fetchItems(api.with({ bypassCache: true }), ids, {
    languages: [api.home],
    props: ["labels"],
  });
  const remainingAdditions = additions.filter(({ item: id }) => {
    const item = items.get(id);
    return item?.id === id && !item.labels[api.home];
  });
  return {
    commands: formatQuickStatements(remainingAdditions, api.home),
    omittedCount: additions.length - remainingAdditions.length,
  };
}
