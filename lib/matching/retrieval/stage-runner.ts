import type { Budget } from "../../api/budget";
import type { Api } from "../../api/client";
import { BATCH_SIZE } from "../../api/query";
import { isMistokError, MistokError } from "../../base/errors";
import type { Shortlists } from "../scoring/shortlists";
import type { PagePassOptions } from "../types";
import { filterPendingLinks, type LinkState, type RetrievalState, type StageId } from "./retrieval-state";
import type { SharedRequests } from "./shared-requests";

/**
 * - "page": the page pass.
 * - "link": the user is waiting for one link.
 * - "batch": the searches of "link" for several links of the page pass together, in shared requests.
 */
export type RetrievalMode = "page" | "link" | "batch";

/** One retrieval run. */
export interface RetrievalContext extends PagePassOptions {
  state: RetrievalState;
  sharedRequests: SharedRequests;
  languages: string[];
  links: LinkState[];
  mode: RetrievalMode;
  /** The budget that `api` spends. */
  budget: Budget;
  api: Api;
  loadShortlists(): Promise<Shortlists>;
  /** Called when `links` have new candidates to display, before their verdicts are settled. */
  onProgress(links: LinkState[]): Promise<void>;
}

export interface StageContext extends RetrievalContext {
  shortlists: Shortlists;
  updateShortlists(): Promise<void>;
}

/** A stage that runs before the model is loaded. */
export interface InitialStage extends RetrievalStage<RetrievalContext> {
  /** An interactive link displays its candidates as soon as this stage ends. */
  hasEarlyResults?: boolean;
  /** The first phase starts without waiting for this stage. */
  isNonBlocking?: boolean;
}

export interface RetrievalStage<Context = StageContext> {
  /** If set, the stage skips links that have this id in `completedStages`, and adds it on success. */
  id?: StageId;
  /** Default: all modes. */
  modes?: RetrievalMode[];
  /** The precondition: the links that need this stage, highest priority first. */
  selectLinks(context: Context): LinkState[] | Promise<LinkState[]>;
  /** Splits the selected links into the arguments of concurrent `fetchData` calls. Default: one batch. */
  splitLinks?(links: LinkState[], context: Context): LinkState[][] | Promise<LinkState[][]>;
  /** Requests per batch; batches beyond the spare budget are skipped. "unchecked": every batch starts. */
  cost: number | "unchecked";
  /** The stage may spend the requests that `countSpareRequests` reserves for the final checks. */
  canSpendReserve?: boolean;
  /** The response serves the whole page, so an interactive link takes the cost from the page budget if it can. */
  isShared?: boolean;
  fetchData(context: Context, batch: LinkState[]): Promise<unknown>;
}

export interface RetrievalPhase {
  /** These run concurrently, and take from the budget in list order. */
  stages: RetrievalStage[];
  /** The shortlists are not updated after this phase. */
  isUpdateDeferred?: boolean;
}

export interface RetrievalPlan {
  /** These run while the model loads. */
  initialStages: InitialStage[];
  /** These run after the blocking `initialStages`, while the first shortlists are computed. */
  prefetchStages: RetrievalStage<RetrievalContext>[];
  /** These run in order. The first also waits for `prefetchStages` and the non-blocking `initialStages`. */
  phases: RetrievalPhase[];
}

const LINKS_PER_GRAPH_REQUEST = 25;
/** The page budget that a shared stage of an interactive link must leave for the page pass. */
const MIN_PAGE_PASS_REQUESTS = 4;
/** Rendering new candidates blocks the main thread, so it waits this long for the next requests to be sent. */
const PROGRESS_DELAY_MS = 20;

/** The remaining requests of `budget`, less those reserved for the link graph and the homonym check. */
export function countSpareRequests(context: RetrievalContext, budget = context.budget): number {
  const reserve =
    context.mode !== "page"
      ? 2 * context.links.length * Number(budget === context.budget)
      : Math.ceil(context.links.length / LINKS_PER_GRAPH_REQUEST) +
        Math.ceil(context.links.length / BATCH_SIZE);
  return Math.max(0, budget.remaining - reserve);
}

/** Stores an error of `task` on `links`. Rethrows an "aborted" error and ignores a "budget" error. */
export async function runRecordingErrors(links: LinkState[], task: () => Promise<unknown>) {
  try {
    await task();
  } catch (cause) {
    if (isMistokError(cause, "aborted")) throw cause;
    // Other errors, such as a chunk that failed to load, are recorded too, so that the match still settles.
    const error = isMistokError(cause) ? cause : new MistokError("unreachable", String(cause));
    if (error.kind !== "budget") for (const linkState of links) linkState.error ??= error;
  }
}

