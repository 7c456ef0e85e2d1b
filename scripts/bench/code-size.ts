import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { computeSum } from "../../lib/base/collections";
import { type BenchmarkContext, type BrowserSession, runInNewProfile } from "./browser-session";
import type { BenchPage } from "./dataset";
import type { Metrics } from "./metrics";
import { createRequiredFileFinder, type HoverTrial } from "./required-files";
import { HOVER_POSITIONS, selectAnswerableLink } from "./scenarios";

/** A trial has stalled after this many idle polls in which no file or API request arrived. */
const STALL_POLL_COUNT = 12;
const POLL_INTERVAL_MS = 40;

const isOwnFile = (url: string) => /^chrome-extension:|[?&]action=raw/.test(url);
const getFileName = (url: string) => new URL(url).searchParams.get("title") ?? basename(url);
const computeGzippedKb = (content: string | Buffer) => gzipSync(content).length / 1000;

/** Reads the extension's file or the gadget's wiki page at `url`. */
function readOwnFile({ extension, sandbox }: BenchmarkContext, url: string): string | Buffer {
  const { pathname, searchParams } = new URL(url);
  if (extension) return readFileSync(join(extension, pathname));
  const text = sandbox.getWiki(sandbox.dataset.home).getText(searchParams.get("title") ?? "");
  if (text === undefined) throw new Error(`No wiki page at ${url}`);
  return text;
}

/** Content scripts load without a request, so the debugger lists the scripts of an idle page. */
async function measureIdleKb({ devtools, openPage, waitForNetworkIdle }: BrowserSession, title: string) {
  const scriptIds = new Map<string, string>();
  devtools.on("Debugger.scriptParsed", ({ url, scriptId }) => {
    if (/^chrome-extension:|mistok/i.test(url)) scriptIds.set(url, scriptId);
  });
  await devtools.send("Debugger.enable");
  await openPage(title);
  await waitForNetworkIdle();
  const sources = await Promise.all(
    [...scriptIds.values()].map((scriptId) => devtools.send("Debugger.getScriptSource", { scriptId })),
  );
  await devtools.send("Debugger.disable");
  return computeSum(sources.map(({ scriptSource }) => computeGzippedKb(scriptSource)));
}

/** Intercepts Mistok's files. The returned function hovers a link of a newly loaded page with empty storage. */
async function createTrialRunner({ sandbox }: BenchmarkContext, session: BrowserSession) {
  const { page, devtools, openPage, callProbe } = session;
  let current = { withheldUrls: new Set<string>(), loadedUrls: new Set<string>() };
  devtools.on("Fetch.requestPaused", ({ requestId, request: { url } }) => {
    if (current.withheldUrls.has(url)) return;
    if (isOwnFile(url)) current.loadedUrls.add(url);
    // Rejects if the page has navigated since the request.
    devtools.send("Fetch.continueRequest", { requestId }).catch(() => {});
  });
  await devtools.send("Network.enable");
  await devtools.send("Network.setCacheDisabled", { cacheDisabled: true });
  await devtools.send("Fetch.enable", {
    patterns: [{ urlPattern: "chrome-extension:*" }, { urlPattern: "*action=raw*" }],
  });
  const { origin } = new URL(page.url());

  async function runTrial(
    pageTitle: string,
    linkTitle: string,
    withheldUrls: Set<string>,
  ): Promise<HoverTrial> {
    await page.goto("about:blank");
    await page.mouse.move(0, 0);
    await devtools.send("Storage.clearDataForOrigin", { origin, storageTypes: "all" });
    await openPage(pageTitle);
    const { x, y } = await callProbe("scrollToLink", linkTitle);
    await callProbe("readCardState");
    current = { withheldUrls, loadedUrls: new Set() };
    const initialRequestCount = sandbox.log.length;
    await page.mouse.move(x, y);
    let state: string | undefined;
    // A trial that withholds nothing cannot stall, however slow the machine is.
    const maxIdlePollCount = STALL_POLL_COUNT * (withheldUrls.size > 0 ? 1 : 20);
    for (let idlePollCount = 0; idlePollCount < maxIdlePollCount && (!state || state === "loading"); ) {
      const getEventCount = () => sandbox.log.length + current.loadedUrls.size;
      const eventCount = getEventCount();
      await sleep(POLL_INTERVAL_MS);
      state = await callProbe("readCardState");
      idlePollCount = getEventCount() === eventCount ? idlePollCount + 1 : 0;
    }
    return {
      loadedUrls: [...current.loadedUrls],
      verdict: state === "loading" ? undefined : state,
      hasStarted: state !== undefined && sandbox.log.length > initialRequestCount,
    };
  }

  return { runTrial, getLoadedUrls: () => [...current.loadedUrls] };
}

/** Measures the gzipped size of the files that a first hover loads, and of those that its verdict waits for. */
export function measureCodeSize(benchmarkContext: BenchmarkContext, pages: BenchPage[]): Promise<Metrics> {
  const computeTotalKb = (urls: Iterable<string>) =>
    computeSum([...urls].map((url) => computeGzippedKb(readOwnFile(benchmarkContext, url))));
  const links = pages.flatMap((page) =>
    HOVER_POSITIONS.map((position) => [page.title, selectAnswerableLink(page, position)] as const),
  );
  const [firstLink] = links as [(typeof links)[number]];

  const network = { latencyMs: 0, perMinute: Number.POSITIVE_INFINITY };
  return runInNewProfile({ ...benchmarkContext, network }, async (session) => {
    const idleKb = await measureIdleKb(session, firstLink[0]);
    const { runTrial, getLoadedUrls } = await createTrialRunner(benchmarkContext, session);
    await runTrial(...firstLink, new Set());
    await session.waitForNetworkIdle();
    const hoverUrls = getLoadedUrls();

    const { coreUrls, findRequiredFiles } = createRequiredFileFinder();
    const requiredUrlsByLink: string[][] = [];
    for (const link of links) {
      const urls = await findRequiredFiles((withheldUrls) => runTrial(...link, withheldUrls));
      requiredUrlsByLink.push(urls);
      const files = urls.map((url) => `${getFileName(url)} ${computeTotalKb([url]).toFixed(1)}`);
      console.error(`${link[1]} waits for: ${files.join(", ")}`);
    }
    const verdictSizesKb = requiredUrlsByLink.map(computeTotalKb).sort((a, b) => a - b);
    const cardCoreKb = computeTotalKb(coreUrls);
    const requiredUrls = new Set(requiredUrlsByLink.flat());
    return {
      idleKb,
      // The upper median: the mean of the two middle values may be a size that no link loads.
      firstVerdictKb: verdictSizesKb[Math.floor(verdictSizesKb.length / 2)] ?? 0,
      firstVerdictMaxKb: Math.max(...verdictSizesKb),
      cardKb: cardCoreKb + computeTotalKb(hoverUrls.filter((url) => !requiredUrls.has(url))),
      cardCoreKb,
      modelKb: Math.min(...verdictSizesKb) - cardCoreKb,
    };
  });
}
