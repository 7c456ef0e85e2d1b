import { createGatewayError } from "./faults";
import { createTextResponse, type SandboxRequest, type SandboxResponse } from "./protocol/http";

const WINDOW_MS = 60_000;
const WIKIMEDIA_ORIGIN = /^https:\/\/[a-z.-]+\.(wikipedia|wikidata)\.org$/;
const ALLOWED_HEADERS = ["accept", "content-type", "api-user-agent", "promise-non-write-api-action"];
const CSP_SOURCES =
  "'self' *.wikipedia.org *.wikidata.org *.wikimedia.org *.toolforge.org *.jsdelivr.net raw.githubusercontent.com";

export const CONTENT_SECURITY_POLICY = [
  `script-src 'unsafe-eval' 'unsafe-inline' blob: ${CSP_SOURCES}`,
  `default-src data: blob: ${CSP_SOURCES}`,
  `style-src 'unsafe-inline' data: blob: ${CSP_SOURCES}`,
  "object-src 'none'",
].join("; ");

/**
 * Creates a fixed-window rate limiter shared by all wikis, with one counter per user and one for anonymous
 * requests.
 */
export function createRateLimit(perMinute: number) {
  const windows = new Map<string, { endsAt: number; requestCount: number }>();
  return function checkRateLimit(request: SandboxRequest): SandboxResponse | undefined {
    if (request.method === "GET" && request.params.meta === "tokens") return undefined;
    const key = request.user ?? "";
    const previousWindow = windows.get(key);
    const window =
      previousWindow && previousWindow.endsAt > Date.now()
        ? previousWindow
        : { endsAt: Date.now() + WINDOW_MS, requestCount: 0 };
    windows.set(key, window);
    if (++window.requestCount <= perMinute) return undefined;
    return createGatewayError(request, 429, Math.ceil((window.endsAt - Date.now()) / 1000));
  };
}

/** Returns undefined if the `origin` parameter differs from the `Origin` header or is outside Wikimedia. */
export function buildCorsHeaders({ url, headers }: SandboxRequest): Record<string, string> | undefined {
  const origin = url.searchParams.get("origin");
  if (origin === null) return {};
  if (origin !== "*" && (origin !== headers.origin || !WIKIMEDIA_ORIGIN.test(origin))) return undefined;
  return {
    "access-control-allow-origin": origin,
    "access-control-allow-credentials": String(origin !== "*"),
    "access-control-expose-headers": "MediaWiki-API-Error, Retry-After, X-Database-Lag",
  };
}

/** The response has no `Access-Control-Max-Age`, so browsers cache it for five seconds. */
export function createPreflightResponse(request: SandboxRequest): SandboxResponse {
  const response = createTextResponse(200, "");
  const requestedHeaders = request.headers["access-control-request-headers"]?.split(/, ?/) ?? [];
  response.headers["access-control-allow-headers"] = requestedHeaders
    .filter((name) => ALLOWED_HEADERS.includes(name))
    .join(", ");
  response.headers["access-control-allow-methods"] = "POST, GET, HEAD";
  return response;
}
