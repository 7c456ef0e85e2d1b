import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { createBandwidthLimit } from "../../../scripts/sandbox/bandwidth";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** Returns the completion time of each transfer at 8,000 bytes per 16 ms. */
async function runTransfers(byteCounts, abortAfterMs = Number.POSITIVE_INFINITY) {
  const transferBytes = createBandwidthLimit(4e6);
  const startTime = Date.now();
  const getElapsedMs = () => Date.now() - startTime;
  const transfers = byteCounts.map((byteCount, index) =>
    transferBytes(byteCount, () => index === 0 && getElapsedMs() >= abortAfterMs).then(getElapsedMs),
  );
  await vi.runAllTimersAsync();
  return Promise.all(transfers);
}

test("concurrent transfers share the bandwidth, and a small one does not wait for a large one", async () => {
  expect(await runTransfers([500_000])).toEqual([1000]);
  expect(await runTransfers([492_000, 8000])).toEqual([1000, 32]);
});

test("an aborted transfer releases its share", async () => {
  expect(await runTransfers([500_000, 80_000], 16)).toEqual([16, 176]);
});
