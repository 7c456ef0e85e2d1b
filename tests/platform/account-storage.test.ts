// @vitest-environment happy-dom
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { createApi } from "../../lib/api/client";
import { openAccountStorage } from "../../lib/platform/account-storage";
import { readSettingText } from "../../lib/platform/gadget-options";
import { createGadgetStorage } from "../../lib/platform/gadget-storage";
import { openPreferences } from "../../lib/settings/preference-store";
import { defineDataset } from "../../scripts/sandbox/dataset/dataset";
import { createMemoryStorage } from "../../scripts/sandbox/memory-storage";
import { createSandbox } from "../../scripts/sandbox/sandbox";
import version1 from "./stored/version-1.json";

const user = "Оксана";
const storagePrefix = `mistok|${user}|`;
const rejection = { kind: "match", scope: "Сіра вежа", target: "Q42", label: "Grauer Turm" } as const;
const isUpload = ({ params }) => params.action === "options";
let sandbox;

const getAccountOptions = () => sandbox.sites.getUserOptions("uk", user);
const writeLocalEntries = (entries) => createGadgetStorage(storagePrefix).write(entries);

/** Simulates a page load, which takes a snapshot of the account options. */
function renderPage(sessionUser = user) {
  const values = { ...getAccountOptions() };
  const options = { get: (name) => values[name] ?? null, set: (name, value) => (values[name] = value) };
  const api = createApi({ home: "uk", fetch: sandbox.createFetch(sessionUser) });
  return {
    isOffInLoader: () => readSettingText(options, storagePrefix, "enabled") === "false",
    openStore: () => openPreferences(openAccountStorage({ api, user, options, storagePrefix })),
  };
}

async function changeSettings(settings) {
  const store = await renderPage().openStore();
  await store.change({ set: settings });
  return store;
}

beforeEach(() => {
  sandbox = createSandbox(defineDataset());
  localStorage.clear();
});
afterEach(() => vi.unstubAllGlobals());

test("`enabled: false` persists after site data is cleared, and is read without a request", async () => {
  await changeSettings({ enabled: false });
  localStorage.clear();
  sandbox.log.length = 0;
  const page = renderPage();
  expect(page.isOffInLoader()).toBe(true);
  expect((await page.openStore()).get().settings.enabled).toBe(false);
  expect(sandbox.log).toEqual([]);
});

test("format 1 loads without loss, and its settings migrate to the account once", async () => {
  const expected = (await openPreferences(createMemoryStorage(version1))).get();
  await writeLocalEntries(version1);
  expect(renderPage().isOffInLoader()).toBe(true);
  expect((await renderPage().openStore()).get()).toEqual(expected);
  await expect.poll(() => localStorage.getItem(`${storagePrefix}pendingUpload`)).toBeNull();
  expect(JSON.stringify(getAccountOptions())).not.toContain("Grauer");

  const store = await renderPage().openStore();
  expect(store.get()).toEqual(expected);
  await store.change({ restore: rejection });
  expect(sandbox.log.filter(isUpload)).toHaveLength(1);
  localStorage.clear();
  expect((await renderPage().openStore()).get().settings).toEqual({
    ...expected.settings,
    cacheClearedAt: 0,
  });
});

test("a second browser's format 1 adds to the account and overwrites nothing", async () => {
  await changeSettings({ enabled: false });
  localStorage.clear();
  await writeLocalEntries({ version: 1, enabled: true, hoverDelay: 900, languages: "damaged" });
  const store = await renderPage().openStore();
  expect(store.get()).toMatchObject({
    storageError: "damaged",
    settings: { enabled: false, hoverDelay: 900 },
  });
  await expect.poll(() => getAccountOptions()["userjs-mistok-hoverDelay"]).toBe("900");
  expect(getAccountOptions()["userjs-mistok-enabled"]).toBe("false");
  expect(getAccountOptions()).not.toHaveProperty("userjs-mistok-languages");
});

test("a page rendered before a change applies it, and can revert it", async () => {
  await changeSettings({ enabled: true });
  const stalePage = renderPage();
  await changeSettings({ enabled: false });
  expect(stalePage.isOffInLoader()).toBe(true);
  await (await stalePage.openStore()).change({ set: { enabled: true } });
  expect(getAccountOptions()["userjs-mistok-enabled"]).toBe("true");
});

