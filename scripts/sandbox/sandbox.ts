import { gzipSync } from "node:zlib";
import { getSiteOrigin } from "../../lib/wiki/urls";
import { handleApiRequest } from "./api/handle-api-request";
import type { Dataset } from "./dataset/dataset";
import { applyFault, type Fault } from "./faults";
import {
  createRequest,
  createTextResponse,
  type SandboxRequest,
  type SandboxResponse,
  USER_COOKIE,
} from "./protocol/http";
import { Sites } from "./store/sites";

const MAX_URL_BYTES = 8192;

/** A logged API request. Preflight, page and image requests are not logged. */
export interface LoggedRequest {
  site: string;
  params: Record<string, string>;
  /** Arrival time, from `Date.now()`. */
  time: number;
  /** The HTTP status; 0 while pending and after a dropped connection. */
  status: number;
  /** The API's error code. */
  error?: string;
  /** True for a POST without `Promise-Non-Write-API-Action`, which the CDN routes to the primary data centre. */
  usesPrimaryDataCenter: boolean;
  /** The size of the gzipped response body. */
  bytes: number;
}

export interface SandboxOptions {
  /** Whether to record `LoggedRequest.bytes`. Compression takes longer than computing the response. */
  countBytes?: boolean;
}

export type Sandbox = ReturnType<typeof createSandbox>;

export function createSandbox(dataset: Dataset, { countBytes = true }: SandboxOptions = {}) {
  const sites = new Sites(dataset);
  const log: LoggedRequest[] = [];
  const faults = new Set<Fault>();

  function consumeFault(request: SandboxRequest): Fault {
    for (const fault of faults) {
      if ((fault.site ?? request.site) !== request.site || fault.when?.(request) === false) continue;
      if (fault.times !== undefined && --fault.times <= 0) faults.delete(fault);
      return fault;
    }
    return {};
  }

  async function executeRequest(request: SandboxRequest): Promise<SandboxResponse> {
    if (request.url.href.length > MAX_URL_BYTES) return createTextResponse(414, "URI Too Long");
    return handleApiRequest(sites, request, request.site);
  }

  /**
   * Logs and executes `request`, applying the first matching fault. Returns undefined for a dropped
   * connection.
   */
  async function handleRequest(
    request: SandboxRequest,
    execute = executeRequest,
  ): Promise<SandboxResponse | undefined> {
    const { site, params } = request;
    const usesPrimaryDataCenter =
      request.method === "POST" && !request.headers["promise-non-write-api-action"];
    const entry: LoggedRequest = {
      site,
      params,
      time: Date.now(),
      status: 0,
      usesPrimaryDataCenter,
      bytes: 0,
    };
    log.push(entry);
    const response = await applyFault(consumeFault(request), request, () => execute(request));
    entry.status = response?.status ?? 0;
    entry.error = response?.headers["mediawiki-api-error"]?.toString();
    if (response && countBytes) entry.bytes = gzipSync(response.body).length;
    return response;
  }

  /** Creates a `fetch` with the cookie and CORS behaviour of a home wiki page on which `user` is signed in. */
  function createFetch(user?: string): typeof fetch {
    const origin = getSiteOrigin(dataset.home);
    return async (input, { method = "GET", body, headers, credentials, signal } = {}) => {
      signal?.throwIfAborted();
      const url = new URL(String(input), origin);
      const isCrossOrigin = url.origin !== origin;
      const hasCookies = isCrossOrigin ? credentials === "include" : credentials !== "omit";
      const isSignedIn = user && hasCookies && url.hostname.endsWith(".wikipedia.org");
      const cookie = isSignedIn ? `${USER_COOKIE}=${encodeURIComponent(user)}` : undefined;
      const formData = body instanceof URLSearchParams ? body : new URLSearchParams(String(body ?? ""));
      const request = createRequest(
        method,
        url,
        { ...Object.fromEntries(new Headers(headers)), cookie },
        formData,
      );
      const isReadable = !isCrossOrigin || ["*", origin].includes(url.searchParams.get("origin") ?? "");
      if (!request.site || url.pathname !== "/w/api.php" || !isReadable)
        throw new TypeError("Failed to fetch");
      const response = await new Promise<SandboxResponse | undefined>((resolve, reject) => {
        const handleAbort = () => reject(signal?.reason);
        signal?.addEventListener("abort", handleAbort);
        handleRequest(request)
          .then(resolve, reject)
          .finally(() => signal?.removeEventListener("abort", handleAbort));
      });
      if (!response) throw new TypeError("Failed to fetch");
      return new Response(response.body.toString(), {
        status: response.status,
        headers: response.headers as Record<string, string>,
      });
    };
  }

  return {
    /** Its `deletions`, `protectedTitles` and `users` are copies that a test may modify. */
    dataset: sites.dataset,
    sites,
    getWiki: (site: string) => sites.getWiki(site),
    wikidata: sites.wikidata,
    log,
    fetch: createFetch(),
    createFetch,
    executeRequest,
    handleRequest,
    /** Returns a function that removes `fault`. */
    addFault(fault: Fault): () => void {
      const activeFault = { ...fault };
      faults.add(activeFault);
      return () => faults.delete(activeFault);
    },
  };
}
