export type ErrorKind =
  /** The browser has no connection. */
  | "offline"
  /** The request or its response was lost, or the server failed. A write may still have been applied. */
  | "unreachable"
  | "timeout"
  | "rate-limited"
  /** The response is HTML, truncated JSON or fails its schema. */
  | "bad-response"
  /** The API returned an error; `details.code` is its code. */
  | "api-error"
  /** The task's request budget is exhausted. */
  | "budget"
  | "aborted"
  /** The input exceeds `details.limit`. */
  | "too-large";

export interface ErrorDetails {
  code?: string;
  site?: string;
  /** Epoch milliseconds at which the server accepts requests again. */
  retryAt?: number;
  /** Set for an API error that affects only this request and may not recur. */
  isTransient?: boolean;
  /** True if the write request was sent, so it may have been applied. */
  wasSent?: boolean;
  /** The limit that a `too-large` input exceeds. */
  limit?: { name: "wikitext-length" | "template-depth"; value: number };
  /** The API's whole `error` object. */
  error?: Record<string, unknown>;
}

export class MistokError extends Error {
  constructor(
    readonly kind: ErrorKind,
    message: string = kind,
    readonly details: ErrorDetails = {},
  ) {
    super(message);
  }
}

export function isMistokError(error: unknown, kind?: ErrorKind): error is MistokError {
  return error instanceof MistokError && (kind === undefined || error.kind === kind);
}
