import { join } from "node:path";
import type { Api } from "../../lib/api/client";
import type { WikiConfig } from "../../lib/wiki/wiki-config";
import { getWikiConfig } from "../../lib/wikis/wiki-config";
import { createSandboxClient } from "../sandbox/client";
import type { Dataset } from "../sandbox/dataset/dataset";
import { createSandbox, type Sandbox, type SandboxOptions } from "../sandbox/sandbox";
import { loadDataset, readText } from "./dataset-files";

const COLUMNS = { match: ["page", "red title"], sections: ["page"], links: ["page"] };
const PROGRESS_INTERVAL_MS = 5000;

export interface EvaluationContext {
  dataset: Dataset;
  sandbox: Sandbox;
  wikiConfig: WikiConfig;
  /** Creates the production API client with an empty cache. */
  createUncachedClient(): Api;
}

export function createEvaluationContext(
  directory: string | undefined,
  options?: SandboxOptions,
): EvaluationContext {
  if (!directory)
    throw new Error(
      "Missing argument: a dataset directory with world.json, pages.jsonl.gz and items.jsonl.gz",
    );
  return createDatasetContext(loadDataset(directory), options);
}

export function createDatasetContext(dataset: Dataset, options?: SandboxOptions): EvaluationContext {
  const sandbox = createSandbox(dataset, options);
  return {
    dataset,
    sandbox,
    wikiConfig: getWikiConfig(dataset.home),
    createUncachedClient: () => createSandboxClient(sandbox),
  };
}

/** The rows of `TASK-cases.tsv`. */
export function readCases(directory: string, task: keyof typeof COLUMNS): string[][] {
  const path = join(directory, `${task}-cases.tsv`);
  const columns = COLUMNS[task];
  const cases = readText(path)
    .split(/\r\n?|\n/)
    .flatMap((line, i) => {
      if (!line.trim()) return [];
      const row = line.trimEnd().split("\t");
      if (row.length === columns.length && row.every(Boolean)) return [row];
      throw new Error(`${path}, line ${i + 1}: expected ${columns.join(", a tab and ")}`);
    });
  if (cases.length === 0) throw new Error(`${path} has no cases`);
  return cases;
}

export interface RunOptions {
  /** Receives the rows of each case. By default they are written to standard output as TSV. */
  writeRows?(rows: string[][]): void;
  /** Receives progress lines and totals. By default they are written to standard error. */
  logProgress?(line: string): void;
}

export interface EvaluationRun {
  rows: string[][];
  /** One entry per case. `bytes` is the gzipped response size. */
  costs: { requests: number; bytes: number }[];
}

function printRows(rows: string[][]): void {
  process.stdout.write(rows.map((row) => `${row.join("\t")}\n`).join(""));
}

function formatTotals(values: number[], unit: string): string {
  const total = values.reduce((sum, value) => sum + value, 0);
  const mean = (total / values.length || 0).toFixed(1);
  const maximum = values.reduce((a, b) => Math.max(a, b), 0);
  return `${Math.round(total)} ${unit} (mean ${mean}, most ${Math.round(maximum)})`;
}

/**
 * Throws if a request was unimplemented. The product tolerates failed requests, so the gap would otherwise
 * only lower the metrics.
 */
export function assertRequestsImplemented({ log }: Sandbox): void {
  const rejectedRequest = log.find((request) => request.error === "sandbox-unimplemented");
  if (rejectedRequest)
    throw new Error(`The sandbox does not implement the request ${JSON.stringify(rejectedRequest.params)}`);
}

/** Runs `predictCase` on each of `cases` with an uncached client, and records its requests and bytes. */
export async function runCases<Case>(
  { sandbox, createUncachedClient }: EvaluationContext,
  cases: Case[],
  predictCase: (evaluationCase: Case, api: Api) => Promise<string[][]>,
  { writeRows = printRows, logProgress = console.error }: RunOptions = {},
): Promise<EvaluationRun> {
  const run: EvaluationRun = { rows: [], costs: [] };
  let lastReportTime = Date.now();
  for (const evaluationCase of cases) {
    sandbox.log.length = 0;
    const rows = await predictCase(evaluationCase, createUncachedClient());
    assertRequestsImplemented(sandbox);
    writeRows(rows);
    run.rows.push(...rows);
    run.costs.push({
      requests: sandbox.log.length,
      bytes: sandbox.log.reduce((sum, { bytes }) => sum + bytes, 0),
    });
    if (Date.now() - lastReportTime < PROGRESS_INTERVAL_MS) continue;
    lastReportTime = Date.now();
    logProgress(`${run.costs.length} of ${cases.length}`);
  }
  const requests = formatTotals(
    run.costs.map((cost) => cost.requests),
    "requests",
  );
  const kilobytes = formatTotals(
    run.costs.map((cost) => cost.bytes / 1000),
    "kB compressed",
  );
  logProgress(`${cases.length} done: ${requests}, ${kilobytes}`);
  return run;
}
