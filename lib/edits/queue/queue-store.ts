import { memoizeByKey } from "../../base/collections";
import { createObservable } from "../../base/observable";
import { EMPTY_QUEUE, MAX_ENTRY_COUNT, type QueueAction, type QueueState, reduceQueue } from "./queue-state";
import { parseStoredQueue } from "./stored-queue";

const STORAGE_KEY_PREFIX = "mistok-queue:";

export interface QueueSnapshot extends QueueState {
  /** False if storage is full or denied: the state then lasts only until the page unloads. */
  isStored: boolean;
}

export type QueueStore = ReturnType<typeof createQueueStore>;

/** `getStorage` may throw, as `localStorage` does when it is denied. */
export function createQueueStore(
  user: string,
  getStorage: () => Pick<Storage, "getItem" | "setItem" | "removeItem">,
) {
  const storageKey = STORAGE_KEY_PREFIX + user;
  const { get, set, subscribe } = createObservable<QueueSnapshot>({ ...EMPTY_QUEUE, isStored: true });
  let storedJson: string | null = null;

  /** Replaces the state if another tab has changed the stored one. */
  function readStorage(): void {
    try {
      const json = getStorage().getItem(storageKey);
      if (json === storedJson) return;
      storedJson = json;
      set({ ...parseStoredQueue(json), isStored: true });
    } catch {
      // The next `writeStorage` fails too, and sets `isStored`.
    }
  }

  function writeStorage({ entries, log, attempts, lastWriteTime }: QueueState): boolean {
    const json =
      entries.length + log.length > 0 ? JSON.stringify({ entries, log, attempts, lastWriteTime }) : null;
    try {
      if (json) getStorage().setItem(storageKey, json);
      else getStorage().removeItem(storageKey);
      storedJson = json;
      return true;
    } catch {
      return false;
    }
  }

  readStorage();
  return {
    user,
    get,
    subscribe,
    readStorage,
    /** Returns false without a change if the queue would exceed `MAX_ENTRY_COUNT`. */
    dispatch(action: QueueAction): boolean {
      readStorage();
      const state = reduceQueue(get(), action);
      if (action.type === "add" && state.entries.length > MAX_ENTRY_COUNT) return false;
      set({ ...state, isStored: writeStorage(state) });
      return true;
    },
  };
}

/** Returns the queue of the account `user`, which all tabs of the wiki share through `localStorage`. */
export const getQueueStore = memoizeByKey((user) => {
  const store = createQueueStore(user, () => localStorage);
  addEventListener("storage", ({ key }) => {
    if (key === null || key === STORAGE_KEY_PREFIX + user) store.readStorage();
  });
  return store;
});
