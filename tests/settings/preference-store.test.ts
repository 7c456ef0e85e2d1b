import { expect, test, vi } from "vitest";
import { openPreferences } from "../../lib/settings/preference-store";
import { DEFAULT_PREFERENCES, DEFAULT_SETTINGS } from "../../lib/settings/preferences";
import { createMemoryStorage } from "../../scripts/sandbox/memory-storage";
import version1 from "../platform/stored/version-1.json";

const matchRejection = { kind: "match", scope: "Сіра вежа", target: "Q42", label: "Grauer Turm" } as const;
const sectionRejection = { kind: "section", scope: "Кам'янець", target: "Клімат", label: "Клімат" } as const;
const linkRejection = { kind: "link", scope: "Кам'янець", target: "Мир", label: "Мир" } as const;
const rejectOperation = () => Promise.reject(new Error("refused"));

test("empty storage gives the defaults and is not written to", async () => {
  const storage = createMemoryStorage();
  expect((await openPreferences(storage)).get()).toEqual(DEFAULT_PREFERENCES);
  expect(storage.entries).toEqual({});
});

test("format version 1 loads without loss", async () => {
  const { settings, ...otherFields } = (await openPreferences(createMemoryStorage(version1))).get();
  expect(otherFields).toEqual({ version: 1, rejections: [matchRejection, sectionRejection, linkRejection] });
  const storedSettings = Object.entries(version1).filter(([key]) => !/^(version|rejection:)/.test(key));
  expect(settings).toMatchObject(Object.fromEntries(storedSettings));
});

test("a change applies synchronously, is stored with the version, and can be undone", async () => {
  const storage = createMemoryStorage();
  const store = await openPreferences(storage);
  const { settings } = store.get();
  const writePromise = store.change({ reject: matchRejection });
  expect(store.get().rejections).toEqual([matchRejection]);
  await writePromise;
  expect(store.get().settings).toBe(settings);
  expect((await openPreferences(storage)).get().rejections).toEqual([matchRejection]);
  await store.change({ restore: matchRejection });
  expect(storage.entries).toEqual({ version: 1 });
});

test("a change of settings preserves the identity of `rejections`", async () => {
  const store = await openPreferences(createMemoryStorage(version1));
  const { rejections } = store.get();
  await store.change({ set: { hoverDelay: 300 } });
  expect(store.get().rejections).toBe(rejections);
});

test("concurrent changes from tabs without change events are all stored", async () => {
  const storage = { ...createMemoryStorage(), watch() {} };
  const [firstTab, secondTab] = [await openPreferences(storage), await openPreferences(storage)];
  await Promise.all([
    firstTab.change({ set: { enabled: false } }),
    secondTab.change({ set: { hoverDelay: 900 } }),
    firstTab.change({ reject: matchRejection }),
    secondTab.change({ reject: linkRejection }),
  ]);
  const { settings, rejections } = (await openPreferences(storage)).get();
  expect(settings).toMatchObject({ enabled: false, hoverDelay: 900 });
  expect(rejections).toEqual([matchRejection, linkRejection]);
});

test("another tab's change overrides this tab's earlier change", async () => {
  const storage = createMemoryStorage();
  const [firstTab, secondTab] = [await openPreferences(storage), await openPreferences(storage)];
  await firstTab.change({ set: { card: false } });
  await secondTab.change({ set: { card: true } });
  await vi.waitFor(() => expect(firstTab.get().settings.card).toBe(true));
});

test("invalid entries are reported and kept until discarded; valid entries apply", async () => {
  const invalidEntries = { hoverDelay: "soon", languages: ["en", "../x"], "rejection:x": 5 };
  const storage = createMemoryStorage({ version: 1, enabled: false, laterSetting: 1, ...invalidEntries });
  const store = await openPreferences(storage);
  expect(store.get()).toMatchObject({
    storageError: "damaged",
    settings: { ...DEFAULT_SETTINGS, enabled: false },
  });
  await store.change({ set: { card: false } });
  expect(storage.entries).toMatchObject(invalidEntries);
  await store.change({ discard: "unreadable" });
  expect(storage.entries).toEqual({ version: 1, enabled: false, laterSetting: 1, card: false });
  expect(store.get().storageError).toBeUndefined();
});

test("a newer version's data is not modified, and its `enabled: false` applies", async () => {
  const newerEntries = { version: 2, enabled: false, hoverDelay: { ms: 300 } };
  const storage = createMemoryStorage(newerEntries);
  const store = await openPreferences(storage);
  expect(store.get()).toMatchObject({ storageError: "other-version", settings: { enabled: false } });
  await expect(store.change({ set: { hoverDelay: 500 } })).rejects.toThrow();
  expect(storage.entries).toEqual(newerEntries);
});

test.each([
  ["full", { write: rejectOperation }, undefined],
  ["denied", { read: rejectOperation }, "unavailable"],
])("with storage %s, a change fails but applies to the open page", async (_, fault, storageError) => {
  const storage = { ...createMemoryStorage(), ...fault };
  const store = await openPreferences(storage);
  await expect(store.change({ set: { enabled: false } })).rejects.toThrow();
  expect(store.get()).toMatchObject({ storageError, settings: { enabled: false } });
  expect(storage.entries).toEqual({});
});

test("a change whose write failed is stored with the next one", async () => {
  const storage = createMemoryStorage();
  vi.spyOn(storage, "write").mockImplementationOnce(rejectOperation);
  const store = await openPreferences(storage);
  await expect(store.change({ set: { enabled: false } })).rejects.toThrow();
  await store.change({ set: { hoverDelay: 400 } });
  expect(storage.entries).toEqual({ version: 1, enabled: false, hoverDelay: 400 });
});

test("a stored language code is read as its edition code", async () => {
  const store = await openPreferences(
    createMemoryStorage({ version: 1, languages: ["nb", "en", "no", "yue"] }),
  );
  expect(store.get().settings.languages).toEqual(["no", "en", "zh-yue"]);
});

test("a change of rejections reaches every tab without a storage read, and notifies once", async () => {
  const storage = createMemoryStorage(version1);
  const stores = [await openPreferences(storage), await openPreferences(storage)];
  const readSpy = vi.spyOn(storage, "read");
  const listener = vi.fn();
  for (const store of stores) store.subscribe(listener);
  await stores[0].change({ restore: matchRejection });
  await stores[1].change({ reject: matchRejection });
  for (const store of stores) {
    expect(
      store
        .get()
        .rejections.map(({ target }) => target)
        .toSorted(),
    ).toEqual(["Q42", "Клімат", "Мир"]);
  }
  expect(listener).toHaveBeenCalledTimes(4);
  expect(readSpy).not.toHaveBeenCalled();
});

test("a rejection stored during a pending read is not lost", async () => {
  const storage = createMemoryStorage();
  const store = await openPreferences(storage);
  await Promise.all([store.change({ set: { card: false } }), store.change({ reject: matchRejection })]);
  expect(store.get()).toMatchObject({ settings: { card: false }, rejections: [matchRejection] });
});
