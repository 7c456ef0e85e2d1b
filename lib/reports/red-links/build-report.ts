import { splitIntoBatches } from "../../api/query";
import { runChunked } from "../../base/yielding";
import type { Scope } from "../scope";
import { fetchScopeArticles } from "../scope-articles";
import { createLinkIndex, type LinkIndex } from "./link-index";
import { type MatchOptions, matchTitles, TITLES_PER_BATCH } from "./match-titles";
import { toPooledLink } from "./pooled-link";
import { scanArticles, scanTemplates } from "./scan-pages";
import { batchTemplateCalls, checkTemplateCalls } from "./template-checks";
import type { TemplateCheck, TitleMatch, TitleUsage } from "./types";

/** Three requests of 50 pages, which the scheduler sends concurrently. */
const PAGES_PER_STEP = 150;
/** The levels of templates that are read: those of the articles, and those that they transclude. */
const TEMPLATE_LEVEL_COUNT = 2;

export interface ReportLimits {
  /** The number of top-ranked titles to match. */
  matchCount: number;
  /** The number of requests for checking {{нп}} calls. */
  checkRequestCount: number;
}

/** With `REQUESTS_PER_BATCH`, this makes 2 × 44 + 12 = 100 requests after the counting. */
export const DEFAULT_LIMITS: ReportLimits = { matchCount: 100, checkRequestCount: 12 };

export type ReportPhase = "listing" | "articles" | "navboxes" | "templates" | "matching";

export interface ReportData {
  index: LinkIndex;
  checkByCallKey: Map<string, TemplateCheck>;
  matchByTitle: Map<string, TitleMatch>;
  /** The number of distinct {{нп}} calls that `checkRequestCount` left unchecked. */
  uncheckedCallCount: number;
}

export interface ReportProgress {
  phase: ReportPhase;
  doneCount: number;
  totalCount?: number;
}

export interface ReportOptions extends MatchOptions {
  scope: Scope;
  limits: ReportLimits;
  /** Returns the stored result for `key`, or else runs `computeResult` and stores its result, which is JSON data. */
  runStep<Result>(key: string, computeResult: () => Promise<Result>): Promise<Result>;
  /** Called before each step and after the last one of each phase. Later steps mutate `data`. */
  onProgress(progress: ReportProgress, data: ReportData): void;
}

/** Calls `processBatch` for each of `batches` in order, and reports the number of processed values. */
async function runPhase<Value>(
  { onProgress }: ReportOptions,
  data: ReportData,
  phase: ReportPhase,
  batches: Value[][],
  processBatch: (batch: Value[], batchIndex: number) => Promise<void>,
) {
  const totalCount = batches.flat().length;
  let doneCount = 0;
  onProgress({ phase, doneCount, totalCount }, data);
  for (const [batchIndex, batch] of batches.entries()) {
    await processBatch(batch, batchIndex);
    doneCount += batch.length;
    onProgress({ phase, doneCount, totalCount }, data);
  }
}

async function countRedLinks(options: ReportOptions, data: ReportData) {
  const { api, scope, runStep, onProgress } = options;
  const { index } = data;
  const context = { ...options, ...index };
  const titles = await runStep("articles", () =>
    fetchScopeArticles(api, scope, (doneCount) => onProgress({ phase: "listing", doneCount }, data)),
  );
  await runPhase(options, data, "articles", splitIntoBatches(titles, PAGES_PER_STEP), async (batch, i) =>
    index.addArticles(await runStep(`articles:${i}`, () => scanArticles(context, batch))),
  );

  const requestedNames = new Set<string>();
  let names = [...index.articleByTitle.values()].flatMap(({ templateNames }) => templateNames);
  for (let level = 0; level < TEMPLATE_LEVEL_COUNT; level++) {
    const newNames = [...new Set(names)].filter((name) => !requestedNames.has(name));
    for (const name of newNames) requestedNames.add(name);
    names = [];
    await runPhase(
      options,
      data,
      "navboxes",
      splitIntoBatches(newNames, PAGES_PER_STEP),
      async (batch, i) => {
        const result = await runStep(`navboxes:${level}:${i}`, () => scanTemplates(context, batch));
        index.addTemplates(result);
        names.push(...result.pages.flatMap(({ templateNames }) => templateNames));
      },
    );
  }
  await runChunked(index.countNavboxLinks());
}

async function checkTemplates(options: ReportOptions, data: ReportData, usages: TitleUsage[]) {
  const { api, limits, runStep } = options;
  const { index, checkByCallKey } = data;
  const isRed = (title: string) => index.isRedByTitle.get(title) === true;
  const batches = batchTemplateCalls([...usages.flatMap(({ calls }) => calls), ...index.otherCalls]);
  let requestCount = 0;
  const affordableBatches = batches.filter((batch) => {
    requestCount += batch.every(({ title }) => isRed(title)) ? 1 : 2;
    return requestCount <= limits.checkRequestCount;
  });
  await runPhase(options, data, "templates", affordableBatches, async (batch, i) => {
    for (const [key, check] of await runStep(`templates:${i}`, () => checkTemplateCalls(api, batch, isRed)))
      checkByCallKey.set(key, check);
  });
  data.uncheckedCallCount = batches.slice(affordableBatches.length).flat().length;
}

/**
 * Lists the scope, counts its red links, checks its {{нп}} calls and matches the most linked titles. The steps and
 * their keys are a function of the earlier steps' results, so a run with stored results repeats no request.
 */
export async function buildReport(options: ReportOptions): Promise<ReportData> {
  const data: ReportData = {
    index: createLinkIndex(),
    checkByCallKey: new Map(),
    matchByTitle: new Map(),
    uncheckedCallCount: 0,
  };
  await countRedLinks(options, data);
  const usages = data.index.listUsages();
  await checkTemplates(options, data, usages);
  const batches = splitIntoBatches(usages.slice(0, options.limits.matchCount), TITLES_PER_BATCH);
  await runPhase(options, data, "matching", batches, async (batch, i) => {
    const matchBatch = () =>
      matchTitles(
        options,
        batch.map((usage) => toPooledLink(usage, data.index, data.checkByCallKey)),
      );
    for (const [title, match] of await options.runStep(`matches:${i}`, matchBatch))
      data.matchByTitle.set(title, match);
  });
  return data;
}
