import { createObservable } from "../base/observable";
import {
  AccessDeniedError,
  type Entries,
  type EntryStorage,
  FORMAT_VERSION,
  getRejectionKey,
  isKnownKey,
  isRejectionKey,
  isValidEntry,
  isValidPatch,
} from "./entries";
import { createPreferenceDecoder } from "./preference-decoder";
import {
  DEFAULT_PREFERENCES,
  type PreferenceChange,
  type PreferenceStore,
  type Preferences,
} from "./preferences";

function findInvalidKeys(entries: Entries, keys = Object.keys(entries)): string[] {
  return keys.filter((key) => key in entries && isKnownKey(key) && !isValidEntry(key, entries[key]));
}

function encodeChange(change: PreferenceChange, invalidKeys: string[]): Entries {
  if ("set" in change) return change.set;
  if ("reject" in change) {
    const { kind, scope, target, label } = change.reject;
    return { [getRejectionKey(change.reject)]: { kind, scope, target, label, at: Date.now() } };
  }
  if ("restore" in change) return { [getRejectionKey(change.restore)]: null };
  return Object.fromEntries(invalidKeys.map((key) => [key, null]));
}

/** A setting, unlike a rejection, can change what `read` returns for other keys. */
function hasOnlyRejections({ version = FORMAT_VERSION, ...patch }: Entries): boolean {
  return version === FORMAT_VERSION && Object.keys(patch).every(isRejectionKey);
}

/** An in-memory copy of `storage`. It calls `onChange` with the keys that may have changed. */
function createStorageMirror(storage: EntryStorage, onChange: (keys: string[]) => void) {
  let entries: Entries | undefined;
  let invalidKeys: string[] = [];
  let pendingReadCount = 0;

  /** Applies a `patch` of rejections in place, and otherwise reads the whole storage again. */
  async function synchronize(patch?: Entries): Promise<void> {
    // The result of a pending read may predate `patch` and would overwrite it.
    if (entries && patch && hasOnlyRejections(patch) && pendingReadCount === 0) {
      for (const [key, value] of Object.entries(patch)) {
        if (value === null) delete entries[key];
        else entries[key] = value;
      }
      invalidKeys = findInvalidKeys(entries, [...new Set([...invalidKeys, ...Object.keys(patch)])]);
      return onChange(Object.keys(patch));
    }
    pendingReadCount++;
    const newEntries = await storage.read().catch(() => undefined);
    pendingReadCount--;
    const keys = Object.keys({ ...entries, ...newEntries });
    entries = newEntries;
    invalidKeys = findInvalidKeys(entries ?? {});
    onChange(keys);
  }

  function getError(): Preferences["storageError"] {
    if (!entries) return "unavailable";
    if (invalidKeys.includes("version")) return "other-version";
    return invalidKeys.length > 0 ? "damaged" : undefined;
  }

  storage.watch(synchronize);
  return {
    synchronize,
    getError,
    getValue: (key: string) => entries?.[key],
    getInvalidKeys: () => invalidKeys,
  };
}

export async function openPreferences(storage: EntryStorage): Promise<PreferenceStore> {
  // Changes that are being written, and those whose write failed, which apply until the page is closed.
  const unsavedEntries: Entries = {};
  const preferences = createObservable(DEFAULT_PREFERENCES);
  const decodeEntries = createPreferenceDecoder();
  const mirror = createStorageMirror(storage, publishChanges);

  function publishChanges(keys: string[]): void {
    const currentPreferences = preferences.get();
    const nextPreferences: Preferences = {
      version: FORMAT_VERSION,
      ...decodeEntries(keys, (key) => (key in unsavedEntries ? unsavedEntries[key] : mirror.getValue(key))),
      storageError: mirror.getError() ?? (storage.hasPendingUpload?.() ? "upload-pending" : undefined),
      areRejectionsHidden: storage.hidesRejectionsWhileOff && mirror.getValue("enabled") === false,
    };
    const fields = Object.keys(nextPreferences) as (keyof Preferences)[];
    if (fields.some((field) => nextPreferences[field] !== currentPreferences[field]))
      preferences.set(nextPreferences);
  }

  /** Keeps the entries that a later change has replaced since `patch` was sent. */
  function removeUnsavedEntries(patch: Entries): void {
    for (const key in patch) if (unsavedEntries[key] === patch[key]) delete unsavedEntries[key];
    publishChanges(Object.keys(patch));
  }

  async function applyChange(change: PreferenceChange): Promise<void> {
    const changedEntries = encodeChange(change, mirror.getInvalidKeys());
    if (!isValidPatch(changedEntries)) throw new Error(`Invalid preference: ${Object.keys(changedEntries)}`);
    Object.assign(unsavedEntries, changedEntries);
    publishChanges(Object.keys(changedEntries));
    if (mirror.getError() === "unavailable") await mirror.synchronize();
    const storageError = mirror.getError();
    if (storageError === "unavailable" || (storageError === "other-version" && !("discard" in change))) {
      throw new Error(`Preferences are not stored: ${storageError}`);
    }
    // Also retries the entries whose write failed earlier.
    const patch = { ...unsavedEntries, version: FORMAT_VERSION };
    try {
      await storage.write(patch);
    } catch (error) {
      if (error instanceof AccessDeniedError) removeUnsavedEntries(patch);
      throw error;
    }
    await mirror.synchronize(patch);
    removeUnsavedEntries(patch);
  }

  await mirror.synchronize();
  return { get: preferences.get, subscribe: preferences.subscribe, change: applyChange };
}
