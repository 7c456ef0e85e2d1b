import { isMistokError, MistokError } from "../base/errors";
import { createObservable } from "../base/observable";
import type { Site } from "../wiki/urls";
import { type Backoff, createBackoff } from "./backoff";
import { createRequestLog, type SharedRateLimitState } from "./request-log";

/**
 * "interactive" is for the link or control that the user is on; "background" is for results that are not
 * visible.
 */
export type Priority = "interactive" | "normal" | "background";
export const PRIORITIES: Priority[] = ["interactive", "normal", "background"];

export interface Job<Result> {
  site: Site;
  sendOnce(): Promise<Result>;
  /** Called on each pass over the queue, because the priority can change while the job is queued. */
  getPriority(): Priority;
  /**
   * If true, the job waits for rate limits and is retried. Otherwise it fails immediately, so that a user
   * action never takes effect later.
   */
  isRetryable: boolean;
  signal?: AbortSignal;
}

interface QueuedJob extends Job<unknown> {
  attemptCount: number;
  /** Epoch milliseconds before which this job is not retried. */
  notBefore: number;
  resolve(result: unknown): void;
  reject(error: unknown): void;
}

export interface SchedulerOptions {
  /** Wikimedia allows 200; the default leaves the remainder to the site and to other gadgets. */
  requestsPerMinute?: number;
  sharedState?: SharedRateLimitState;
}

export type Scheduler = ReturnType<typeof createScheduler>;

const MAX_IN_FLIGHT = 3;
const MAX_ATTEMPTS = 4;
/** Delay before the first retry of a transient API error. It doubles with each attempt. */
const TRANSIENT_RETRY_DELAY_MS = 500;
/** Reserved for interactive and non-retryable jobs. */
const RESERVED_PER_MINUTE = 10;
/** Jobs for a site with a longer outage are rejected, so that callers can show a partial result. */
const MAX_OUTAGE_WAIT_MS = 3000;

export function createScheduler({ requestsPerMinute = 140, sharedState }: SchedulerOptions = {}) {
  const requestLog = createRequestLog(sharedState);
  const queue = new Set<QueuedJob>();
  const outageEndTimes = new Map<Site, number>();
  const backoffs = new Map<Site, Backoff>();
  const resumeTime = createObservable<number | undefined>(undefined);
  let inFlightCount = 0;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function rejectJob(job: QueuedJob, error: MistokError) {
    if (queue.delete(job)) job.reject(error);
  }

  async function runJob(job: QueuedJob) {
    queue.delete(job);
    inFlightCount++;
    requestLog.recordRequest();
    const backoff = backoffs.get(job.site) ?? createBackoff();
    backoffs.set(job.site, backoff);
    try {
      job.resolve(await job.sendOnce());
      backoff.recordResult();
    } catch (error) {
      backoff.recordResult(error);
      const { retryAt, isTransient } = isMistokError(error) ? error.details : {};
      if (retryAt && isMistokError(error, "rate-limited")) requestLog.pauseUntil(retryAt);
      else if (retryAt) outageEndTimes.set(job.site, retryAt);
      if (isTransient) job.notBefore = Date.now() + TRANSIENT_RETRY_DELAY_MS * 2 ** job.attemptCount;
      const canRetry = (retryAt || isTransient) && job.isRetryable && !job.signal?.aborted;
      if (canRetry && ++job.attemptCount < MAX_ATTEMPTS) queue.add(job);
      else job.reject(error);
    }
    inFlightCount--;
    processQueue();
  }

  function processQueue() {
    clearTimeout(timer);
    const now = Date.now();
    let nextRunAt = Number.POSITIVE_INFINITY;
    let limitedUntil: number | undefined;
    const rankedJobs = Array.from(queue, (job) => ({
      job,
      rank: job.isRetryable ? PRIORITIES.indexOf(job.getPriority()) : -1,
    }));
    for (const { job, rank } of rankedJobs.sort((a, b) => a.rank - b.rank)) {
      if (inFlightCount >= MAX_IN_FLIGHT) break;
      const { site } = job;
      // A non-retryable job bypasses the backoff: the read that verifies a write with a lost response must be
      // sent.
      const backoffEnd = job.isRetryable ? backoffs.get(site)?.getRetryTime() : undefined;
      const availableAt = Math.max(outageEndTimes.get(site) ?? 0, backoffEnd ?? 0);
      const nextSlotAt = requestLog.getNextSlotTime(
        rank > 0 ? requestsPerMinute - RESERVED_PER_MINUTE : requestsPerMinute,
      );
      const startAt = Math.max(nextSlotAt, availableAt, job.notBefore);
      if (availableAt > now + (job.isRetryable ? MAX_OUTAGE_WAIT_MS : 0)) {
        rejectJob(
          job,
          new MistokError("unreachable", `Site ${site} is unavailable`, { site, retryAt: availableAt }),
        );
      } else if (nextSlotAt > now && !job.isRetryable) {
        rejectJob(
          job,
          new MistokError("rate-limited", `Request to ${site} exceeds the rate limit`, {
            site,
            retryAt: nextSlotAt,
          }),
        );
      } else if (startAt > now) {
        nextRunAt = Math.min(nextRunAt, startAt);
        if (nextSlotAt > now) limitedUntil ??= nextSlotAt;
      } else runJob(job);
    }
    if (Number.isFinite(nextRunAt)) timer = setTimeout(processQueue, nextRunAt - now);
    resumeTime.set(limitedUntil);
  }

  return {
    schedule<Result>(job: Job<Result>): Promise<Result> {
      return new Promise((resolve, reject) => {
        if (job.signal?.aborted) throw new MistokError("aborted");
        const queuedJob: QueuedJob = { ...job, attemptCount: 0, notBefore: 0, resolve, reject };
        job.signal?.addEventListener("abort", () => {
          rejectJob(queuedJob, new MistokError("aborted"));
          processQueue();
        });
        queue.add(queuedJob);
        processQueue();
      });
    },
    /** Epoch milliseconds at which rate-limited jobs resume; undefined if no job is rate-limited. */
    getResumeTime: resumeTime.get,
    subscribe: resumeTime.subscribe,
  };
}
