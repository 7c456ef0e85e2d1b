// @vitest-environment happy-dom
import { expect, test } from "vitest";
import { openAccountStorage } from "../../lib/platform/account-storage";
import { openPreferences } from "../../lib/settings/preference-store";
import { DEFAULT_SETTINGS } from "../../lib/settings/preferences";
import { createSandboxClient } from "../../scripts/sandbox/client";
import { defineDataset } from "../../scripts/sandbox/dataset/dataset";
import { createMemoryStorage } from "../../scripts/sandbox/memory-storage";
import { createSandbox } from "../../scripts/sandbox/sandbox";
// What the Chrome package of 0.1.0 stored during `npm run test:upgrade`.
import extensionEntries from "./stored/0.1.0-chrome.json";

const expectedPreferences = {
  version: 1,
  settings: {
    ...DEFAULT_SETTINGS,
    enabled: false,
    languages: ["pl", "en", "de", "be-tarask"],
    hoverDelay: 2000,
    card: false,
    summaries: false,
    editing: false,
    startArticle: false,
    sectionHints: false,
    linkHints: false,
    countryLinks: true,
    hintsCollapsed: true,
    cacheClearedAt: extensionEntries.cacheClearedAt,
  },
  rejections: [
    ["match", "Гуго Штейнгауз", "Q900000003", "Hugo Steinhaus"],
    ["match", "Шотландська кав’ярня", "Q900000011", "Шотландська кав'ярня"],
    ["match", "Юліуш Шаудер", "Q900000005", "Juliusz Schauder"],
    ["section", "Стефан Банах", "Наукова діяльність"],
    ["link", "Стефан Банах", "Шотландська кав'ярня"],
    ["link", "Антоній Ломницький", "Міра"],
  ].map(([kind, scope, target, label = target]) => ({ kind, scope, target, label })),
};

test("the extension's storage of 0.1.0 loads without loss", async () => {
  const store = await openPreferences(createMemoryStorage(extensionEntries));
  expect(store.get()).toEqual(expectedPreferences);
});

test("the gadget's `localStorage` of 0.1.0 loads without loss, before and after its upload", async () => {
  const user = "Оксана";
  const storagePrefix = `mistok|${user}|`;
  // The gadget of 0.1.0 stored each entry as JSON under this prefix.
  for (const [key, value] of Object.entries(extensionEntries))
    localStorage.setItem(storagePrefix + key, JSON.stringify(value));
  const sandbox = createSandbox(defineDataset());
  async function loadPreferences() {
    const values = { ...sandbox.sites.getUserOptions("uk", user) };
    const options = { get: (name) => values[name] ?? null, set: (name, value) => (values[name] = value) };
    const api = createSandboxClient(sandbox, user);
    return (await openPreferences(openAccountStorage({ api, user, options, storagePrefix }))).get();
  }
  expect(await loadPreferences()).toEqual(expectedPreferences);
  await expect.poll(() => sandbox.sites.getUserOptions("uk", user)["userjs-mistok-enabled"]).toBe("false");
  expect(await loadPreferences()).toEqual(expectedPreferences);
});
