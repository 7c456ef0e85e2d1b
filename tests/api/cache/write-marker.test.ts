import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { RESPONSE_TTL_MS } from "../../../lib/api/cache/response-cache";
import { createWriteMarker } from "../../../lib/api/cache/write-marker";

beforeEach(() => {
  const entries = new Map();
  vi.stubGlobal("localStorage", {
    getItem: (key) => entries.get(key) ?? null,
    setItem: (key, value) => entries.set(key, value),
  });
  vi.useFakeTimers();
});
afterEach(() => {
  vi.unstubAllGlobals();
  vi.useRealTimers();
});

test("a page that is the only writer reads only its own keys", () => {
  const marker = createWriteMarker();
  expect(marker.canBeStored("a")).toBe(false);
  marker.recordWrite("a");
  expect(["a", "b"].map(marker.canBeStored)).toEqual([true, false]);
});

test("another page's write counts until it expires, also after this page has replaced the marker", () => {
  const [marker, otherMarker] = [createWriteMarker(), createWriteMarker()];
  otherMarker.recordWrite("a");
  vi.advanceTimersByTime(1);
  marker.recordWrite("b");
  expect(marker.canBeStored("a")).toBe(true);
  vi.advanceTimersByTime(RESPONSE_TTL_MS);
  expect(marker.canBeStored("a")).toBe(false);
});

test("without `localStorage`, every key is read", () => {
  vi.stubGlobal("localStorage", undefined);
  expect(createWriteMarker().canBeStored("a")).toBe(true);
});
