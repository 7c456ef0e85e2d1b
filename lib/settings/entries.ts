import { isLanguageCode } from "../wiki/languages";
import type { Rejection, Settings } from "./preferences";

/**
 * Preferences as stored: one entry per setting and per rejection. A change writes only its own entries, so
 * concurrent tabs need no lock. In a patch, `null` removes an entry.
 */
export type Entries = Record<string, unknown>;

export interface EntryStorage {
  /** With `keys`, the result may omit all other entries. */
  read(keys?: string[]): Promise<Entries>;
  write(patch: Entries): Promise<void>;
  /** Calls `listener` after changes in other tabs. Without `patch`, any entry may have changed. */
  watch(listener: (patch?: Entries) => void): void;
  /** True if `read` omits the rejections while `enabled` is false. */
  hidesRejectionsWhileOff?: boolean;
  /** True if the last change of settings was stored in the browser but did not reach the account. */
  hasPendingUpload?(): boolean;
}

/**
 * Thrown by `write` for a patch that the page may not make. Unlike after a storage error, the change is
 * reverted.
 */
export class AccessDeniedError extends Error {}

/** `at` is the time of the rejection in epoch milliseconds. */
export type StoredRejection = Rejection & { at: number };

export const FORMAT_VERSION = 1;
export const MAX_LANGUAGES = 12;
export const MAX_HOVER_DELAY_MS = 2000;
const MAX_TEXT_LENGTH = 2000;

const isBoolean = (value: unknown) => typeof value === "boolean";
const isShortString = (value: unknown) => typeof value === "string" && value.length <= MAX_TEXT_LENGTH;
const createRangeCheck = (maxValue: number) => (value: unknown) =>
  typeof value === "number" && value >= 0 && value <= maxValue;
const isTimestamp = createRangeCheck(8.64e15);

// These validators run on every page, where a schema library would exceed the size budget.
const SETTING_VALIDATORS: Record<keyof Settings, (value: unknown) => boolean> = {
  enabled: isBoolean,
  languages: (value) =>
    Array.isArray(value) &&
    value.length <= MAX_LANGUAGES &&
    value.every((code) => typeof code === "string" && isLanguageCode(code)),
  hoverDelay: createRangeCheck(MAX_HOVER_DELAY_MS),
  card: isBoolean,
  summaries: isBoolean,
  editing: isBoolean,
  startArticle: isBoolean,
  sectionHints: isBoolean,
  linkHints: isBoolean,
  countryLinks: isBoolean,
  sendUnsavedText: isBoolean,
  hintsCollapsed: isBoolean,
  firstMentionOnly: isBoolean,
  cacheClearedAt: isTimestamp,
};

export function getRejectionKey({ kind, scope, target }: Rejection): string {
  return `rejection:${JSON.stringify([kind, scope, target])}`;
}

export const isSettingKey = (key: string) => Object.hasOwn(SETTING_VALIDATORS, key);
export const isRejectionKey = (key: string) => key.startsWith("rejection:");
/** False for keys that a later release may add. Those entries are never changed. */
export const isKnownKey = (key: string) => key === "version" || isSettingKey(key) || isRejectionKey(key);

/** False also for a key that this release does not know. */
export function isValidEntry(key: string, value: unknown): boolean {
  if (key === "version") return value === FORMAT_VERSION;
  if (isSettingKey(key)) return SETTING_VALIDATORS[key as keyof Settings](value);
  const rejection: StoredRejection = Object(value);
  return (
    Object.keys(rejection).length === 5 &&
    ["match", "section", "link"].includes(rejection.kind) &&
    [rejection.scope, rejection.target, rejection.label].every(isShortString) &&
    isTimestamp(rejection.at) &&
    key === getRejectionKey(rejection)
  );
}

export function isValidPatch(patch: unknown): patch is Entries {
  return (
    typeof patch === "object" &&
    patch !== null &&
    Object.entries(patch).every(([key, value]) =>
      value === null ? isKnownKey(key) : isValidEntry(key, value),
    )
  );
}
