// @vitest-environment happy-dom
import { expect, test, vi } from "vitest";
import { bridgedStorage, serveStorage } from "../../lib/platform/bridge";
import { createMemoryStorage } from "../../scripts/sandbox/memory-storage";

const storage = createMemoryStorage();
serveStorage(storage);

test("the bridge forwards reads, writes and change events", async () => {
  const listener = vi.fn();
  bridgedStorage.watch(listener);
  await bridgedStorage.write({ version: 1, languages: ["pl"] });
  expect(await bridgedStorage.read()).toEqual({ version: 1, languages: ["pl"] });
  expect(listener).toHaveBeenCalledExactlyOnceWith({ version: 1, languages: ["pl"] });
});

test.each([
  { unknown: true },
  { constructor: true },
  { enabled: "no" },
  { version: 2 },
  { hoverDelay: -1 },
  { card: false, languages: ["en.example/"] },
  { "rejection:elsewhere": { kind: "link", scope: "А", target: "Б", label: "Б", at: 1 } },
  { 'rejection:["link","А","Б"]': { kind: "link", scope: "А", target: "Б", label: "Б".repeat(2001), at: 1 } },
  {
    'rejection:["link","А","Б"]': {
      kind: "link",
      scope: "А",
      target: "Б",
      label: "Б",
      at: 1,
      extraField: "…",
    },
  },
  { laterSetting: null },
  "text",
  null,
])("the bridge rejects the whole patch %j", async (patch) => {
  const previousEntries = structuredClone(storage.entries);
  await expect(bridgedStorage.write(patch)).rejects.toThrow();
  expect(storage.entries).toEqual(previousEntries);
});
