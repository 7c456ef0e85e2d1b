import { createJsonResponse } from "./api/handle-api-request";
import { createTextResponse, type SandboxRequest, type SandboxResponse } from "./protocol/http";

/** An injected API failure. Set one effect; `delayMs` and `until` can be combined with any. */
export interface Fault {
  /** A language code or "wikidata". */
  site?: string;
  when?(request: SandboxRequest): boolean;
  /** The number of requests to affect; unlimited if omitted. */
  times?: number;
  delayMs?: number;
  /** Delays the request until this promise settles. */
  until?: Promise<unknown>;
  status?: number;
  /** The `Retry-After` value in seconds. Without `status`, it implies 429. */
  retryAfter?: number;
  hang?: boolean;
  /** An error page with status 200. */
  html?: boolean;
  /** Truncates the response body to half its length. */
  cutOff?: boolean;
  /** The connection fails before the request arrives. */
  drop?: boolean;
  /** The request is executed, and then the connection fails. */
  dropResponse?: boolean;
  error?: { code: string; info?: string; [field: string]: unknown };
  /** A JSON body that replaces the response, such as a captcha. */
  response?: Record<string, unknown>;
}

/** Errors of the live API that no dataset state can trigger. */
export const API_ERRORS = {
  captcha: {
    response: {
      edit: {
        captcha: {
          type: "image",
          mime: "image/png",
          id: "1",
          url: "/w/index.php?title=Special:Captcha/image",
        },
        result: "Failure",
      },
    },
  },
  filterWarning: {
    error: { code: "abusefilter-warning", info: "This action has been automatically identified as harmful." },
  },
  filterDisallowed: {
    error: {
      code: "abusefilter-disallowed",
      info: "This action has been automatically identified as harmful, and therefore disallowed.",
    },
  },
  autoblocked: { error: { code: "autoblocked", info: "Your IP address has been blocked automatically." } },
  cascade: {
    error: {
      code: "cascadeprotected",
      info: "This page is transcluded in a page with cascading protection.",
    },
  },
  searchBusy: {
    error: {
      code: "cirrussearch-too-busy-error",
      info: "Search is currently too busy. Please try again later.",
    },
  },
  searchBackend: {
    error: {
      code: "cirrussearch-backend-error",
      info: "We could not complete your search due to a temporary problem. Please try again later.",
    },
  },
  readOnly: {
    error: {
      code: "readonly",
      info: "The wiki is currently in read-only mode.",
      readonlyreason: "Maintenance",
    },
  },
} satisfies Record<string, Fault>;

/** Gateway errors are readable from any origin, whatever the request's `origin` parameter. */
export function createGatewayError(
  request: SandboxRequest,
  status: number,
  retryAfter?: number,
): SandboxResponse {
  const response = createTextResponse(
    status,
    status === 429 ? "You are making too many requests." : "Upstream failure.",
  );
  if (retryAfter !== undefined) response.headers["retry-after"] = String(retryAfter);
  if (request.headers.origin)
    Object.assign(response.headers, {
      "access-control-allow-origin": request.headers.origin,
      "access-control-allow-credentials": "true",
      "access-control-expose-headers": "Retry-After",
    });
  return response;
}

/** Returns undefined for a dropped connection. */
export async function applyFault(
  fault: Fault,
  request: SandboxRequest,
  executeRequest: () => Promise<SandboxResponse>,
): Promise<SandboxResponse | undefined> {
  if (fault.delayMs) await new Promise((resolve) => setTimeout(resolve, fault.delayMs));
  await fault.until;
  if (fault.hang) return new Promise(() => {});
  if (fault.drop) return undefined;
  if (fault.status || fault.retryAfter)
    return createGatewayError(request, fault.status ?? 429, fault.retryAfter);
  if (fault.html)
    return createTextResponse(200, "<!DOCTYPE html><title>Error</title><h1>Error</h1>", "text/html");
  if (fault.error) return createJsonResponse({ error: { info: fault.error.code, ...fault.error } });
  if (fault.response) return createJsonResponse(fault.response);
  const response = await executeRequest();
  if (fault.cutOff)
    return { ...response, body: response.body.toString().slice(0, response.body.toString().length / 2) };
  return fault.dropResponse ? undefined : response;
}
