import { afterEach, expect, test, vi } from "vitest";
import { createGuardedStorage, GRANT_LIFETIME_MS } from "../../lib/platform/guarded-storage";
import { AccessDeniedError } from "../../lib/settings/entries";
import { openPreferences } from "../../lib/settings/preference-store";
import { createMemoryStorage } from "../../scripts/sandbox/memory-storage";
import version1 from "./stored/version-1.json";

const REJECTION_KEY = 'rejection:["match","Сіра вежа","Q42"]';

function createFixture(isEnabled: boolean) {
  const storage = createMemoryStorage({ ...version1, enabled: isEnabled });
  return { entries: storage.entries, guardedStorage: createGuardedStorage(storage) };
}

afterEach(() => vi.useRealTimers());

test("rejections are readable only while `enabled` is true", async () => {
  const { guardedStorage } = createFixture(true);
  expect(await guardedStorage.read()).toEqual({ ...version1, enabled: true });
  await guardedStorage.write({ enabled: false });
  expect(await guardedStorage.read()).toMatchObject({ enabled: false, hoverDelay: 700 });
  expect(JSON.stringify(await guardedStorage.read())).not.toContain("rejection:");
});

test.each([{ enabled: true }, { enabled: null }, { card: true, enabled: true }, { [REJECTION_KEY]: null }])(
  "while `enabled` is false, %j is denied",
  async (patch) => {
    const { guardedStorage, entries } = createFixture(false);
    await expect(guardedStorage.write(patch)).rejects.toThrow(AccessDeniedError);
    expect(entries).toEqual(version1);
  },
);

test("while `enabled` is false, other settings can be changed", async () => {
  const { guardedStorage, entries } = createFixture(false);
  await guardedStorage.write({ version: 1, languages: ["es"] });
  expect(entries.languages).toEqual(["es"]);
});

test("a grant allows one write of `enabled: true`", async () => {
  const { guardedStorage, entries } = createFixture(false);
  guardedStorage.grantSwitchOn("enabled");
  await guardedStorage.write({ enabled: true });
  expect(entries.enabled).toBe(true);
  await guardedStorage.write({ enabled: false });
  await expect(guardedStorage.write({ enabled: true })).rejects.toThrow(AccessDeniedError);
});

test("a grant expires", async () => {
  const { guardedStorage } = createFixture(false);
  guardedStorage.grantSwitchOn("enabled");
  await guardedStorage.read();
  vi.useFakeTimers({ now: Date.now() + GRANT_LIFETIME_MS });
  await expect(guardedStorage.write({ enabled: true })).rejects.toThrow(AccessDeniedError);
});

test("the gesture that sets `enabled: false` leaves no grant, even for a concurrent write", async () => {
  const { guardedStorage, entries } = createFixture(true);
  guardedStorage.grantSwitchOn("enabled");
  await Promise.allSettled([
    guardedStorage.write({ enabled: false }),
    guardedStorage.write({ enabled: true }),
  ]);
  expect(entries.enabled).toBe(false);
});

test("a denied change is reverted", async () => {
  const store = await openPreferences(createFixture(false).guardedStorage);
  await expect(store.change({ set: { enabled: true } })).rejects.toThrow(AccessDeniedError);
  expect(store.get().settings.enabled).toBe(false);
});

test.each([false, true])("with `enabled` %s, `sendUnsavedText` needs its own grant", async (isEnabled) => {
  const { guardedStorage, entries } = createFixture(isEnabled);
  guardedStorage.grantSwitchOn("enabled");
  for (const patch of [{ sendUnsavedText: true }, { enabled: true, sendUnsavedText: true }]) {
    await expect(guardedStorage.write(patch)).rejects.toThrow(AccessDeniedError);
  }
  guardedStorage.grantSwitchOn("sendUnsavedText");
  await guardedStorage.write({ sendUnsavedText: true });
  expect(entries).toMatchObject({ enabled: isEnabled, sendUnsavedText: true });
  await guardedStorage.write({ sendUnsavedText: false });
  await expect(guardedStorage.write({ sendUnsavedText: true })).rejects.toThrow(AccessDeniedError);
});

test.each([false, true])(
  "with `enabled` %s, a change event includes its patch only if `enabled` is true",
  async (isEnabled) => {
    const storage = createMemoryStorage({ enabled: isEnabled });
    const listener = vi.fn();
    createGuardedStorage(storage).watch(listener);
    const patch = { [REJECTION_KEY]: version1[REJECTION_KEY] };
    await storage.write(patch);
    await expect.poll(() => listener.mock.calls).toEqual([[isEnabled ? patch : undefined]]);
  },
);
