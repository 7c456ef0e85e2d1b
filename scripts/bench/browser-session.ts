import { setTimeout as sleep } from "node:timers/promises";
import { type CDPSession, chromium, type Page } from "@playwright/test";
import { buildPageUrl } from "../../lib/wiki/urls";
import { buildChromiumArgs, findChromium } from "../demo/chromium";
import { USER_COOKIE } from "../sandbox/protocol/http";
import type { Sandbox } from "../sandbox/sandbox";
import type { NetworkOptions, SandboxServer } from "../sandbox/server";
import type * as probe from "./probe";

export const LATENCY_MS = 100;
export const SLOW_DEVICE = { network: { bitsPerSecond: 4e6 }, cpuSlowdown: 4 };
export const USER_NAME = "Benchmark";
const NETWORK_IDLE_MS = 600;

export interface BenchmarkContext {
  sandbox: Sandbox;
  server: SandboxServer;
  /** The directory of the unpacked extension. If omitted, the dataset contains the gadget. */
  extension?: string;
  /** The bundle of probe.ts. */
  probe: string;
  /** Overrides the default of `LATENCY_MS` and unlimited bandwidth. */
  network?: NetworkOptions;
  /** The factor by which Chromium slows the page's main thread. */
  cpuSlowdown?: number;
}

type Probe = typeof probe;

export interface BrowserSession {
  page: Page;
  devtools: CDPSession;
  /** Signs in as `USER_NAME`. Real MediaWiki also needs its `sessionCookies`. */
  signIn(sessionCookies?: { name: string; value: string }[]): Promise<void>;
  /** Loads `title` and waits until Mistok has registered its listeners. */
  openPage(title: string, query?: string): Promise<void>;
  callProbe<Name extends keyof Probe>(
    name: Name,
    ...values: Parameters<Probe[Name]>
  ): Promise<Awaited<ReturnType<Probe[Name]>>>;
  /** Waits until no request is pending and none has arrived for `NETWORK_IDLE_MS`. */
  waitForNetworkIdle(): Promise<void>;
}

/** Runs `task` in a new browser profile, with no HTTP cache, open connection or cached preflight. */
export async function runInNewProfile<Result>(
  benchmarkContext: BenchmarkContext,
  task: (session: BrowserSession) => Promise<Result>,
): Promise<Result> {
  const { sandbox, server, extension, network, cpuSlowdown } = benchmarkContext;
  server.use(sandbox, { latencyMs: LATENCY_MS, ...network });
  sandbox.log.length = 0;
  const context = await chromium.launchPersistentContext("", {
    executablePath: findChromium(),
    args: [...buildChromiumArgs(extension), ...server.chromiumArgs],
    ignoreDefaultArgs: ["--disable-extensions"],
  });
  try {
    await context.addInitScript(`${benchmarkContext.probe};window.probe = probe`);
    const page = context.pages()[0] ?? (await context.newPage());
    const devtools = await context.newCDPSession(page);
    if (cpuSlowdown) await devtools.send("Emulation.setCPUThrottlingRate", { rate: cpuSlowdown });
    const result = await task({
      page,
      devtools,
      signIn: (sessionCookies = []) =>
        context.addCookies(
          [{ name: USER_COOKIE, value: USER_NAME }, ...sessionCookies].map((cookie) => ({
            ...cookie,
            domain: ".wikipedia.org",
            path: "/",
          })),
        ),
      async openPage(title, query = "") {
        await page.goto(buildPageUrl(sandbox.dataset.home, title) + query, { timeout: 150_000 });
        // With `query`, the timer has already started, and a locator would add a main-thread task.
        if (!query) await page.waitForSelector("#t-mistok-settings", { state: "attached" });
      },
      callProbe: (name, ...values) => page.evaluate(`probe.${name}(...${JSON.stringify(values)})`),
      async waitForNetworkIdle() {
        for (
          let requestCount = -1;
          requestCount < sandbox.log.length || server.hasPendingRequests();
          await sleep(NETWORK_IDLE_MS)
        )
          requestCount = sandbox.log.length;
      },
    });
    const failedRequest = sandbox.log.find((request) => request.error || request.status >= 400);
    if (failedRequest)
      throw new Error(
        `The measurement is invalid because a request failed: ${JSON.stringify(failedRequest)}`,
      );
    return result;
  } finally {
    await context.close();
    // Let in-flight requests arrive, so that they are not logged in the next session.
    await sleep(2 * LATENCY_MS);
  }
}

export async function measureHeapMb(devtools: CDPSession): Promise<number> {
  await devtools.send("HeapProfiler.collectGarbage");
  return (await devtools.send("Runtime.getHeapUsage")).usedSize / 1e6;
}

interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  ts: number;
  /** The thread's CPU time in microseconds. */
  tdur?: number;
}

/**
 * Starts a trace. The returned function stops it and returns the longest main-thread task since `markStart`,
 * in ms.
 */
export async function traceTasks(devtools: CDPSession): Promise<() => Promise<number>> {
  const events: TraceEvent[] = [];
  devtools.on("Tracing.dataCollected", ({ value }) => events.push(...(value as unknown as TraceEvent[])));
  const includedCategories = ["disabled-by-default-devtools.timeline", "blink.user_timing"];
  await devtools.send("Tracing.start", { traceConfig: { includedCategories, excludedCategories: ["*"] } });
  return async () => {
    await Promise.all([
      new Promise((resolve) => devtools.once("Tracing.tracingComplete", resolve)),
      devtools.send("Tracing.end"),
    ]);
    const startMark = events.findLast((event) => event.name === "bench-start");
    if (!startMark) throw new Error("The trace has no bench-start mark");
    return events
      .filter(
        ({ name, pid, tid, ts }) =>
          name === "RunTask" && pid === startMark.pid && tid === startMark.tid && ts > startMark.ts,
      )
      .reduce((longestMs, { tdur = 0 }) => Math.max(longestMs, tdur / 1000), 0);
  };
}
