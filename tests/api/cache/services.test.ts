// @vitest-environment happy-dom
import "fake-indexeddb/auto";
import { createStore, keys } from "idb-keyval";
import * as v from "valibot";
import { expect, test, vi } from "vitest";
import { createCheckpointStore } from "../../../lib/api/cache/checkpoint-store";
import { CHECKPOINT_DATABASE } from "../../../lib/api/cache/response-store";
import { createServices } from "../../../lib/platform/services";
import { openPreferences } from "../../../lib/settings/preference-store";
import { createMemoryStorage } from "../../../scripts/sandbox/memory-storage";

test("the client sends no request after `enabled` becomes false", async () => {
  const fetch = vi.spyOn(globalThis, "fetch").mockImplementation(async () => Response.json({}));
  const preferences = await openPreferences(createMemoryStorage());
  const { api } = createServices("uk", "", preferences);
  await api.read("uk", { step: 1 }, v.object({}));
  await preferences.change({ set: { enabled: false } });
  await expect(api.read("uk", { step: 2 }, v.object({}))).rejects.toThrow("off");
  expect(fetch).toHaveBeenCalledOnce();
});

test("another account's report is deleted at the next use, without opening a report", async () => {
  const listKeys = () => keys(createStore(...CHECKPOINT_DATABASE));
  await createCheckpointStore({ account: "Other", taskKey: "report", clearedAt: 0 }).write("step", 1);
  expect(await listKeys()).toHaveLength(1);
  createServices("uk", "", await openPreferences(createMemoryStorage()));
  await vi.waitFor(async () => expect(await listKeys()).toEqual([]));
});
