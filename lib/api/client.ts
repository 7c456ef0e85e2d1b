import type { QueryClient } from "@tanstack/query-core";
import * as v from "valibot";
import { isMistokError, MistokError } from "../base/errors";
import { getSiteOrigin, type Site } from "../wiki/urls";
import type { Budget } from "./budget";
import { createQueryClient, createResponseCache, type ResponseStore } from "./cache/response-cache";
import { createScheduler, type Priority, type Scheduler } from "./scheduler";
import { type ApiRequest, type Params, sendRequest } from "./transport";

export type { Params, Priority, Site };

export interface RequestOptions {
  signal?: AbortSignal;
  /** Pass a function if the priority can change while the request is queued. */
  priority?: Priority | (() => Priority);
  budget?: Budget;
  /**
   * For reads before a save or about the user: uncached, sent first, and rejected instead of delayed by a
   * rate limit.
   */
  bypassCache?: boolean;
  /** For requests derived from unsaved text: neither the parameters nor the response reach the `ResponseStore`. */
  noStore?: boolean;
}

export interface Api {
  /** The edition code of the home wiki. */
  readonly home: string;
  readonly scheduler: Scheduler;
  read<Schema extends v.GenericSchema>(
    site: Site,
    params: Params,
    schema: Schema,
  ): Promise<v.InferOutput<Schema>>;
  /**
   * Fetches the tokens and sends one write, which fails unless the user is `assertuser`. Never retried or
   * aborted.
   */
  write<Schema extends v.GenericSchema>(
    site: Site,
    params: Params & { assertuser: string },
    schema: Schema,
  ): Promise<v.InferOutput<Schema>>;
  /**
   * Calls `listener` after each write to `site`, successful or not, once that site's cached responses are
   * deleted. Data derived from them must be recomputed. Returns a function that unsubscribes.
   */
  subscribe(listener: (site: Site) => void): () => void;
  with(options: RequestOptions): Api;
}

export interface ApiOptions {
  home: string;
  fetch: typeof globalThis.fetch;
  /** The page's origin, if it differs from the home wiki's default origin. */
  homeOrigin?: string;
  scheduler?: Scheduler;
  queryClient?: QueryClient;
  store?: ResponseStore;
}

const CsrfTokenResponse = v.object({ query: v.object({ tokens: v.object({ csrftoken: v.string() }) }) });
const CentralTokenResponse = v.object({ centralauthtoken: v.object({ centralauthtoken: v.string() }) });

function validateResponse<Schema extends v.GenericSchema>(
  schema: Schema,
  response: object,
  site: Site,
): v.InferOutput<Schema> {
  const result = v.safeParse(schema, response, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  throw new MistokError("bad-response", `${v.getDotPath(issue)}: ${issue.message}`, { site });
}

export function createApi(options: ApiOptions): Api {
  const { home, fetch, homeOrigin = getSiteOrigin(home), scheduler = createScheduler() } = options;
  const cache = createResponseCache(options.queryClient ?? createQueryClient(), options.store);

  function buildRequest(
    site: Site,
    params: Params,
    query: Record<string, string> = { origin: "*" },
  ): ApiRequest {
    const isHome = site === home;
    const url = isHome
      ? `${homeOrigin}/w/api.php`
      : `${getSiteOrigin(site)}/w/api.php?${new URLSearchParams(query)}`;
    return { site, url, params, isHome };
  }

  function sendImmediately(request: ApiRequest, signal?: AbortSignal, onSend?: () => void): Promise<object> {
    const sendOnce = () => {
      onSend?.();
      return sendRequest(fetch, request, signal);
    };
    return scheduler.schedule({
      site: request.site,
      sendOnce,
      signal,
      isRetryable: false,
      getPriority: () => "interactive",
    });
  }

  /** Cookies do not reach Wikidata, so each request there carries a single-use token from the home wiki. */
  async function buildAuthenticatedRequest(
    site: Site,
    params: Params,
    assertuser: string,
  ): Promise<ApiRequest> {
    const authenticatedParams = { ...params, assert: "user", assertuser };
    if (site === home) return buildRequest(site, authenticatedParams);
    const response = await sendImmediately(buildRequest(home, { action: "centralauthtoken", assertuser }));
    const { centralauthtoken } = validateResponse(CentralTokenResponse, response, home).centralauthtoken;
    return buildRequest(site, authenticatedParams, { origin: homeOrigin, centralauthtoken });
  }

  const write: Api["write"] = async (site, params, schema) => {
    const { assertuser } = params;
    const tokenResponse = await sendImmediately(
      await buildAuthenticatedRequest(site, { action: "query", meta: "tokens" }, assertuser),
    );
    const request = await buildAuthenticatedRequest(site, params, assertuser);
    // `token` is the last parameter, so that a truncated request is rejected.
    request.params.token = validateResponse(CsrfTokenResponse, tokenResponse, site).query.tokens.csrftoken;
    let wasSent = false;
    try {
      const response = await sendImmediately({ ...request, isWrite: true }, undefined, () => {
        wasSent = true;
      });
      return validateResponse(schema, response, site);
    } catch (error) {
      if (isMistokError(error)) error.details.wasSent = wasSent;
      throw error;
    } finally {
      await cache.invalidateSite(site);
    }
  };

  function createScopedApi(requestOptions: RequestOptions): Api {
    const { signal, budget, bypassCache, noStore, priority = "normal" } = requestOptions;
    return {
      home,
      scheduler,
      write,
      subscribe: cache.subscribe,
      with: (overrides) => createScopedApi({ ...requestOptions, ...overrides }),
      async read(site, params, schema) {
        if (signal?.aborted) throw new MistokError("aborted");
        budget?.spend();
        const request = buildRequest(site, params);
        if (bypassCache) return validateResponse(schema, await sendImmediately(request, signal), site);
        let fetchedResult: { response: object; output: v.InferOutput<typeof schema> } | undefined;
        const response = await cache.getResponse({
          site,
          params,
          signal,
          noStore,
          getPriority: typeof priority === "string" ? () => priority : priority,
          async fetchResponse(signal, getPriority) {
            const sendOnce = () => sendRequest(fetch, request, signal);
            const response = await scheduler.schedule({
              site,
              sendOnce,
              signal,
              getPriority,
              isRetryable: true,
            });
            // Validate before caching, so that an invalid response is never cached.
            fetchedResult = { response, output: validateResponse(schema, response, site) };
            return response;
          },
        });
        if (fetchedResult?.response === response) return fetchedResult.output;
        const cachedResult = v.safeParse(schema, response, { abortEarly: true });
        // Fetch again if the cached response is corrupt.
        return cachedResult.success
          ? cachedResult.output
          : validateResponse(schema, await sendImmediately(request, signal), site);
      },
    };
  }

  return createScopedApi({});
}
