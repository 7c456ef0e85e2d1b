export interface Settings {
  enabled: boolean;
  /** Edition codes of the user's languages other than the wiki's own, in order of preference. */
  languages: string[];
  /** Milliseconds of hover before the card opens. */
  hoverDelay: number;
  card: boolean;
  summaries: boolean;
  /** Accepting matches, on the card and in the page panel. */
  editing: boolean;
  startArticle: boolean;
  sectionHints: boolean;
  linkHints: boolean;
  countryLinks: boolean;
  /** Opt-in: hints send unsaved text to the wiki as it is typed, without a click. */
  sendUnsavedText: boolean;
  hintsCollapsed: boolean;
  /** An edit of several titles or pages selects only the first occurrence of each title for {{нп}}. */
  firstMentionOnly: boolean;
  /** Epoch milliseconds. A setting, because the extension's own pages cannot reach the wiki's IndexedDB. */
  cacheClearedAt: number;
}

export const DEFAULT_SETTINGS: Settings = {
  enabled: true,
  languages: ["en", "pl", "de", "fr"],
  hoverDelay: 250,
  card: true,
  summaries: true,
  editing: true,
  startArticle: true,
  sectionHints: true,
  linkHints: true,
  countryLinks: false,
  sendUnsavedText: false,
  hintsCollapsed: false,
  firstMentionOnly: false,
  cacheClearedAt: 0,
};

/**
 * A suggestion that the user rejected. For a match, `scope` is the red title and `target` the item; for a
 * section or a link, `scope` is the page and `target` the heading or the linked title.
 */
export interface Rejection {
  kind: "match" | "section" | "link";
  scope: string;
  target: string;
  /** The display name of `target` in the list of rejections. */
  label: string;
}

/** The `scope` of a link rejection that applies to every page. No page has this title. */
export const ALL_PAGES_SCOPE = "";

export interface Preferences {
  version: 1;
  settings: Settings;
  /** Oldest first. */
  rejections: Rejection[];
  /** Set if `settings` and `rejections` may differ from the stored entries. */
  storageError?: "unavailable" | "other-version" | "damaged" | "upload-pending";
  /** True if `rejections` is empty because the extension withholds them from the page while it is off. */
  areRejectionsHidden?: boolean;
}

export const DEFAULT_PREFERENCES: Preferences = { version: 1, settings: DEFAULT_SETTINGS, rejections: [] };

/** A delta instead of a whole state, so that concurrent tabs do not overwrite each other. */
export type PreferenceChange =
  { set: Partial<Settings> } | { reject: Rejection } | { restore: Rejection } | { discard: "unreadable" };

export interface PreferenceStore {
  /** Returns the same object until the preferences change. */
  get(): Preferences;
  /** Takes effect in this tab at once; rejects if it could not be stored. */
  change(change: PreferenceChange): Promise<void>;
  subscribe(listener: () => void): () => void;
}

/** `kind:scope` → target → rejection. */
type RejectionIndex = Map<string, Map<string, Rejection>>;

/** Keyed by array identity: the store replaces `rejections` on each change and never mutates it. */
const rejectionIndexes = new WeakMap<Rejection[], RejectionIndex>();

function getRejectionsByTarget(
  { rejections }: Preferences,
  kind: Rejection["kind"],
  scope: string,
): ReadonlyMap<string, Rejection> | undefined {
  let index = rejectionIndexes.get(rejections);
  if (!index) {
    index = new Map();
    for (const rejection of rejections) {
      const key = `${rejection.kind}:${rejection.scope}`;
      index.set(key, (index.get(key) ?? new Map()).set(rejection.target, rejection));
    }
    rejectionIndexes.set(rejections, index);
  }
  return index.get(`${kind}:${scope}`);
}

/** The rejections of one `kind` for the red title or page `scope`, oldest first. */
export function getRejections(preferences: Preferences, kind: Rejection["kind"], scope: string): Rejection[] {
  return [...(getRejectionsByTarget(preferences, kind, scope)?.values() ?? [])];
}

export function isRejected(
  preferences: Preferences,
  { kind, scope, target }: Omit<Rejection, "label">,
): boolean {
  return getRejectionsByTarget(preferences, kind, scope)?.has(target) ?? false;
}
