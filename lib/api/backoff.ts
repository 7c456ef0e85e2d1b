import { isMistokError } from "../base/errors";

/** Consecutive network errors that start a backoff. */
const ERROR_THRESHOLD = 3;
const INITIAL_DELAY_MS = 2000;
const MAX_DELAY_MS = 60_000;

export type Backoff = ReturnType<typeof createBackoff>;

/**
 * Exponential backoff for one site. A 429 from the CDN has no CORS header, so the browser reports it as a
 * network error and hides its `Retry-After`.
 */
export function createBackoff() {
  let errorCount = 0;
  let retryAt = 0;
  return {
    /** Epoch milliseconds before which no retryable request is sent. */
    getRetryTime: () => retryAt,
    /** Records how a request ended; `error` is undefined after a success. Any response from the API resets the backoff. */
    recordResult(error?: unknown): void {
      if (isMistokError(error, "aborted") || isMistokError(error, "offline")) return;
      const isNetworkError = isMistokError(error, "unreachable") || isMistokError(error, "timeout");
      if (!isNetworkError) {
        errorCount = 0;
        retryAt = 0;
        return;
      }
      // A 503 has its own delay. Requests that fail during a backoff belong to the same outage and do not extend it.
      if (error.details.retryAt || Date.now() < retryAt) return;
      const exponent = ++errorCount - ERROR_THRESHOLD;
      if (exponent >= 0) retryAt = Date.now() + Math.min(INITIAL_DELAY_MS * 2 ** exponent, MAX_DELAY_MS);
    },
  };
}
