import "fake-indexeddb/auto";
import { clear, createStore, keys, setMany } from "idb-keyval";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import {
  createQueryClient,
  createResponseCache,
  RESPONSE_TTL_MS,
} from "../../../lib/api/cache/response-cache";
import { clearStoredResponses, createResponseStore } from "../../../lib/api/cache/response-store";
import { requestCacheClear } from "../../../lib/platform/request-cache-clear";
import { openPreferences } from "../../../lib/settings/preference-store";
import { createMemoryStorage } from "../../../scripts/sandbox/memory-storage";

const database = createStore("mistok", "replies");
const readKeys = async () => (await keys(database)).join("\n");

/** A page load: a new memory cache over the shared database. */
function openPage(account: string) {
  const cache = createResponseCache(createQueryClient(), createResponseStore({ account, clearedAt: 0 }));
  const readResponse = (title: string, response: object, site = "uk") =>
    cache.getResponse({
      site,
      params: { title },
      getPriority: () => "normal",
      fetchResponse: async () => response,
    });
  return {
    readResponse,
    invalidateSite: cache.invalidateSite,
    async storeResponse(title: string, site = "uk") {
      await readResponse(title, { from: "cache" }, site);
      await expect.poll(readKeys).toContain(title);
    },
  };
}

// Fake timers prevent a test's delayed eviction from running in the next test.
beforeEach(() => vi.useFakeTimers({ toFake: ["Date", "setTimeout", "clearTimeout"] }));
afterEach(async () => {
  vi.restoreAllMocks();
  vi.useRealTimers();
  vi.unstubAllGlobals();
  await clear(database);
});

test("an account reads its own entries on the next page", async () => {
  await openPage("Оксана").storeResponse("Львів");
  expect(await openPage("Оксана").readResponse("Львів", { from: "network" })).toEqual({ from: "cache" });
});

test.each(["Тарас", "Окса", ""])(
  "account %j reads no entry of another, and deletes them",
  async (account) => {
    const earlierPage = openPage(account);
    await openPage("Оксана").storeResponse("Львів");
    expect(await earlierPage.readResponse("Львів", { from: "network" })).toEqual({ from: "network" });
    expect(await readKeys()).toContain("Оксана");
    openPage(account);
    await expect.poll(readKeys).not.toContain("Оксана");
  },
);

test.each([
  ["expired", -RESPONSE_TTL_MS - 1000],
  ["future-dated", RESPONSE_TTL_MS],
])("%s entries are deleted at the next use, without any request", async (_, offsetMs) => {
  const page = openPage("Оксана");
  await page.storeResponse("Львів");
  vi.setSystemTime(Date.now() + offsetMs);
  await page.storeResponse("Ялта");
  vi.setSystemTime(Date.now() - offsetMs);
  openPage("Оксана");
  await expect.poll(readKeys).not.toContain("Ялта");
  expect(await readKeys()).toContain("Львів");
});

test.each(["Оксана", ""])("unexpired entries of 0.1.0 are deleted at first use by %j", async (account) => {
  const key = '-["reply","uk",{"srsearch":"Свідок Оксана Тестенко"}]';
  await setMany(
    [
      [`reply:${key}`, "{}"],
      [`receipt:${key}`, { key, size: 2, at: Date.now() }],
      ['reply:-["reply","uk",{"titles":"Пароль qwertyhunter"}]', "{}"],
      [`receipt:${account}|damaged`, null],
    ],
    database,
  );
  openPage(account);
  await expect.poll(readKeys).toBe("");
});

test("a write deletes only the entries of its site", async () => {
  const page = openPage("Оксана");
  await page.storeResponse("Львів");
  await page.storeResponse("Lviv", "en");
  await page.invalidateSite("uk");
  expect(await readKeys()).not.toContain("Львів");
  expect(await readKeys()).toContain("Lviv");
});

test("the outcome is `cleared` once the database is empty", async () => {
  await openPage("Оксана").storeResponse("Львів");
  const store = await openPreferences(createMemoryStorage());
  expect(await requestCacheClear(store, clearStoredResponses)).toBe("cleared");
  expect(await readKeys()).toBe("");
});

test("the outcome is `failed` if the database never opens", async () => {
  vi.stubGlobal("indexedDB", { open: () => ({}) });
  const outcome = requestCacheClear(await openPreferences(createMemoryStorage()), clearStoredResponses);
  await vi.advanceTimersByTimeAsync(5000);
  expect(await outcome).toBe("failed");
});

test("without access to the database the outcome is at best `scheduled`", async () => {
  const storage = createMemoryStorage();
  const store = await openPreferences(storage);
  expect(await requestCacheClear(store)).toBe("scheduled");
  vi.spyOn(storage, "write").mockRejectedValue(new Error("Quota exceeded"));
  expect(await requestCacheClear(store)).toBe("failed");
});
