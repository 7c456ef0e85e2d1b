import * as v from "valibot";
import { isMistokError, MistokError } from "../base/errors";
import type { Site } from "../wiki/urls";

/** Creates an error for a client-side check, in the same form as an error from the API. */
export function createApiError(code: string, site: Site, error: Record<string, unknown> = {}): MistokError {
  return new MistokError("api-error", code, { code, site, error });
}

/** Whether the write request was sent but got no response, so that it may have been saved. */
export function isOutcomeUnknown(error: unknown): boolean {
  return (
    isMistokError(error) &&
    error.details.wasSent === true &&
    !["api-error", "rate-limited"].includes(error.kind)
  );
}

const CODE_PATTERNS = {
  conflict: /^(editconflict|edit-conflict)$/,
  "editor-open": /^editor-open$/,
  protected: /^(protected|cascadeprotected|permissiondenied|titleblacklist|cantcreate|noedit)/,
  "filter-warning": /^abusefilter-warning/,
  "filter-disallowed": /^(abusefilter|spam)/,
  blocked: /blocked/,
  captcha: /^captcha/,
  "signed-out": /^(assertuserfailed|notloggedin|badtoken)/,
  "other-account": /^assertnameduserfailed$/,
  "read-only": /^readonly/,
  throttled: /^(ratelimited|actionthrottledtext|maxlag)$/,
  "page-missing": /^(missingtitle|pagedeleted|no-external-page)$/,
  "page-exists": /^articleexists$/,
  "page-too-long": /^contenttoobig$/,
  "undo-failed": /^(undofailure|nosuchrevid)$/,
  "item-missing": /^(no-such-entity|unresolved-redirect)$/,
  "label-exists": /^label-exists$/,
  "sitelink-exists": /^sitelink-exists$/,
  "sitelink-conflict": /sitelink-conflict/,
  "label-conflict": /label-(with-description-)?conflict$/,
  "label-is-description": /label-equals-description$/,
  "term-length": /(label|alias)-too-long$|^term-length$/,
};
export type ApiErrorCause = keyof typeof CODE_PATTERNS;

/**
 * Also checks `error.messages`, because Wikidata's top-level code is only "failed-save" or
 * "permissiondenied".
 */
export function classifyApiError(apiError: MistokError): ApiErrorCause | undefined {
  const { code = "", error } = apiError.details;
  const names = Array.isArray(error?.messages) ? error.messages.map((entry) => String(entry?.name)) : [];
  const causes = Object.keys(CODE_PATTERNS) as ApiErrorCause[];
  const matches = [code, ...names].flatMap(
    (name) => causes.find((cause) => CODE_PATTERNS[cause].test(name)) ?? [],
  );
  // A block takes precedence over `permissiondenied` and over protection: it applies to every page.
  return matches.includes("blocked") ? "blocked" : matches[0];
}

const ErrorDetailSchema = v.object({
  abusefilter: v.optional(v.object({ description: v.string() })),
  blockinfo: v.optional(v.object({ blockreason: v.string() })),
  readonlyreason: v.optional(v.string()),
});

/**
 * Returns server-provided detail: a filter name, a block or read-only reason, or the text of an unclassified
 * error.
 */
export function getApiErrorDetail(apiError: MistokError): string | undefined {
  if (!classifyApiError(apiError)) return `${apiError.message} (${apiError.details.code})`;
  const { success, output } = v.safeParse(ErrorDetailSchema, apiError.details.error);
  if (!success) return undefined;
  return output.abusefilter?.description ?? output.blockinfo?.blockreason ?? output.readonlyreason;
}

const ImageCaptchaSchema = v.object({
  captcha: v.object({ id: v.string(), url: v.pipe(v.string(), v.regex(/^\/w(iki)?\//)) }),
});

/**
 * Returns the image CAPTCHA in `error`, with its path on the home wiki. Other CAPTCHA types are unsupported.
 */
export function getCaptcha(error: unknown): { id: string; url: string } | undefined {
  const { success, output } = v.safeParse(ImageCaptchaSchema, isMistokError(error) && error.details.error);
  return success ? output.captcha : undefined;
}
