import { AccessDeniedError, type Entries, type EntryStorage, isSettingKey } from "../settings/entries";

/** The checkbox fires `change`, and therefore writes, immediately after the gesture. */
export const GRANT_LIFETIME_MS = 5000;

/** The settings that only a user gesture can switch on. */
const GUARDED_KEYS = ["enabled", "sendUnsavedText"];

/** A missing or invalid entry has the default: on for `enabled`, off for `sendUnsavedText`. */
const isOn = (entries: Entries, key = "enabled") =>
  key === "enabled" ? entries[key] !== false : entries[key] === true;
const isPublicKey = (key: string) => key === "version" || isSettingKey(key);

/**
 * The extension's storage with the page's permissions. Each of `GUARDED_KEYS` can be switched on only by one
 * write after `grantSwitchOn(key)`. While `enabled` is false, rejections can be neither read nor written.
 */
export function createGuardedStorage(
  storage: EntryStorage,
): EntryStorage & { grantSwitchOn(key: string): void } {
  const grantExpiryTimes: Record<string, number> = {};
  let queue: Promise<unknown> = Promise.resolve();

  /** Serialises access, so that `settings` cannot become stale before `runTask` has finished. */
  function enqueueTask<Result>(runTask: (settings: Entries) => Result | Promise<Result>): Promise<Result> {
    const result = queue.then(() => storage.read(GUARDED_KEYS)).then(runTask);
    queue = result.catch(() => {});
    return result;
  }

  return {
    watch: (listener) =>
      storage.watch((patch) => enqueueTask((settings) => listener(isOn(settings) ? patch : undefined))),
    read: () =>
      enqueueTask(async () => {
        const entries = await storage.read();
        return Object.fromEntries(
          Object.entries(entries).filter(([key]) => isOn(entries) || isPublicKey(key)),
        );
      }),
    write: (patch) =>
      enqueueTask((settings) => {
        const switchedOnKeys = GUARDED_KEYS.filter(
          (key) => key in patch && isOn(patch, key) && !isOn(settings, key),
        );
        const canWriteRejections = isOn(settings) || switchedOnKeys.includes("enabled");
        if (!canWriteRejections && !Object.keys(patch).every(isPublicKey)) throw new AccessDeniedError();
        for (const key of switchedOnKeys) {
          if (Date.now() >= (grantExpiryTimes[key] ?? 0)) throw new AccessDeniedError();
          grantExpiryTimes[key] = 0;
        }
        return storage.write(patch);
      }),
    grantSwitchOn(key) {
      // The gesture that switches `key` off must not allow a script to switch it on again.
      enqueueTask((settings) => {
        grantExpiryTimes[key] = isOn(settings, key) ? 0 : Date.now() + GRANT_LIFETIME_MS;
      });
    },
  };
}
