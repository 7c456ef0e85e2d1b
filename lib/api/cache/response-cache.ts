import { QueryClient, type QueryPersister } from "@tanstack/query-core";
import { MistokError } from "../../base/errors";
import type { Site } from "../../wiki/urls";
import { PRIORITIES, type Priority } from "../scheduler";
import type { Params } from "../transport";

export const RESPONSE_TTL_MS = 60 * 60 * 1000;

/** Persists responses across page loads. */
export interface ResponseStore {
  persister: QueryPersister<object>;
  invalidateSite(site: Site): Promise<void>;
}

interface CacheRequest {
  site: Site;
  params: Params;
  getPriority(): Priority;
  signal?: AbortSignal;
  /** Cache the response in memory only. */
  noStore?: boolean;
  fetchResponse(signal: AbortSignal, getPriority: () => Priority): Promise<object>;
}

export function createQueryClient(): QueryClient {
  return new QueryClient({
    defaultOptions: {
      queries: {
        // The scheduler retries requests and reports the offline state.
        retry: false,
        networkMode: "always",
        staleTime: RESPONSE_TTL_MS,
        refetchOnWindowFocus: false,
        structuralSharing: false,
      },
    },
  });
}

/** "reply" is part of the stored keys. */
const buildSiteKey = (site: Site) => ["reply", site];

/**
 * The only cache of API responses. Concurrent callers share one request, which has the highest of their
 * priorities and is aborted when all of them have aborted.
 */
export function createResponseCache(queryClient: QueryClient, store?: ResponseStore) {
  const callersByQuery = new WeakMap<object, Set<Pick<CacheRequest, "getPriority">>>();
  const invalidationCounts = new Map<Site, number>();
  const invalidationListeners = new Set<(site: Site) => void>();
  // TanStack Query aborts a query only if its `signal` was read; spreading `context` reads it.
  const persister: ResponseStore["persister"] | undefined =
    store && ((queryFn, context, query) => store.persister(queryFn, { ...context }, query));

  function getResponse({ site, params, getPriority, signal, noStore, fetchResponse }: CacheRequest) {
    const queryKey = [...buildSiteKey(site), params];
    const query = queryClient.getQueryCache().build(queryClient, { queryKey });
    const callers = callersByQuery.get(query) ?? new Set();
    const caller = { getPriority };
    callersByQuery.set(query, callers.add(caller));
    function getHighestPriority(): Priority {
      const priorities = Array.from(callers, (activeCaller) => activeCaller.getPriority());
      return PRIORITIES.find((priority) => priorities.includes(priority)) ?? "background";
    }
    async function queryFn(context: { signal: AbortSignal }): Promise<object> {
      const invalidationCount = invalidationCounts.get(site);
      const response = await fetchResponse(context.signal, getHighestPriority);
      // Repeat a request that overlapped a write to `site`: its response may be stale.
      return invalidationCount === invalidationCounts.get(site) ? response : queryFn(context);
    }
    const listenerController = new AbortController();
    return new Promise<object>((resolve, reject) => {
      signal?.addEventListener("abort", () => reject(new MistokError("aborted")), {
        signal: listenerController.signal,
      });
      queryClient
        .fetchQuery<object>({ queryKey, queryFn, persister: noStore ? undefined : persister })
        .then(resolve, reject);
    }).finally(() => {
      listenerController.abort();
      callers.delete(caller);
      if (callers.size === 0) void query.cancel({ revert: true });
    });
  }

  /** Deletes the responses of `site`, then notifies the subscribers, which may hold data derived from them. */
  async function invalidateSite(site: Site): Promise<void> {
    invalidationCounts.set(site, (invalidationCounts.get(site) ?? 0) + 1);
    // Clear `store` first: until then, reads copy its entries back into memory.
    await store?.invalidateSite(site);
    queryClient.removeQueries({ queryKey: buildSiteKey(site), fetchStatus: "idle" });
    for (const listener of invalidationListeners) listener(site);
  }

  function subscribe(listener: (site: Site) => void): () => void {
    invalidationListeners.add(listener);
    return () => invalidationListeners.delete(listener);
  }

  return { getResponse, invalidateSite, subscribe };
}
