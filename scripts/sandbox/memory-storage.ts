import type { Entries, EntryStorage } from "../../lib/settings/entries";

/** In-memory storage that several stores can share, to simulate the tabs of one browser. */
export function createMemoryStorage(initialEntries: Entries = {}): EntryStorage & { entries: Entries } {
  const entries = structuredClone(initialEntries);
  const listeners: ((patch: Entries) => void)[] = [];
  return {
    entries,
    read: async () => structuredClone(entries),
    async write(patch) {
      for (const [key, value] of Object.entries(structuredClone(patch))) {
        if (value === null) delete entries[key];
        else entries[key] = value;
      }
      for (const listener of listeners) listener(structuredClone(patch));
    },
    watch: (listener) => void listeners.push(listener),
  };
}
