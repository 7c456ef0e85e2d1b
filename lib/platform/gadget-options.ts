/** `mw.user.options`: the account's options, embedded in every page. It has no Mistok options when signed out. */
export interface UserOptions {
  get(name: string): unknown;
  set(name: string, value: string | null): unknown;
}

export const OPTION_PREFIX = "userjs-mistok-";
/** Epoch milliseconds of the last change of settings, kept in both the options and `localStorage`. */
export const SAVED_AT_KEY = "savedAt";
/** The `localStorage` entry that lists the settings whose upload has not succeeded yet. */
export const PENDING_KEY = "pendingUpload";

/** `null` also if `localStorage` is denied. */
export function readLocalValue(name: string): string | null {
  try {
    return localStorage.getItem(name);
  } catch {
    return null;
  }
}

/**
 * The JSON text of the setting `key`, from the newer of the account's options and their copy in `localStorage`.
 * The copy is newer in a page that was rendered before the change: another tab, or a page from the history.
 * A setting listed in `PENDING_KEY` is always read from the copy: the account has not received its value.
 */
export function readSettingText(options: UserOptions, storagePrefix: string, key: string): string | null {
  const readOption = (name: string) => options.get(OPTION_PREFIX + name) as string | null;
  const readLocal = (name: string) => readLocalValue(storagePrefix + name);
  // The operators are shorter than `Number` and `String`, and the loader has a size limit.
  const isLocalNewer =
    +(readLocal(SAVED_AT_KEY) as string) > +(readOption(SAVED_AT_KEY) as string) ||
    `${readLocal(PENDING_KEY)}`.includes(`"${key}"`);
  return (!isLocalNewer && readOption(key)) || readLocal(key);
}
