import { expect, test } from "vitest";
import { createApi } from "../../lib/api/client";
import { queryPages } from "../../lib/api/query";
import { defineDataset } from "../../scripts/sandbox/dataset/dataset";
import { createSandbox } from "../../scripts/sandbox/sandbox";

test("a noStore read bypasses the persistent store and is cached in memory", async () => {
  const sandbox = createSandbox(defineDataset());
  const persistedKeys = [];
  const store = {
    persister(queryFn, context) {
      persistedKeys.push(JSON.stringify(context.queryKey));
      return queryFn(context);
    },
    invalidateSite: async () => {},
  };
  const api = createApi({ home: "uk", fetch: sandbox.createFetch(), store });
  const noStoreApi = api.with({ noStore: true }).with({ priority: "background" });
  await queryPages(noStoreApi, "uk", { titles: "Unsaved" });
  await queryPages(noStoreApi, "uk", { titles: "Unsaved" });
  await queryPages(api, "uk", { titles: "Saved" });
  expect(sandbox.log).toHaveLength(2);
  expect(persistedKeys).toEqual([expect.stringContaining("Saved")]);
});
