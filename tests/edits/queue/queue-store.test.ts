import { expect, test } from "vitest";
import { createPageEntries, getEntryName } from "../../../lib/edits/queue/entries";
import { logEntry } from "../../../lib/edits/queue/queue-log";
import { getWriteDelay, MAX_ENTRY_COUNT, WRITE_INTERVAL_MS } from "../../../lib/edits/queue/queue-state";
import { createQueueStore } from "../../../lib/edits/queue/queue-store";

function createStorage() {
  const values = new Map();
  return {
    values,
    getItem: (key) => values.get(key) ?? null,
    setItem: (key, value) => values.set(key, value),
    removeItem: (key) => values.delete(key),
  };
}
const openStore = (storage, user = "A") => createQueueStore(user, () => storage);
const createEntry = (page, ...choices) => ({ kind: "page", page, choices });
const addPages = (store, ...pages) =>
  store.dispatch({ type: "add", entries: pages.map((page) => createEntry(page, TOWER)) });
const listNames = (store) => store.get().entries.map(getEntryName);
const TOWER = { title: "Вежа", item: "Q1" };
const RIVER = { title: "Річка", item: "Q2" };
const LABEL = { kind: "label", item: "Q1", label: "вежа", pages: ["X"] };

test("a page has one entry for all of its titles", () => {
  expect(
    createPageEntries([
      { choice: TOWER, pages: ["X", "Y"] },
      { choice: RIVER, pages: ["Y"] },
    ]),
  ).toEqual([createEntry("X", TOWER), createEntry("Y", TOWER, RIVER)]);
});

test("added entries come first, and replace the queued choice for the same title", () => {
  const store = openStore(createStorage());
  store.dispatch({ type: "add", entries: [createEntry("X", TOWER), createEntry("Y", TOWER, RIVER)] });
  const otherTower = { ...TOWER, item: "Q9" };
  store.dispatch({ type: "add", entries: [createEntry("Y", otherTower)] });
  expect(store.get().entries).toEqual([createEntry("Y", otherTower, RIVER), createEntry("X", TOWER)]);
});

test("entries and the log survive a reload, for the same account only", () => {
  const storage = createStorage();
  const store = openStore(storage);
  const choice = {
    ...TOWER,
    existing: "Башта",
    templateTarget: true,
    language: "de",
    shouldFixLabel: true,
    isTemplateOnly: true,
  };
  store.dispatch({ type: "add", entries: [createEntry("X", TOWER), createEntry("Y", choice), LABEL] });
  logEntry(store, createEntry("X", TOWER), "saved", {
    revision: 7,
    changedTitles: [TOWER.title],
    undoReplacements: [{ start: 1, end: 2, text: "a" }],
  });
  expect(listNames(store)).toEqual(["Y", "вежа"]);
  expect(openStore(storage).get()).toEqual(store.get());
  expect(openStore(storage, "B").get()).toMatchObject({ entries: [], log: [] });
});

test("a postponed entry moves to the end, and a skipped one can be requeued", () => {
  const store = openStore(createStorage());
  addPages(store, "X", "Y", "Z");
  store.dispatch({ type: "postpone", entry: store.get().entries[0] });
  logEntry(store, store.get().entries[0], "skipped");
  expect(listNames(store)).toEqual(["Z", "X"]);
  store.dispatch({ type: "requeue", id: store.get().log[0].id });
  expect(listNames(store)).toEqual(["Y", "Z", "X"]);
  expect(store.get().log).toEqual([]);
});

test("two tabs do not overwrite each other's changes", () => {
  const storage = createStorage();
  const [firstTab, secondTab] = [openStore(storage), openStore(storage)];
  addPages(firstTab, "X");
  addPages(secondTab, "Y");
  logEntry(firstTab, createEntry("X", TOWER), "skipped");
  expect(listNames(openStore(storage))).toEqual(["Y"]);
});

test("with full storage the queue continues in memory and reports it", () => {
  const storage = createStorage();
  const store = openStore(storage);
  addPages(store, "X");
  storage.setItem = () => {
    throw new DOMException("full", "QuotaExceededError");
  };
  addPages(store, "Y");
  addPages(store, "Z");
  expect(listNames(store)).toEqual(["Z", "Y", "X"]);
  expect(store.get().isStored).toBe(false);
});

test.each([
  ["{", []],
  ["null", []],
  [
    JSON.stringify({
      entries: [{ kind: "page" }, LABEL, { ...LABEL, item: "x" }],
      log: 1,
      attempts: [],
      lastWriteTime: 0,
    }),
    ["вежа"],
  ],
])("damaged storage %s keeps the valid entries", (json, expectedNames) => {
  const storage = createStorage();
  storage.setItem("mistok-queue:A", json);
  expect(listNames(openStore(storage))).toEqual(expectedNames);
});

test("adds no entry if the queue would exceed MAX_ENTRY_COUNT", () => {
  const store = openStore(createStorage());
  expect(addPages(store, ...Array.from({ length: MAX_ENTRY_COUNT }, (_, index) => `P${index}`))).toBe(true);
  expect(addPages(store, "P0", "X")).toBe(false);
  expect(store.get().entries).toHaveLength(MAX_ENTRY_COUNT);
});

test("a save delays the next write, and a skip or a wrong clock does not", () => {
  const store = openStore(createStorage());
  logEntry(store, LABEL, "skipped");
  expect(getWriteDelay(store.get(), Date.now())).toBe(0);
  logEntry(store, LABEL, "saved");
  const { lastWriteTime } = store.get();
  expect(
    [-1, 1000, WRITE_INTERVAL_MS].map((elapsedMs) => getWriteDelay(store.get(), lastWriteTime + elapsedMs)),
  ).toEqual([0, WRITE_INTERVAL_MS - 1000, 0]);
});
