import { evictCheckpoints } from "../api/cache/checkpoint-eviction";
import { createQueryClient } from "../api/cache/response-cache";
import { clearStoredResponses, createResponseStore } from "../api/cache/response-store";
import { createApi } from "../api/client";
import { createScheduler } from "../api/scheduler";
import { createSharedRateLimitState } from "../api/shared-rate-limit";
import type { PreferenceStore } from "../settings/preferences";

/** Creates the page's API client, with a rate limit shared between tabs and a persistent cache. */
export function createServices(home: string, account: string, preferences: PreferenceStore) {
  let clearedAt = preferences.get().settings.cacheClearedAt;
  const queryClient = createQueryClient();
  const store = createResponseStore({ account, clearedAt });
  evictCheckpoints({ account, clearedAt });
  const scheduler = createScheduler({ sharedState: createSharedRateLimitState() });

  /** Rejects if the stored responses could not be deleted. */
  async function clearCache(): Promise<void> {
    try {
      await clearStoredResponses();
    } finally {
      // Storage first: until it is empty, reads copy its entries back into memory.
      queryClient.removeQueries({ type: "inactive", fetchStatus: "idle" });
    }
  }

  preferences.subscribe(() => {
    if (preferences.get().settings.cacheClearedAt === clearedAt) return;
    clearedAt = preferences.get().settings.cacheClearedAt;
    // The tab that changed `cacheClearedAt` reports the outcome.
    clearCache().catch(() => {});
  });
  // A page pass may still be running when the user switches Mistok off.
  const fetchIfEnabled: typeof fetch = (...request) =>
    preferences.get().settings.enabled ? fetch(...request) : Promise.reject(new Error("Mistok is off"));
  const api = createApi({
    home,
    homeOrigin: location.origin,
    fetch: fetchIfEnabled,
    scheduler,
    queryClient,
    store,
  });
  return { api, clearCache };
}
