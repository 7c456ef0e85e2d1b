import { randomInt } from "node:crypto";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { memoizeByKey } from "../lib/base/collections";
import { type BenchmarkContext, SLOW_DEVICE } from "./bench/browser-session";
import { measureCategoryReport } from "./bench/category";
import { measureCodeSize } from "./bench/code-size";
import { type BenchPage, createBenchDataset } from "./bench/dataset";
import { FEATURE_NAMES, measureFeatures } from "./bench/features";
import { createIndexedSandbox } from "./bench/indexed-sandbox";
import { aggregateRuns, type Metrics, roundMetrics } from "./bench/metrics";
import { buildHost, bundleForPage, readGadgetPages } from "./bench/packages";
import { measureBaseline, measureHints, measureHover, measurePage } from "./bench/scenarios";
import { runCommand } from "./command";
import { defineDataset } from "./sandbox/dataset/dataset";
import { createSandbox } from "./sandbox/sandbox";
import { serveSandbox } from "./sandbox/server";

type Host = "chrome" | "gadget";
type Scenario = (context: BenchmarkContext, page: BenchPage) => Promise<Metrics>;

const PART_NAMES = ["extension", "baseline", "gadget", "slow", "tenfold", "category", "features"];
const SCENARIOS = { hover: measureHover, page: measurePage, hints: measureHints };
const SCENARIO_NAMES = ["code", ...Object.keys(SCENARIOS)];
const NAMES = [...PART_NAMES, ...SCENARIO_NAMES, ...FEATURE_NAMES];
const USAGE = `Usage: npm run -s bench -- [--pages 1-20] [--seed INTEGER] [--scale 1|10] [${NAMES.join(" ")}]`;
/** The number of pages for each scenario of the `slow` part. */
const SLOW_PAGE_COUNTS: Record<string, number> = { hover: 3, page: 1, hints: 1 };

function parseOptions(args: string[]) {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      pages: { type: "string", default: "5" },
      seed: { type: "string", default: String(randomInt(1e6)) },
      scale: { type: "string" },
    },
  });
  const [pageCount, seed] = [Number(values.pages), Number(values.seed)];
  const scales = [1, 10].filter((scale) => scale === Number(values.scale ?? scale));
  const areNumbersValid = [pageCount, seed].every(Number.isInteger) && pageCount >= 1 && pageCount <= 20;
  if (!areNumbersValid || scales.length === 0 || !positionals.every((name) => NAMES.includes(name)))
    throw new Error(USAGE);
  const selectNames = (names: readonly string[]) =>
    names.some((name) => positionals.includes(name)) ? positionals : [...names];
  return {
    pageCount,
    seed,
    scales,
    parts: selectNames(PART_NAMES),
    scenarios: selectNames(SCENARIO_NAMES),
    features: selectNames(FEATURE_NAMES),
  };
}

async function measurePages(
  label: string,
  context: BenchmarkContext,
  pages: BenchPage[],
  scenario: Scenario,
) {
  const runs: Metrics[] = [];
  for (const page of pages) {
    runs.push(await scenario(context, page));
    console.error(label, page.title, JSON.stringify(roundMetrics(runs.at(-1) ?? {})));
  }
  return runs;
}

await runCommand(async (args) => {
  const { pageCount, seed, scales, parts, scenarios, features } = parseOptions(args);
  const directory = mkdtempSync(join(tmpdir(), "mistok-bench-"));
  const server = await serveSandbox(createSandbox(defineDataset()));
  try {
    const getHostBuild = memoizeByKey((host) => buildHost(host, directory));
    const probe = await bundleForPage("probe");
    const getExtensionContext = async () => ({ server, probe, extension: await getHostBuild("chrome") });

    async function createFixture(host: Host, scale = 1) {
      // The build runs in a child process while this one generates the dataset.
      const hostBuild = getHostBuild(host);
      const { dataset, pages } = createBenchDataset(scale === 1 ? pageCount : 1, scale);
      const scripts = host === "gadget" ? readGadgetPages(await hostBuild) : undefined;
      const sandbox = await createIndexedSandbox(defineDataset(dataset, { pages: scripts }));
      const context = scripts ? { server, probe } : await getExtensionContext();
      return { context: { ...context, sandbox }, pages };
    }

    async function measureScenarios(
      label: string,
      { context, pages }: { context: BenchmarkContext; pages: BenchPage[] },
      pageCounts: Record<string, number> = {},
    ) {
      const runs: Metrics[] = [];
      for (const [name, scenario] of Object.entries(SCENARIOS)) {
        if (scenarios.includes(name))
          runs.push(...(await measurePages(label, context, pages.slice(0, pageCounts[name]), scenario)));
      }
      return aggregateRuns(runs);
    }

    /** Runs the selected parts that use the default dataset in `host`. */
    async function measureHost(host: Host, part: string) {
      const hasBaseline = host === "chrome" && parts.includes("baseline");
      const metrics: Metrics = {};
      if (!parts.includes(part) && !parts.includes("slow") && !hasBaseline) return {};
      const { context, pages } = await createFixture(host);
      if (parts.includes(part)) {
        if (scenarios.includes("code"))
          Object.assign(metrics, roundMetrics(await measureCodeSize(context, pages)));
        Object.assign(metrics, await measureScenarios(part, { context, pages }));
      }
      if (hasBaseline) {
        const bundle = await bundleForPage("baseline");
        const scenario: Scenario = (_, page) => measureBaseline(context, page, bundle);
        Object.assign(metrics, aggregateRuns(await measurePages("baseline", context, pages, scenario)));
      }
      if (!parts.includes("slow")) return metrics;
      const slowFixture = { context: { ...context, ...SLOW_DEVICE }, pages };
      return { ...metrics, slow: await measureScenarios(`slow ${part}`, slowFixture, SLOW_PAGE_COUNTS) };
    }

    const report: Record<string, unknown> = await measureHost("chrome", "extension");
    const gadgetMetrics = await measureHost("gadget", "gadget");
    if (Object.keys(gadgetMetrics).length > 0) report.gadget = gadgetMetrics;
    if (parts.includes("tenfold"))
      report.tenfold = await measureScenarios("tenfold", await createFixture("chrome", 10));
    for (const scale of parts.includes("category") ? scales : [])
      Object.assign(report, await measureCategoryReport(await getExtensionContext(), scale));
    for (const scale of parts.includes("features") ? scales : []) {
      const metrics = await measureFeatures(await getExtensionContext(), { names: features, scale, seed });
      report[scale === 1 ? "features" : "featuresTenfold"] = { seed, ...metrics };
    }
    console.log(JSON.stringify(report, null, 2));
  } finally {
    await server.close();
    rmSync(directory, { recursive: true, force: true });
  }
});
