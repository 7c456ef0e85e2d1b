import { useLayoutEffect, useState } from "preact/hooks";
import type { Api } from "../../lib/api/client";
import type { Site } from "../../lib/wiki/urls";
import { useMistok } from "./app-context";

export interface AsyncDataOptions<Data> {
  /** The inputs of `loadData`, compared as JSON. A change aborts the running call and starts a new one. */
  key: unknown[];
  /** `api` is bound to `signal`, which aborts on unmount. */
  loadData(api: Api, signal: AbortSignal): Promise<Data>;
  isEnabled?: boolean;
  /** Return the data of the previous `key` while the data of the current one is loading. */
  keepsPreviousData?: boolean;
  /** Set to false if `data` must describe the state before the user's write. */
  reloadsAfterWrite?: boolean;
}

export interface AsyncData<Data> {
  data?: Data;
  error?: Error;
  /** There is neither data nor an error. Also true while `isEnabled` is false. */
  isPending: boolean;
  /** `loadData` is running. */
  isFetching: boolean;
  refetch(): void;
}

interface LoadResult<Data> {
  serializedKey?: string;
  reloadCount?: number;
  data?: Data;
  error?: Error;
}

/** Returns a client that adds the site of each read to `sites`. */
function trackReadSites(api: Api, sites: Set<Site>): Api {
  return {
    ...api,
    read(site, ...request) {
      sites.add(site);
      return api.read(site, ...request);
    },
    with: (options) => trackReadSites(api.with(options), sites),
  };
}

/**
 * Loads data that is derived from API responses. Only the responses are cached: `loadData` runs on each mount,
 * and again when a write invalidates the responses of a site that it has read.
 */
export function useAsyncData<Data>(options: AsyncDataOptions<Data>): AsyncData<Data> {
  const { loadData, isEnabled = true, keepsPreviousData = false, reloadsAfterWrite = true } = options;
  const { api } = useMistok();
  const serializedKey = JSON.stringify(options.key);
  const [reloadCount, setReloadCount] = useState(0);
  const [result, setResult] = useState<LoadResult<Data>>({});
  const refetch = () => setReloadCount((count) => count + 1);

  useLayoutEffect(() => {
    if (!isEnabled) return;
    const controller = new AbortController();
    const { signal } = controller;
    const readSites = new Set<Site>();
    function storeResult(outcome: { data: Data } | { error: Error }) {
      if (signal.aborted) return;
      setResult((previousResult) => {
        // A failed reload keeps the data that was loaded for the same key.
        const data = previousResult.serializedKey === serializedKey ? previousResult.data : undefined;
        return { serializedKey, reloadCount, data, ...outcome };
      });
    }
    loadData(trackReadSites(api.with({ signal }), readSites), signal).then(
      (data) => storeResult({ data }),
      (error) => storeResult({ error }),
    );
    const unsubscribe = api.subscribe((site) => {
      if (reloadsAfterWrite && readSites.has(site)) refetch();
    });
    return () => {
      unsubscribe();
      controller.abort();
    };
  }, [api, serializedKey, isEnabled, reloadCount]);

  const isCurrentKey = result.serializedKey === serializedKey;
  const isSettled = isCurrentKey && result.reloadCount === reloadCount;
  const data = isCurrentKey || keepsPreviousData ? result.data : undefined;
  const error = isSettled ? result.error : undefined;
  return {
    data,
    error,
    isPending: data === undefined && !isSettled,
    isFetching: isEnabled && !isSettled,
    refetch,
  };
}