/** Calls `context.onProgress` after the last update of the shortlists: never for a batch, and once for the page. */
function createShortlistUpdater({ mode, links, loadShortlists, onProgress }: RetrievalContext) {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let isReporting = mode !== "batch";

  function reportProgress() {
    isReporting = mode === "link";
    onProgress(links);
  }

  return {
    async updateShortlists() {
      clearTimeout(timer);
      await (await loadShortlists()).updateLinks(links);
      clearTimeout(timer);
      if (isReporting) timer = setTimeout(reportProgress, PROGRESS_DELAY_MS);
    },
    stopReporting() {
      isReporting = false;
      clearTimeout(timer);
    },
  };
}

async function selectBatches<Context extends RetrievalContext>(
  context: Context,
  stage: RetrievalStage<Context>,
): Promise<LinkState[][]> {
  const { id, modes } = stage;
  if (modes && !modes.includes(context.mode)) return [];
  const selectedLinks = await stage.selectLinks(context);
  const links = id ? filterPendingLinks(selectedLinks, id) : selectedLinks;
  return links.length === 0 ? [] : (stage.splitLinks?.(links, context) ?? [links]);
}

/** Starts the affordable `batches`. `api` spends synchronously, so the next stage sees the reduced budget. */
function startBatches<Context extends RetrievalContext>(
  context: Context,
  stage: RetrievalStage<Context>,
  batches: LinkState[][],
): Promise<void>[] {
  const { id, cost } = stage;
  if (batches.length === 0) return [];
  const pageBudget = context.sharedRequests.budget;
  if (stage.isShared && context.mode === "link" && pageBudget.remaining > MIN_PAGE_PASS_REQUESTS) {
    pageBudget.grant(-1);
    context.budget.grant(1);
  }
  const requestCount = stage.canSpendReserve ? context.budget.remaining : countSpareRequests(context);
  return batches.slice(0, cost === "unchecked" ? undefined : Math.floor(requestCount / cost)).map((batch) =>
    runRecordingErrors(batch, async () => {
      await stage.fetchData(context, batch);
      if (id) for (const { completedStages } of batch) completedStages.add(id);
    }),
  );
}

/** Runs `stages` concurrently, after evaluating all their preconditions. Returns false if none of them started. */
async function runStages<Context extends RetrievalContext>(
  context: Context,
  stages: RetrievalStage<Context>[],
): Promise<boolean> {
  const batchesByStage: LinkState[][][] = [];
  for (const stage of stages) batchesByStage.push(await selectBatches(context, stage));
  const tasks = stages.flatMap((stage, i) => startBatches(context, stage, batchesByStage[i] ?? []));
  await Promise.all(tasks);
  return tasks.length > 0;
}

async function prepareShortlists({ loadShortlists, links }: RetrievalContext): Promise<Shortlists> {
  const shortlists = await loadShortlists();
  await shortlists.prepareLinks(links);
  return shortlists;
}

export function runRetrievalPlan(context: RetrievalContext, plan: RetrievalPlan): Promise<void> {
  const { updateShortlists, stopReporting } = createShortlistUpdater(context);
  async function runInitialStage(stage: InitialStage) {
    await runStages(context, [stage]);
    if (stage.hasEarlyResults && context.mode === "link") await updateShortlists();
  }

  return runRecordingErrors(context.links, async () => {
    const initialTasks = plan.initialStages.map(runInitialStage);
    const blockingTasks = initialTasks.filter((_, i) => !plan.initialStages[i]?.isNonBlocking);
    const blockingResults = Promise.all([prepareShortlists(context), ...blockingTasks]);
    const prefetch = blockingResults.then(() => runStages(context, plan.prefetchStages));
    const backgroundTask = Promise.all([prefetch, ...initialTasks]);
    // The first phase awaits `backgroundTask`, unless the run has failed by then.
    backgroundTask.catch(() => {});
    const [shortlists] = await blockingResults;
    await updateShortlists();
    const stageContext = { ...context, shortlists, updateShortlists };
    let hasNewData = true;
    for (const { stages, isUpdateDeferred } of plan.phases) {
      const [hasStarted] = await Promise.all([runStages(stageContext, stages), backgroundTask]);
      hasNewData ||= hasStarted;
      if (!hasNewData || isUpdateDeferred) continue;
      await updateShortlists();
      hasNewData = false;
    }
  }).finally(stopReporting);
}
