import { startApplication } from "../../components/app/start-application";
import { createApi } from "../../lib/api/client";
import { createScheduler } from "../../lib/api/scheduler";
import { createSharedRateLimitState } from "../../lib/api/shared-rate-limit";
import { openAccountStorage } from "../../lib/platform/account-storage";
import type { UserOptions } from "../../lib/platform/gadget-options";
import { createGadgetStorage } from "../../lib/platform/gadget-storage";
import type { ActivationEvent } from "../../lib/platform/host";
import type { Application } from "../../lib/platform/loader";
import type { EntryStorage } from "../../lib/settings/entries";
import { openPreferences } from "../../lib/settings/preference-store";

export function runApplication(
  activationKind: ActivationEvent["kind"],
  storagePrefix: string,
  options: UserOptions,
  onSettingsChange: () => void,
): Promise<Application> {
  function openStorage(home: string, user?: string): EntryStorage {
    if (!user) return createGadgetStorage(storagePrefix);
    // Use a separate client: the application's client sends nothing while `enabled` is false, and a write
    // invalidates its cache.
    const scheduler = createScheduler({ sharedState: createSharedRateLimitState() });
    const api = createApi({ home, homeOrigin: location.origin, fetch, scheduler });
    return openAccountStorage({ api, user, options, storagePrefix });
  }

  return startApplication({
    activationKind,
    async openStore({ home, user }) {
      const store = await openPreferences(openStorage(home, user));
      // Deferred, because the loader reads storage and subscribers are notified before the write.
      store.subscribe(() => setTimeout(onSettingsChange));
      return store;
    },
  });
}
