import type { Api } from "../api/client";
import { isMistokError } from "../base/errors";

/** Resolves at `endTime`, or as soon as `signal` aborts. */
function waitUntil(endTime: number, signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    if (signal.aborted) return resolve();
    const timer = setTimeout(resolve, endTime - Date.now());
    signal.addEventListener("abort", () => {
      clearTimeout(timer);
      resolve();
    });
  });
}

/**
 * Wraps `api` so that it cannot write and never uses the cache. The scheduler rejects an uncached read that
 * exceeds Mistok's own rate limit, which says nothing about the site, so such a read waits and is repeated.
 * `onWait` receives the end of that wait, and `undefined` after it.
 */
export function createReadOnlyApi(api: Api, signal: AbortSignal, onWait?: (endTime?: number) => void): Api {
  const uncachedApi = api.with({ bypassCache: true, signal });
  const readOnlyApi: Api = {
    ...uncachedApi,
    with: (options) => createReadOnlyApi(api.with(options), signal, onWait),
    write: () => Promise.reject(new Error("The self-test must not write")),
    async read(site, params, schema) {
      try {
        return await uncachedApi.read(site, params, schema);
      } catch (error) {
        if (!isMistokError(error, "rate-limited") || error.message === "HTTP 429") throw error;
        onWait?.(error.details.retryAt);
        await waitUntil(error.details.retryAt ?? 0, signal);
        onWait?.(undefined);
        return readOnlyApi.read(site, params, schema);
      }
    },
  };
  return readOnlyApi;
}
