import * as v from "valibot";
import { expect, test, vi } from "vitest";
import { createBudget } from "../../lib/api/budget";
import { createApi } from "../../lib/api/client";
import { queryPages } from "../../lib/api/query";

const ResponseSchema = v.object({ value: v.number() });
const PARAMS = { action: "ask" };

function createMockApi(...responses) {
  const fetch = vi.fn(async () => {
    const response = await responses.shift();
    if (response instanceof Error) throw response;
    return response instanceof Response ? response : Response.json(response);
  });
  return { api: createApi({ home: "uk", fetch }), fetch };
}

test("other wikis get no cookies, and a pipe in a value does not split it", async () => {
  const { api, fetch } = createMockApi({ value: 1 });
  await api.read("en", { titles: ["A|B", "C"], redirects: true, skip: false }, ResponseSchema);
  const [url, { body, credentials, headers }] = fetch.mock.calls[0];
  expect([url, credentials]).toEqual(["https://en.wikipedia.org/w/api.php?origin=*", "omit"]);
  expect(Object.fromEntries(body)).toEqual({
    format: "json",
    formatversion: "2",
    titles: "\x1fA|B\x1fC",
    redirects: "1",
  });
  expect(headers["Api-User-Agent"]).toMatch(/^Mistok\/\d/);
});

test.each([
  ["bad-response", new Response("<html>")],
  ["bad-response", new Response('{"answer":')],
  ["bad-response", { value: "one" }],
  ["api-error", { error: { code: "readonly", info: "Locked" } }],
  ["unreachable", new Response("", { status: 502 })],
  ["unreachable", new TypeError("Failed to fetch")],
])("a %s error is not cached", async (kind, response) => {
  const { api } = createMockApi(response, { value: 1 });
  await expect(api.read("uk", PARAMS, ResponseSchema)).rejects.toMatchObject({ kind });
  expect(await api.read("uk", PARAMS, ResponseSchema)).toEqual({ value: 1 });
});

test.each([
  [429, "7", 7],
  [429, "", 60],
  [503, "", 2],
  [503, "9999999999", 600],
])("HTTP %i with Retry-After %j means a pause of %i s", async (status, header, seconds) => {
  const { api } = createMockApi(new Response("", { status, headers: { "Retry-After": header } }));
  const { details } = await api
    .with({ bypassCache: true })
    .read("uk", PARAMS, ResponseSchema)
    .catch((error) => error);
  expect(Math.ceil((details.retryAt - Date.now()) / 1000)).toBe(seconds);
});

test("callers share a request, which continues if only one of them aborts", async () => {
  const { api, fetch } = createMockApi(new Promise((resolve) => setTimeout(resolve, 20, { value: 1 })));
  const controller = new AbortController();
  const abortedRead = api.with({ signal: controller.signal }).read("uk", PARAMS, ResponseSchema);
  const activeRead = api.read("uk", PARAMS, ResponseSchema);
  controller.abort();
  await expect(abortedRead).rejects.toMatchObject({ kind: "aborted" });
  expect(await activeRead).toEqual({ value: 1 });
  expect(await api.read("uk", PARAMS, ResponseSchema)).toEqual({ value: 1 });
  expect(fetch).toHaveBeenCalledOnce();
});

test("a request is aborted with its last caller, and the next caller sends a new one", async () => {
  const { api, fetch } = createMockApi(new Promise(() => {}), { value: 2 });
  const controller = new AbortController();
  const abortedRead = api.with({ signal: controller.signal }).read("uk", PARAMS, ResponseSchema);
  await vi.waitFor(() => expect(fetch).toHaveBeenCalled());
  controller.abort();
  await expect(abortedRead).rejects.toMatchObject({ kind: "aborted" });
  const nextRead = api.read("uk", PARAMS, ResponseSchema);
  expect(fetch.mock.calls[0][1].signal.aborted).toBe(true);
  expect(await nextRead).toEqual({ value: 2 });
});

test("a write is sent once, reports `wasSent`, and invalidates the site's cache", async () => {
  const tokens = { query: { tokens: { csrftoken: "t+\\" } } };
  const { api, fetch } = createMockApi({ value: 1 }, new TypeError("lost"), tokens, new TypeError("lost"), {
    value: 2,
  });
  const sendWrite = () =>
    api
      .write("uk", { action: "edit", assertuser: "Оля" }, ResponseSchema)
      .catch((error) => error.details.wasSent);
  await api.read("uk", PARAMS, ResponseSchema);
  expect(await sendWrite()).toBeFalsy();
  expect(await sendWrite()).toBe(true);
  expect([...fetch.mock.calls[3][1].body].at(-1)).toEqual(["token", "t+\\"]);
  expect(await api.read("uk", PARAMS, ResponseSchema)).toEqual({ value: 2 });
});

test("without a central token, no request is sent to Wikidata", async () => {
  const { api, fetch } = createMockApi({ error: { code: "notloggedin" } });
  await expect(
    api.write("wikidata", { action: "wbsetlabel", assertuser: "Оля" }, ResponseSchema),
  ).rejects.toMatchObject({
    details: { code: "notloggedin" },
  });
  expect(fetch.mock.calls.map(([url]) => url)).toEqual(["https://uk.wikipedia.org/w/api.php"]);
});

const createPartialResponse = (link, continuation) => ({
  continue: continuation && { plcontinue: continuation, continue: "||" },
  query: {
    normalized: [{ from: "a", to: "A" }],
    redirects: [{ from: "A", to: "B" }],
    pages: [{ title: "B", links: [{ ns: 0, title: link }] }],
  },
});

test("continuation merges a page's lists, and titles map through normalisation and redirects", async () => {
  const { api } = createMockApi(createPartialResponse("X", "1"), createPartialResponse("Y"));
  const result = await queryPages(api, "uk", { prop: "links", titles: ["a"] });
  expect(result.getPage("a").links.map((link) => link.title)).toEqual(["X", "Y"]);
  expect(result.isComplete).toBe(true);
});

test("a query that exhausts its budget is incomplete", async () => {
  const { api, fetch } = createMockApi(createPartialResponse("X", "1"), createPartialResponse("Y"));
  const result = await queryPages(api.with({ budget: createBudget(1) }), "uk", {
    prop: "links",
    titles: ["a"],
  });
  expect(result).toMatchObject({ isComplete: false, continue: { plcontinue: "1" } });
  expect(fetch).toHaveBeenCalledOnce();
});

test("an empty object is an invalid response, not an empty result", async () => {
  const { api } = createMockApi({}, { batchcomplete: true });
  await expect(queryPages(api, "uk", { generator: "links" })).rejects.toMatchObject({ kind: "bad-response" });
  expect((await queryPages(api, "uk", { generator: "links" })).pages).toEqual([]);
});

test("a subscriber is notified of a write after the invalidation, until it unsubscribes", async () => {
  const tokens = { query: { tokens: { csrftoken: "t" } } };
  const { api } = createMockApi({ value: 1 }, tokens, { value: 0 }, { value: 2 }, tokens, { value: 0 });
  const sendWrite = () => api.write("uk", { action: "edit", assertuser: "Оля" }, ResponseSchema);
  const reads = [];
  await api.read("uk", PARAMS, ResponseSchema);
  const unsubscribe = api.subscribe((site) => reads.push(api.read(site, PARAMS, ResponseSchema)));
  await sendWrite();
  await reads[0];
  unsubscribe();
  await sendWrite();
  expect(await Promise.all(reads)).toEqual([{ value: 2 }]);
});
