import type { PreferenceStore } from "../settings/preferences";

export type CacheClearOutcome = "cleared" | "scheduled" | "failed";

/**
 * Sets `cacheClearedAt`, which makes the wiki's tabs clear the cache. Only `clearCache` can confirm the
 * deletion.
 */
export async function requestCacheClear(
  store: PreferenceStore,
  clearCache?: () => Promise<void>,
): Promise<CacheClearOutcome> {
  const [settingResult, deletionResult] = await Promise.allSettled([
    store.change({ set: { cacheClearedAt: Date.now() } }),
    clearCache?.(),
  ]);
  if (clearCache) return deletionResult.status === "fulfilled" ? "cleared" : "failed";
  return settingResult.status === "fulfilled" ? "scheduled" : "failed";
}
