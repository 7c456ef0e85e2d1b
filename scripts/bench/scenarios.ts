import { setTimeout as sleep } from "node:timers/promises";
import { buildPageUrl } from "../../lib/wiki/urls";
import type { matchLinkByLink } from "./baseline";
import {
  type BenchmarkContext,
  type BrowserSession,
  LATENCY_MS,
  measureHeapMb,
  runInNewProfile,
  traceTasks,
} from "./browser-session";
import type { BenchPage } from "./dataset";
import { gradeClaims } from "./grading";
import type { HintTimings } from "./hint-tracker";
import { computeMedian, type Metrics } from "./metrics";

/** Time for the page load or a scroll to finish. */
const SETTLE_MS = 150;
/** The relative positions of the two links that `measureHover` hovers. */
export const HOVER_POSITIONS = [0.3, 0.9] as const;

/** Returns the title of the answerable red link at `relativePosition` (0 to 1) in the page. */
export function selectAnswerableLink({ redLinks }: BenchPage, relativePosition: number): string {
  const answerableLinks = redLinks.filter((link) => link.answer);
  return answerableLinks[Math.floor(answerableLinks.length * relativePosition)]?.title ?? "";
}

export async function hoverLink({ page, callProbe }: BrowserSession, title: string) {
  await page.mouse.move(0, 0);
  const { x, y } = await callProbe("scrollToLink", title);
  const timing = callProbe("timeHover", title);
  await Promise.all([sleep(SETTLE_MS), callProbe("confirmStarted")]);
  await page.mouse.move(x, y);
  return timing;
}

/** Measures a cold hover, and a second hover during the page pass that the first one started. */
export function measureHover(benchmarkContext: BenchmarkContext, page: BenchPage): Promise<Metrics> {
  const { log } = benchmarkContext.sandbox;
  return runInNewProfile(benchmarkContext, async (session) => {
    await session.openPage(page.title);
    const stopTrace = await traceTasks(session.devtools);
    await session.waitForNetworkIdle();
    const idleRequests = log.length;
    await session.callProbe("markStart");
    const { startTime, matchAt, verdictAt } = await hoverLink(
      session,
      selectAnswerableLink(page, HOVER_POSITIONS[0]),
    );
    const secondHover = await hoverLink(session, selectAnswerableLink(page, HOVER_POSITIONS[1]));
    return {
      idleRequests,
      coldMatchMs: matchAt - startTime,
      coldVerdictMs: verdictAt - startTime,
      // The log records arrival times, which include the latency.
      coldRequests: log.filter(({ time }) => time - LATENCY_MS <= matchAt).length,
      busyVerdictMs: secondHover.verdictAt - secondHover.startTime,
      hoverTaskMs: await stopTrace(),
    };
  });
}

/** Measures matching the whole page from the panel, and then hovers on the matched page. */
export function measurePage(benchmarkContext: BenchmarkContext, page: BenchPage): Promise<Metrics> {
  const { log } = benchmarkContext.sandbox;
  return runInNewProfile(benchmarkContext, async (session) => {
    await session.openPage(page.title);
    const heapBefore = await measureHeapMb(session.devtools);
    const stopTrace = await traceTasks(session.devtools);
    await sleep(SETTLE_MS);
    await session.callProbe("markStart");
    const pageMs = await session.callProbe("timePanel");
    await session.waitForNetworkIdle();
    const cost = { pageRequests: log.length, pageKb: log.reduce((sum, { bytes }) => sum + bytes, 0) / 1000 };
    const claimedUrls = await session.callProbe("readPanelClaims", page.redLinks.length);
    const { accuracy, wrongClaimCount } = gradeClaims(benchmarkContext.sandbox, page, claimedUrls);
    await session.page.keyboard.press("Escape");
    const warmTimesMs: number[] = [];
    for (const relativePosition of [0.1, 0.5, 0.8]) {
      const { startTime, verdictAt } = await hoverLink(session, selectAnswerableLink(page, relativePosition));
      warmTimesMs.push(verdictAt - startTime);
    }
    const pageTaskMs = await stopTrace();
    return {
      ...cost,
      pageMs,
      pageRight: accuracy,
      pageWrongClaims: wrongClaimCount,
      warmMatchMs: computeMedian(warmTimesMs),
      pageTaskMs,
      heapMb: (await measureHeapMb(session.devtools)) - heapBefore,
    };
  });
}

/** Waits until the hints panel is not busy and the network is idle, and returns the timings of its hints. */
export async function waitForHints({ callProbe, waitForNetworkIdle }: BrowserSession): Promise<HintTimings> {
  for (;;) {
    await callProbe("waitForIdleHints");
    await waitForNetworkIdle();
    const timings = await callProbe("readHintTimings");
    if (timings) return timings;
  }
}

export function measureHints(benchmarkContext: BenchmarkContext, page: BenchPage): Promise<Metrics> {
  return runInNewProfile(benchmarkContext, async (session) => {
    const stopTrace = await traceTasks(session.devtools);
    await session.openPage(page.title, "?action=edit");
    return { ...(await waitForHints(session)), hintsTaskMs: await stopTrace() };
  });
}

export function measureBaseline(
  benchmarkContext: BenchmarkContext,
  page: BenchPage,
  bundle: string,
): Promise<Metrics> {
  const { sandbox } = benchmarkContext;
  return runInNewProfile(
    { ...benchmarkContext, network: { perMinute: Number.POSITIVE_INFINITY } },
    async (session) => {
      await session.openPage(page.title);
      const titles = JSON.stringify(page.redLinks.map(({ title }) => title));
      const { ms, answers } = await session.page.evaluate<Awaited<ReturnType<typeof matchLinkByLink>>>(
        `${bundle};baseline.matchLinkByLink(${titles})`,
      );
      const claimedUrls = page.redLinks.map(({ title }, i) => [
        title,
        answers[i] && buildPageUrl("en", answers[i]),
      ]);
      const { accuracy, wrongClaimCount } = gradeClaims(sandbox, page, Object.fromEntries(claimedUrls));
      return {
        baselineRequests: sandbox.log.length,
        baselineMs: ms,
        baselineRight: accuracy,
        baselineWrongClaims: wrongClaimCount,
      };
    },
  );
}
