import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { createScheduler } from "../../lib/api/scheduler";
import { MistokError } from "../../lib/base/errors";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const advanceTime = vi.advanceTimersByTimeAsync;

function createFixture(options) {
  const scheduler = createScheduler(options);
  const startedJobs = [];
  function addJob(name, { priority = "normal", errorFactories = [], ...job } = {}) {
    const sendOnce = async () => {
      startedJobs.push(name);
      await new Promise((resolve) => setTimeout(resolve, 100));
      if (errorFactories.length > 0) throw errorFactories.shift()();
      return name;
    };
    return scheduler
      .schedule({ site: "uk", isRetryable: true, getPriority: () => priority, sendOnce, ...job })
      .catch((error) => error);
  }
  return { scheduler, startedJobs, addJob };
}

const createErrorFactory = (kind, seconds) => () =>
  new MistokError(kind, kind, { retryAt: Date.now() + seconds * 1000 });

test("runs three at a time, interactive jobs first, and drops aborted jobs", async () => {
  const { startedJobs, addJob } = createFixture();
  const controller = new AbortController();
  for (const name of "abcd") addJob(name);
  const abortedResult = addJob("dropped", { signal: controller.signal });
  addJob("interactive", { priority: "interactive" });
  controller.abort();
  expect(startedJobs).toEqual(["a", "b", "c"]);
  await advanceTime(1000);
  expect(startedJobs.slice(3)).toEqual(["interactive", "d"]);
  expect(await abortedResult).toMatchObject({ kind: "aborted" });
});

test("shares the rate limit with other tabs and reserves slots for interactive jobs", async () => {
  const otherTab = { sent: Array(100).fill(Date.now()), pausedUntil: 0 };
  const { scheduler, startedJobs, addJob } = createFixture({
    sharedState: { publishState() {}, readOtherStates: () => [otherTab] },
  });
  for (let index = 0; index < 60; index++) addJob(index);
  await advanceTime(10_000);
  expect(startedJobs).toHaveLength(30);
  expect(scheduler.getResumeTime()).toBe(otherTab.sent[0] + 60_000);
  addJob("interactive", { priority: "interactive" });
  expect(startedJobs.at(-1)).toBe("interactive");
  await advanceTime(55_000);
  expect(startedJobs).toHaveLength(61);
  expect(scheduler.getResumeTime()).toBeUndefined();
});

test("a 429 pauses every site for its Retry-After; a non-retryable job fails immediately", async () => {
  const { startedJobs, addJob } = createFixture();
  const limitedResult = addJob("limited", { errorFactories: [createErrorFactory("rate-limited", 30)] });
  await advanceTime(100);
  addJob("other", { site: "wikidata" });
  expect(await addJob("save", { isRetryable: false })).toMatchObject({ kind: "rate-limited" });
  await advanceTime(29_900);
  expect(startedJobs).toEqual(["limited"]);
  await advanceTime(300);
  expect(startedJobs).toEqual(["limited", "limited", "other"]);
  expect(await limitedResult).toBe("limited");
});

test("jobs for a site with a long outage fail without a request; other sites are unaffected", async () => {
  const { startedJobs, addJob } = createFixture();
  const firstResult = addJob("first", {
    site: "wikidata",
    errorFactories: [createErrorFactory("unreachable", 60)],
  });
  await advanceTime(100);
  const results = Promise.all([firstResult, addJob("second", { site: "wikidata" }), addJob("home")]);
  await advanceTime(100);
  expect(await results).toMatchObject([{ kind: "unreachable" }, { kind: "unreachable" }, "home"]);
  expect(startedJobs).toEqual(["first", "home"]);
});

test("rejects a job after four rate-limited attempts", async () => {
  const { startedJobs, addJob } = createFixture();
  const result = addJob("a", { errorFactories: Array(10).fill(createErrorFactory("rate-limited", 1)) });
  await advanceTime(20_000);
  expect(await result).toMatchObject({ kind: "rate-limited" });
  expect(startedJobs).toHaveLength(4);
});

const createNetworkError = (kind = "unreachable") => new MistokError(kind);

test.each(["unreachable", "timeout"])("backs off a site after three consecutive %s errors", async (kind) => {
  const { startedJobs, addJob } = createFixture();
  const addFailingJob = (name) =>
    addJob(name, { site: "en", errorFactories: [() => createNetworkError(kind)] });
  const results = Promise.all(Array.from({ length: 40 }, (_, index) => addFailingJob(index)));
  await advanceTime(1000);
  const requestCount = startedJobs.length;
  expect(requestCount).toBeLessThanOrEqual(5);
  addJob("other site");
  expect(startedJobs.at(-1)).toBe("other site");
  await advanceTime(60_000);
  // After the first delay, three requests probe the site; the rest of the queue then fails without a request.
  expect(startedJobs).toHaveLength(requestCount + 1 + 3);
  expect((await results).at(-1)).toMatchObject({ kind: "unreachable", details: { site: "en" } });
});

test("the backoff doubles up to a minute, and a successful request resets it", async () => {
  const { startedJobs, addJob } = createFixture();
  const runJob = async (options) => (await Promise.all([addJob("job", options), advanceTime(100)]))[0];
  const runFailingJob = () => runJob({ errorFactories: [createNetworkError] });
  for (let count = 0; count < 3; count++) await runFailingJob();
  await advanceTime(2000);
  for (const expectedDelayMs of [4000, 8000, 16_000, 32_000, 60_000, 60_000]) {
    await runFailingJob();
    expect((await addJob("rejected")).details.retryAt - Date.now()).toBe(expectedDelayMs);
    await advanceTime(expectedDelayMs);
  }
  await runFailingJob();
  expect(await runJob({ isRetryable: false })).toBe("job");
  await runFailingJob();
  expect(await runJob()).toBe("job");
  expect(startedJobs).not.toContain("rejected");
});

test.each(["offline", "aborted", "api-error"])("%s errors cause no backoff", async (kind) => {
  const { startedJobs, addJob } = createFixture();
  for (let index = 0; index < 12; index++) addJob(index, { errorFactories: [() => new MistokError(kind)] });
  await advanceTime(400);
  expect(startedJobs).toHaveLength(12);
});
