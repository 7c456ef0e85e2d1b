import type { CheckpointStore } from "../../api/cache/checkpoint-store";
import type { Api } from "../../api/client";
import { MistokError } from "../../base/errors";
import { createObservable } from "../../base/observable";
import {
  buildReport,
  DEFAULT_LIMITS,
  type ReportData,
  type ReportLimits,
  type ReportOptions,
  type ReportProgress,
} from "./build-report";
import { buildRows, type ReportRow, type UserActions } from "./report-rows";
import { estimateRemainingMs } from "./time-estimate";

export interface ReportState {
  status: "running" | "paused" | "done" | "cancelled" | "failed";
  rows: ReportRow[];
  articleCount: number;
  uncheckedCallCount: number;
  progress?: ReportProgress;
  remainingMs?: number;
  /** Epoch milliseconds at which the report's first step ran. */
  createdAt?: number;
  error?: unknown;
}

export interface ReportStoreOptions
  extends Omit<ReportOptions, "limits" | "runStep" | "onProgress">,
    Pick<UserActions, "getQueueLog"> {
  checkpoints: CheckpointStore;
}

export type ReportStore = ReturnType<typeof createReportStore>;

const INITIAL_STATE: ReportState = { status: "running", rows: [], articleCount: 0, uncheckedCallCount: 0 };

/** Returns a client that awaits `afterRead` before it returns each response. */
function interceptResponses(api: Api, afterRead: () => Promise<void>): Api {
  return {
    ...api,
    read: (...request) => api.read(...request).finally(afterRead),
    with: (options) => interceptResponses(api.with(options), afterRead),
  };
}

/** Runs one scope's report. Each completed step is stored in `checkpoints`, from which a later run resumes. */
export function createReportStore(options: ReportStoreOptions) {
  const { checkpoints } = options;
  const state = createObservable(INITIAL_STATE);
  const updateState = (patch: Partial<ReportState>) => state.set({ ...state.get(), ...patch });
  let controller = new AbortController();
  let pause: { promise: Promise<void>; resolve(): void } | undefined;
  let latestData: ReportData | undefined;

  function publishData(data: ReportData, patch: Partial<ReportState> = {}) {
    latestData = data;
    const { index, uncheckedCallCount } = data;
    const articleCount = index.articleByTitle.size;
    updateState({ rows: buildRows(data, options), articleCount, uncheckedCallCount, ...patch });
  }

  function endPause() {
    pause?.resolve();
    pause = undefined;
  }

  function abortRun() {
    controller.abort();
    endPause();
  }

  async function runReport(updateLimits: (limits: ReportLimits) => ReportLimits = (limits) => limits) {
    abortRun();
    controller = new AbortController();
    const { signal } = controller;
    updateState({ status: "running", error: undefined, progress: undefined, remainingMs: undefined });
    /** `elapsedMs` excludes pauses. */
    const usage = { requestCount: 0, elapsedMs: 0 };
    let isReplaying = true;
    let lastResponseTime = Date.now();
    // A pause withholds the responses, so the steps that wait for them send no further request.
    const api = interceptResponses(options.api.with({ signal, priority: "background" }), async () => {
      usage.requestCount++;
      usage.elapsedMs += Date.now() - lastResponseTime;
      lastResponseTime = Date.now();
      await pause?.promise;
      lastResponseTime = Date.now();
    });

    async function runStep<Result>(key: string, computeResult: () => Promise<Result>): Promise<Result> {
      const storedResult = await checkpoints.read<Result>(key);
      if (signal.aborted) throw new MistokError("aborted");
      isReplaying = storedResult !== undefined;
      if (storedResult !== undefined) return storedResult;
      const result = await computeResult();
      if (signal.aborted) throw new MistokError("aborted");
      await checkpoints.write(key, result);
      return result;
    }

    try {
      const limits = updateLimits((await checkpoints.read<ReportLimits>("limits")) ?? DEFAULT_LIMITS);
      await checkpoints.write("limits", limits);
      const createdAt = await runStep("createdAt", async () => Date.now());
      const onProgress = (progress: ReportProgress, data: ReportData) => {
        if (signal.aborted) return;
        const patch = { progress, createdAt, remainingMs: estimateRemainingMs(progress, limits, usage) };
        // While stored steps are replayed, the displayed rows are more complete than `data`.
        const isBehind = isReplaying && latestData && latestData !== data;
        // Navbox links are counted at the end of their phase, so its steps change no row.
        if (isBehind || progress.phase === "navboxes") updateState(patch);
        else publishData(data, patch);
      };
      const data = await buildReport({ ...options, api, limits, runStep, onProgress });
      if (!signal.aborted) publishData(data, { status: "done" });
    } catch (error) {
      if (!signal.aborted) updateState({ status: "failed", error });
    }
  }

  return {
    get: state.get,
    subscribe: state.subscribe,
    /** Starts the report, or continues it after an error or a reload. */
    start: () => runReport(),
    /** Requests that are already queued or in flight complete, so that none is repeated. */
    pause() {
      if (state.get().status !== "running") return;
      let resolve = () => {};
      const promise = new Promise<void>((resolvePromise) => {
        resolve = resolvePromise;
      });
      pause = { promise, resolve };
      updateState({ status: "paused" });
    },
    resume() {
      if (state.get().status !== "paused") return;
      endPause();
      updateState({ status: "running" });
    },
    /** Aborts the requests. The rows so far and the checkpoints remain. */
    cancel() {
      abortRun();
      updateState({ status: "cancelled" });
    },
    /** Deletes the checkpoints and starts again. */
    async restart() {
      abortRun();
      latestData = undefined;
      state.set(INITIAL_STATE);
      await checkpoints.clear();
      await runReport();
    },
    matchMoreTitles: () =>
      runReport((limits) => ({ ...limits, matchCount: limits.matchCount + DEFAULT_LIMITS.matchCount })),
    checkAllTemplates: () =>
      runReport((limits) => ({ ...limits, checkRequestCount: Number.MAX_SAFE_INTEGER })),
    /** Rebuilds the rows after the user's rejections or the queue's log have changed. */
    updateRows: () => latestData && publishData(latestData),
  };
}
