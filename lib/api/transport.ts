import { version } from "../../package.json";
import { MistokError } from "../base/errors";
import type { Site } from "../wiki/urls";
import { MAX_PAUSE_MS } from "./request-log";

export type Params = Record<string, string | number | boolean | readonly (string | number)[] | undefined>;

export interface ApiRequest {
  site: Site;
  url: string;
  params: Params;
  isHome: boolean;
  isWrite?: boolean;
}

const USER_AGENT = `Mistok/${version} (red-link helper for https://uk.wikipedia.org)`;
const READ_TIMEOUT_MS = 15_000;
const WRITE_TIMEOUT_MS = 60_000;
/** CirrusSearch returns these while a shared worker pool is full. */
const TRANSIENT_ERROR_CODES = ["cirrussearch-too-busy-error", "cirrussearch-backend-error"];

function encodeParams(params: Params): URLSearchParams {
  const body = new URLSearchParams({ format: "json", formatversion: "2" });
  for (const [name, value] of Object.entries(params)) {
    if (value === undefined || value === false) continue;
    if (typeof value !== "object") body.set(name, value === true ? "1" : String(value));
    // Use the U+001F separator if a value contains a pipe, which would otherwise split it.
    else if (value.some((part) => String(part).includes("|"))) body.set(name, `\x1f${value.join("\x1f")}`);
    else body.set(name, value.join("|"));
  }
  return body;
}

/** Epoch milliseconds from `Retry-After`. A 503 without that header is a transient cache server error. */
function getRetryTime({ headers, status }: Response): number {
  const seconds = Number(headers.get("Retry-After")) || (status === 429 ? 60 : 2);
  return Date.now() + Math.min(Math.max(seconds, 1) * 1000, MAX_PAUSE_MS);
}

function parseResponse(text: string, site: Site): object {
  let body: { error?: { code?: unknown; info?: unknown } } | null = null;
  try {
    body = JSON.parse(text);
  } catch {}
  if (typeof body !== "object" || body === null)
    throw new MistokError("bad-response", `Response from ${site} is not a JSON object`, { site });
  const { error } = body;
  if (!error) return body;
  const code = String(error.code);
  const isTransient = TRANSIENT_ERROR_CODES.includes(code);
  throw new MistokError("api-error", String(error.info ?? code), { site, code, isTransient, error });
}

/**
 * Sends `request` once. Always a POST: 50 Cyrillic titles exceed the URL length limit, and a constant URL
 * lets the browser cache the preflight that `Api-User-Agent` requires.
 */
export async function sendRequest(
  fetch: typeof globalThis.fetch,
  request: ApiRequest,
  signal?: AbortSignal,
): Promise<object> {
  const { site, isHome, isWrite } = request;
  const timeoutMs = isWrite ? WRITE_TIMEOUT_MS : READ_TIMEOUT_MS;
  const timeoutSignal = AbortSignal.timeout(timeoutMs);
  let response: Response;
  let text: string;
  try {
    response = await fetch(request.url, {
      method: "POST",
      body: encodeParams(request.params),
      credentials: isHome ? "same-origin" : "omit",
      headers: {
        "Api-User-Agent": USER_AGENT,
        // Without this header the CDN routes every POST to the primary data centre.
        ...(!isWrite && { "Promise-Non-Write-API-Action": "true" }),
      },
      signal: signal ? AbortSignal.any([signal, timeoutSignal]) : timeoutSignal,
    });
    text = await response.text();
  } catch (error) {
    if (signal?.aborted) throw new MistokError("aborted");
    if (timeoutSignal.aborted)
      throw new MistokError("timeout", `Request to ${site} timed out after ${timeoutMs} ms`, { site });
    const isOffline = globalThis.navigator?.onLine === false;
    throw new MistokError(isOffline ? "offline" : "unreachable", String(error), { site });
  }
  const { status } = response;
  if (status === 429)
    throw new MistokError("rate-limited", "HTTP 429", { site, retryAt: getRetryTime(response) });
  if (status === 503)
    throw new MistokError("unreachable", "HTTP 503", { site, retryAt: getRetryTime(response) });
  if (!response.ok) throw new MistokError("unreachable", `HTTP ${status}`, { site });
  return parseResponse(text, site);
}
