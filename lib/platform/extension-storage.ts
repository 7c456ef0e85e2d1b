import browser from "webextension-polyfill";
import type { EntryStorage } from "../settings/entries";

export const extensionStorage: EntryStorage = {
  read: (keys) => browser.storage.local.get(keys),
  async write(patch) {
    const entries = Object.entries(patch);
    await Promise.all([
      browser.storage.local.remove(entries.filter(([, value]) => value === null).map(([key]) => key)),
      browser.storage.local.set(Object.fromEntries(entries.filter(([, value]) => value !== null))),
    ]);
  },
  watch: (listener) =>
    browser.storage.onChanged.addListener((changes) =>
      listener(
        Object.fromEntries(Object.entries(changes).map(([key, change]) => [key, change.newValue ?? null])),
      ),
    ),
};
