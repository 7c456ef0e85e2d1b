import type { Api } from "../api/client";
import { type ErrorKind, isMistokError } from "../base/errors";
import type { PageContext } from "../wiki/page-context";
import type { WikiConfig } from "../wiki/wiki-config";
import type { SelfTestSample } from "../wikis/self-test-sample";

export interface CheckContext {
  /** Cannot write, bypasses the cache, and is aborted when the run ends. */
  api: Api;
  wikiConfig: WikiConfig;
  pageContext: PageContext;
  sample: SelfTestSample;
}

/** Passes by resolving, optionally to a `detail`. Any other outcome is an exception. */
export type Check = (context: CheckContext) => Promise<string | undefined> | Promise<void>;

export type FailureCause =
  | Exclude<ErrorKind, "aborted" | "budget">
  | "unexpected-result"
  | "exception"
  | "links-differ"
  | "templates-differ"
  | "editor-unrecognized"
  | "editor-text-differs";

export type SkipReason =
  | "cancelled"
  | "time-limit"
  | "signed-out"
  | "no-template"
  | "not-article"
  | "no-red-links"
  | "no-template-links"
  | "no-editor"
  | "no-saved-text";

/**
 * `detail` goes into the report, so it holds only constants, counts and error codes: never a title, page text or
 * a server's message.
 */
export type CheckOutcome =
  | { status: "passed"; detail?: string }
  | { status: "failed"; cause: FailureCause; detail?: string }
  | { status: "skipped"; cause: SkipReason; detail?: undefined };

class CheckOutcomeError extends Error {
  constructor(readonly outcome: CheckOutcome) {
    super(outcome.status);
  }
}

export function skipCheck(cause: SkipReason): never {
  throw new CheckOutcomeError({ status: "skipped", cause });
}

export function failCheck(cause: FailureCause, detail?: string): never {
  throw new CheckOutcomeError({ status: "failed", cause, detail });
}

/** Fails the check if a valid response lacks what the sample is known to have. `apiModule` names the request. */
export function assertResult(condition: unknown, apiModule: string): asserts condition {
  if (!condition) failCheck("unexpected-result", apiModule);
}

/** An HTTP status, or the path of the field that failed validation, at the start of an error's message. */
const SAFE_MESSAGE_PREFIX = /^HTTP \d{3}$|^[\w.]{1,80}(?=: Invalid)/;
const SAFE_ERROR_CODE = /^[a-z][\w-]{0,60}$/i;

export function convertErrorToOutcome(error: unknown): CheckOutcome {
  if (error instanceof CheckOutcomeError) return error.outcome;
  if (!isMistokError(error) || error.kind === "aborted" || error.kind === "budget")
    return { status: "failed", cause: "exception", detail: error instanceof Error ? error.name : undefined };
  const detailMatch =
    error.kind === "api-error"
      ? SAFE_ERROR_CODE.exec(error.details.code ?? "")
      : SAFE_MESSAGE_PREFIX.exec(error.message);
  return { status: "failed", cause: error.kind, detail: detailMatch?.[0] };
}
