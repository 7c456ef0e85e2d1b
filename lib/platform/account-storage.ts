import * as v from "valibot";
import type { Api } from "../api/client";
import { type Entries, type EntryStorage, FORMAT_VERSION, isValidEntry } from "../settings/entries";
import { DEFAULT_SETTINGS } from "../settings/preferences";
import {
  OPTION_PREFIX,
  PENDING_KEY,
  readLocalValue,
  readSettingText,
  SAVED_AT_KEY,
  type UserOptions,
} from "./gadget-options";
import { createGadgetStorage, parseEntry } from "./gadget-storage";

/** The cache belongs to one browser, so `cacheClearedAt` stays local, like the rejections. */
const ACCOUNT_KEYS = ["version", ...Object.keys(DEFAULT_SETTINGS).filter((key) => key !== "cacheClearedAt")];

/** The API reports an option that it did not save only as a warning. */
const OptionsResponse = v.object({
  options: v.literal("success"),
  warnings: v.optional(v.object({ options: v.optional(v.never()) })),
});

interface AccountStorageOptions {
  api: Api;
  user: string;
  options: UserOptions;
  storagePrefix: string;
}

/**
 * The gadget's storage for a named account: one user option per setting, a copy of them in `localStorage`, and
 * all other entries only there. Opening it uploads the settings that only this browser has.
 */
export function openAccountStorage({
  api,
  user,
  options,
  storagePrefix,
}: AccountStorageOptions): EntryStorage {
  const localEntries = createGadgetStorage(storagePrefix);
  const listeners: (() => void)[] = [];
  let uploadQueue: Promise<unknown> = Promise.resolve();
  let hasUploadFailed = false;

  const readText = (key: string) => readSettingText(options, storagePrefix, key);

  function readSettings(): Entries {
    return Object.fromEntries(
      ACCOUNT_KEYS.flatMap((key) => {
        const text = readText(key);
        return text === null ? [] : [[key, parseEntry(text)]];
      }),
    );
  }

  function readPendingKeys(): string[] {
    const keys = parseEntry(readLocalValue(storagePrefix + PENDING_KEY) ?? "[]");
    return Array.isArray(keys) ? ACCOUNT_KEYS.filter((key) => keys.includes(key)) : [];
  }

  /** Sends only `keys`, so that a stale page cannot undo another device's change of a different setting. */
  async function uploadKeys(keys: string[]): Promise<void> {
    const sentTexts = new Map(["version", ...keys, SAVED_AT_KEY].map((key) => [key, readText(key)]));
    // A name without a value deletes the option.
    const change = [...sentTexts].map(
      ([key, text]) => OPTION_PREFIX + key + (text === null ? "" : `=${text}`),
    );
    await api.write(api.home, { action: "options", change, assertuser: user }, OptionsResponse);
    const remainingKeys = readPendingKeys().filter((key) => sentTexts.get(key) !== readText(key));
    await localEntries
      .write({ [PENDING_KEY]: remainingKeys.length > 0 ? remainingKeys : null })
      .catch(() => {});
  }

  /** Writes `patch` to the page, to `localStorage` and to the account. Rejects if both of the latter fail. */
  async function saveSettings(patch: Entries): Promise<void> {
    const keys = [...new Set([...readPendingKeys(), ...Object.keys(patch)])];
    // Never decreases, even if another device's clock is ahead.
    const savedAt = Math.max(Date.now(), (Number(readText(SAVED_AT_KEY)) || 0) + 1);
    const snapshot: Entries = {
      ...readSettings(),
      ...patch,
      version: FORMAT_VERSION,
      [SAVED_AT_KEY]: savedAt,
    };
    for (const [key, value] of Object.entries(snapshot)) {
      options.set(OPTION_PREFIX + key, value === null ? null : JSON.stringify(value));
    }
    const localWrite = localEntries.write({ ...snapshot, [PENDING_KEY]: keys });
    const upload = uploadQueue.then(() => uploadKeys(keys));
    uploadQueue = upload.catch(() => {});
    const [localResult, uploadResult] = await Promise.allSettled([localWrite, upload]);
    if (localResult.status === "rejected" && uploadResult.status === "rejected") throw uploadResult.reason;
    hasUploadFailed = uploadResult.status === "rejected";
  }

  /** Migrates the local settings of 0.1.0, and retries an upload that failed on an earlier page. */
  async function uploadLocalSettings(): Promise<void> {
    const { version = FORMAT_VERSION, ...settings } = readSettings();
    if (version !== FORMAT_VERSION) return;
    const isAccountCopy = readLocalValue(storagePrefix + SAVED_AT_KEY) !== null;
    const unmigratedEntries = Object.entries(settings).filter(
      ([key, value]) =>
        !isAccountCopy && isValidEntry(key, value) && options.get(OPTION_PREFIX + key) === null,
    );
    if (unmigratedEntries.length === 0 && readPendingKeys().length === 0) return;
    await saveSettings(Object.fromEntries(unmigratedEntries));
    for (const listener of listeners) listener();
  }

  // If the upload fails, the settings remain in `localStorage` and the next page retries it.
  uploadLocalSettings().catch(() => {});
  return {
    hasPendingUpload: () => hasUploadFailed,
    async read() {
      // With `localStorage` denied, the account's settings still apply.
      const entries = await localEntries.read().catch(() => ({}));
      return { ...entries, ...readSettings() };
    },
    async write({ version, ...patch }) {
      const entries = Object.entries(patch);
      const accountEntries = entries.filter(([key]) => ACCOUNT_KEYS.includes(key));
      const otherEntries = entries.filter(([key]) => !ACCOUNT_KEYS.includes(key));
      const isVersionReplaced = (readSettings().version ?? version) !== version;
      await Promise.all([
        (accountEntries.length > 0 || isVersionReplaced) && saveSettings(Object.fromEntries(accountEntries)),
        otherEntries.length > 0 && localEntries.write({ ...Object.fromEntries(otherEntries), version }),
      ]);
    },
    watch(listener) {
      listeners.push(listener);
      localEntries.watch(listener);
    },
  };
}
