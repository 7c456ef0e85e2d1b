import { RESPONSE_TTL_MS } from "./response-cache";

/** Epoch milliseconds of the latest write to the response store, by any page. */
const MARKER_KEY = "mistok-cache-written";

/**
 * Tells without a read of IndexedDB, which takes tens of milliseconds to open, that a response is not stored: no
 * other page has stored one within `RESPONSE_TTL_MS`. If `localStorage` fails, every response may be stored.
 */
export function createWriteMarker() {
  const ownKeys = new Set<string>();
  let ownMarker: string | undefined;
  let otherWriteTime = 0;

  function readOtherWrites() {
    try {
      const marker = localStorage.getItem(MARKER_KEY);
      if (marker !== null && marker !== ownMarker) otherWriteTime = Number(marker);
    } catch {
      otherWriteTime = Date.now();
    }
  }

  return {
    canBeStored(key: string): boolean {
      readOtherWrites();
      return ownKeys.has(key) || !(Date.now() - otherWriteTime > RESPONSE_TTL_MS);
    },
    recordWrite(key: string): void {
      readOtherWrites();
      ownKeys.add(key);
      try {
        const marker = String(Date.now());
        localStorage.setItem(MARKER_KEY, marker);
        ownMarker = marker;
      } catch {}
    },
  };
}
