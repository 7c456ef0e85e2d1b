import type { Api } from "../api/client";
import { fetchItems } from "../api/entities";
import { fetchTitleStatus } from "../api/pages";
import type { ItemId } from "../wiki/items";

/** A reason to reconsider creating an article under a title. */
export type Warning =
  | { kind: "exists" }
  | { kind: "has-article"; title: string }
  | { kind: "protected"; level: string; expiry: string }
  | { kind: "deleted"; timestamp: string; comment: string };

/** Bypasses the cache, so that a recently created article is detected. */
export async function fetchWarnings(api: Api, title: string, item?: ItemId): Promise<Warning[]> {
  const uncachedApi = api.with({ bypassCache: true });
  const [{ exists, createProtection, lastDeletion }, items] = await Promise.all([
    fetchTitleStatus(uncachedApi, api.home, title),
    fetchItems(uncachedApi, item ? [item] : [], {
      languages: [api.home],
      wikis: [api.home],
      props: ["sitelinks"],
    }),
  ]);
  if (exists) return [{ kind: "exists" }];

  const warnings: Warning[] = [];
  const article = item && items.get(item)?.articles[api.home];
  if (article && article !== title) warnings.push({ kind: "has-article", title: article });
  if (createProtection) warnings.push({ kind: "protected", ...createProtection });
  if (lastDeletion) warnings.push({ kind: "deleted", ...lastDeletion });
  return warnings;
}
