import type { EntryStorage } from "../settings/entries";

export function parseEntry(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    // Return the raw text, so that validation reports the entry as damaged.
    return text;
  }
}

/** The entries of `localStorage` whose keys start with `prefix`. */
export function createGadgetStorage(prefix: string): EntryStorage {
  return {
    read: async () =>
      Object.fromEntries(
        Object.keys(localStorage)
          .filter((key) => key.startsWith(prefix))
          .map((key) => [key.slice(prefix.length), parseEntry(localStorage.getItem(key) ?? "")]),
      ),
    async write(patch) {
      for (const [key, value] of Object.entries(patch)) {
        if (value === null) localStorage.removeItem(prefix + key);
        else localStorage.setItem(prefix + key, JSON.stringify(value));
      }
    },
    watch(listener) {
      addEventListener("storage", ({ key, newValue }) => {
        if (key === null) listener();
        else if (key.startsWith(prefix))
          listener({ [key.slice(prefix.length)]: parseEntry(newValue ?? "null") });
      });
      addEventListener("pageshow", () => listener());
    },
  };
}
