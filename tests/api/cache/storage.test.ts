// @vitest-environment happy-dom
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { createResponseStore } from "../../../lib/api/cache/response-store";
import { createSharedRateLimitState } from "../../../lib/api/shared-rate-limit";

beforeEach(() => vi.useFakeTimers());
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test("a database that never opens does not block `invalidateSite`", async () => {
  vi.stubGlobal("indexedDB", { open: () => ({}) });
  const handleInvalidated = vi.fn();
  createResponseStore({ account: "", clearedAt: 0 }).invalidateSite("uk").then(handleInvalidated);
  await vi.advanceTimersByTimeAsync(2000);
  expect(handleInvalidated).toHaveBeenCalled();
});

test("rate limit states with timestamps beyond `MAX_PAUSE_MS` are deleted", () => {
  const nextYear = Date.now() + 365 * 86_400_000;
  const pausedState = { sent: [Date.now()], pausedUntil: Date.now() + 30_000 };
  createSharedRateLimitState().publishState({ sent: [], pausedUntil: nextYear });
  createSharedRateLimitState().publishState({ sent: [nextYear, Date.now()], pausedUntil: 0 });
  createSharedRateLimitState().publishState(pausedState);
  expect(createSharedRateLimitState().readOtherStates()).toEqual([pausedState]);
  expect(localStorage).toHaveLength(1);
});
