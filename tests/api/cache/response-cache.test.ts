import { expect, test, vi } from "vitest";
import { createQueryClient, createResponseCache } from "../../../lib/api/cache/response-cache";

const createRequest = (fetchResponse, signal?) => ({
  site: "uk",
  params: { id: 1 },
  getPriority: () => "normal",
  fetchResponse,
  signal,
});
const resolveAfterDelay = (value, delayMs = 10) =>
  new Promise((resolve) => setTimeout(resolve, delayMs, value));

test("a request that overlaps a write is repeated", async () => {
  const cache = createResponseCache(createQueryClient());
  const fetchResponse = vi
    .fn()
    .mockReturnValueOnce(resolveAfterDelay({ text: "old" }))
    .mockResolvedValue({ text: "new" });
  const pendingRead = cache.getResponse(createRequest(fetchResponse));
  await cache.invalidateSite("uk");
  expect(await Promise.all([pendingRead, cache.getResponse(createRequest(fetchResponse))])).toEqual([
    { text: "new" },
    { text: "new" },
  ]);
  expect(fetchResponse).toHaveBeenCalledTimes(2);
});

test("a response restored from storage during a write is invalidated", async () => {
  let storedResponse = { text: "old" };
  const cache = createResponseCache(createQueryClient(), {
    persister: async (fetchResponse, context) => storedResponse ?? fetchResponse(context),
    async invalidateSite() {
      storedResponse = await resolveAfterDelay(undefined);
    },
  });
  const fetchResponse = async () => ({ text: "new" });
  await Promise.all([cache.invalidateSite("uk"), cache.getResponse(createRequest(fetchResponse))]);
  expect(await cache.getResponse(createRequest(fetchResponse))).toEqual({ text: "new" });
});

test("an abort during the storage read aborts the request", async () => {
  const persister = (fetchResponse, context) => resolveAfterDelay().then(() => fetchResponse(context));
  const cache = createResponseCache(createQueryClient(), { persister });
  const fetchResponse = vi.fn(async () => ({}));
  const controller = new AbortController();
  const abortedRead = cache.getResponse(createRequest(fetchResponse, controller.signal));
  controller.abort();
  await expect(abortedRead).rejects.toMatchObject({ kind: "aborted" });
  await vi.waitFor(() => expect(fetchResponse).toHaveBeenCalled());
  expect(fetchResponse.mock.calls[0][0].aborted).toBe(true);
});