test("a stale page does not undo another device's change, even if that device's clock is ahead", async () => {
  const staleStore = await changeSettings({ enabled: true });
  Object.assign(getAccountOptions(), {
    "userjs-mistok-enabled": "false",
    "userjs-mistok-savedAt": String(Date.now() + 86_400_000),
  });
  expect(renderPage().isOffInLoader()).toBe(true);
  await staleStore.change({ set: { hoverDelay: 500 } });
  expect((await renderPage().openStore()).get().settings).toMatchObject({ enabled: false, hoverDelay: 500 });
});

test.each([
  { status: 500 },
  { response: { options: "success", warnings: { options: { warnings: "Validation error" } } } },
])(
  "after the fault %j the change stays local, is reported, and is uploaded from the next page",
  async (fault) => {
    sandbox.addFault({ ...fault, when: isUpload, times: 1 });
    expect((await changeSettings({ enabled: false })).get().storageError).toBe("upload-pending");
    const nextPage = renderPage();
    expect(nextPage.isOffInLoader()).toBe(true);
    await nextPage.openStore();
    await expect.poll(() => getAccountOptions()["userjs-mistok-enabled"]).toBe("false");
  },
);

test("a pending change persists after another device's later change of a different setting", async () => {
  await changeSettings({ enabled: true });
  sandbox.addFault({ status: 500, when: isUpload, times: 1 });
  await changeSettings({ enabled: false });
  Object.assign(getAccountOptions(), {
    "userjs-mistok-hoverDelay": "900",
    "userjs-mistok-savedAt": String(Date.now() + 60_000),
  });
  const nextPage = renderPage();
  expect(nextPage.isOffInLoader()).toBe(true);
  expect((await nextPage.openStore()).get().settings).toMatchObject({ enabled: false, hoverDelay: 900 });
  await expect.poll(() => getAccountOptions()["userjs-mistok-enabled"]).toBe("false");
});

test("a pending change does not overwrite another version's options", async () => {
  sandbox.addFault({ status: 500, when: isUpload, times: 1 });
  await changeSettings({ enabled: false });
  Object.assign(getAccountOptions(), {
    "userjs-mistok-version": "2",
    "userjs-mistok-savedAt": String(Date.now() + 60_000),
  });
  expect((await renderPage().openStore()).get()).toMatchObject({
    storageError: "other-version",
    settings: { enabled: false },
  });
});

test("nothing is saved to an account that signed in after the page was rendered", async () => {
  const store = await renderPage("Тарас").openStore();
  await store.change({ set: { enabled: false } });
  expect(store.get().storageError).toBe("upload-pending");
  expect(sandbox.sites.getUserOptions("uk", "Тарас")).toEqual({});
});

test("rejections and `cacheClearedAt` are not sent", async () => {
  const store = await changeSettings({ cacheClearedAt: 5 });
  await store.change({ reject: rejection });
  expect((await renderPage().openStore()).get().rejections).toEqual([rejection]);
  expect(sandbox.log).toEqual([]);
});

test("another version's options apply, and are kept until the user discards them", async () => {
  const newerOptions = {
    "userjs-mistok-version": "2",
    "userjs-mistok-enabled": "false",
    "userjs-mistok-card": "{}",
  };
  Object.assign(getAccountOptions(), newerOptions);
  await writeLocalEntries({ version: 1, hoverDelay: 900 });
  const store = await renderPage().openStore();
  expect(store.get()).toMatchObject({ storageError: "other-version", settings: { enabled: false } });
  expect(sandbox.log).toEqual([]);
  await store.change({ discard: "unreadable" });
  localStorage.clear();
  expect((await renderPage().openStore()).get()).toMatchObject({
    storageError: undefined,
    settings: { enabled: false },
  });
});

test("with `localStorage` denied, the account still keeps the settings", async () => {
  vi.stubGlobal("localStorage", undefined);
  const store = await changeSettings({ enabled: false });
  expect(renderPage().isOffInLoader()).toBe(true);
  await expect(store.change({ reject: rejection })).rejects.toThrow();
});
