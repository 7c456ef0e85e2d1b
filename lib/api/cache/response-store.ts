import { experimental_createQueryPersister } from "@tanstack/query-persist-client-core";
import { clear, createStore, delMany, get, promisifyRequest, setMany } from "idb-keyval";
import { RESPONSE_TTL_MS, type ResponseStore } from "./response-cache";
import { createWriteMarker } from "./write-marker";

const MAX_STORED_CHARACTERS = 20_000_000;
const EVICTION_DELAY_MS = 2000;
/** A slower read counts as a cache miss. */
const READ_TIMEOUT_MS = 200;
/** Bounds how long `Api.write` waits for the invalidation. */
const INVALIDATION_TIMEOUT_MS = 1000;
const CLEAR_TIMEOUT_MS = 5000;

/** The database and object store of `checkpoint-store.ts`. */
export const CHECKPOINT_DATABASE = ["mistok-checkpoints", "steps"] as const;

export function runWithTimeout<Result>(
  timeoutMs: number,
  promise: Promise<Result>,
): Promise<Result | undefined> {
  return Promise.race([promise, new Promise<undefined>((resolve) => setTimeout(resolve, timeoutMs))]);
}

export async function ignoreErrors<Result>(runOperation: () => Promise<Result>): Promise<Result | undefined> {
  try {
    return await runOperation();
  } catch {
    return undefined;
  }
}

/** Stored in a separate record, so that eviction does not read the responses. */
interface CacheEntryMetadata {
  key: string;
  size: number;
  /** Epoch milliseconds of the write. */
  at: number;
}

interface ResponseStoreOptions {
  /** The user name, or "" when signed out. */
  account: string;
  /** Epoch milliseconds. Entries stored earlier are invalid. */
  clearedAt: number;
}

const openDatabase = () => createStore("mistok", "replies");
const buildRecordKeys = (key: string) => [`reply:${key}`, `receipt:${key}`];

/** Deletes the responses and checkpoints of all accounts. Rejects unless the deletion was committed. */
export async function clearStoredResponses(): Promise<void> {
  const isCommitted = await runWithTimeout(
    CLEAR_TIMEOUT_MS,
    Promise.all([openDatabase(), createStore(...CHECKPOINT_DATABASE)].map((store) => clear(store))).then(
      () => true,
    ),
  );
  if (!isCommitted) throw new Error(`Clearing IndexedDB timed out after ${CLEAR_TIMEOUT_MS} ms`);
}

/** The responses of `account` in IndexedDB. If storage is full, corrupt or denied, every read is a cache miss. */
export function createResponseStore({ account, clearedAt }: ResponseStoreOptions): ResponseStore {
  const database = openDatabase();
  // A user name cannot contain "|", so no account's prefix is the start of another's.
  const accountPrefix = `${account}|`;
  const writeMarker = createWriteMarker();
  let evictionTimer: ReturnType<typeof setTimeout> | undefined;

  /** Deletes every record except this account's entries that pass `shouldKeep`, which is called newest first. */
  const retainEntries = (shouldKeep: (metadata: CacheEntryMetadata) => boolean) =>
    ignoreErrors<void>(async () => {
      const metadataRange = IDBKeyRange.bound(`receipt:${accountPrefix}`, `receipt:${accountPrefix}\uffff`);
      const [storedKeys, metadataRecords] = await database("readonly", (store) =>
        Promise.all([
          promisifyRequest(store.getAllKeys()),
          promisifyRequest<CacheEntryMetadata[]>(store.getAll(metadataRange)),
        ]),
      );
      const retainedKeys = new Set<IDBValidKey>(
        metadataRecords
          .filter((metadata) => typeof metadata?.key === "string")
          .sort((a, b) => b.at - a.at)
          .filter(shouldKeep)
          .flatMap(({ key }) => buildRecordKeys(key)),
      );
      const obsoleteKeys = storedKeys.filter((key) => !retainedKeys.has(key));
      if (obsoleteKeys.length > 0) await delMany(obsoleteKeys, database);
    });

  function evictEntries() {
    let totalSize = 0;
    retainEntries(({ size, at }) => {
      const ageMs = Date.now() - at;
      // A negative age means that the clock was set back: the entry would outlive its lifetime.
      if (!(at >= clearedAt && ageMs >= 0 && ageMs <= RESPONSE_TTL_MS)) return false;
      totalSize += size;
      return totalSize <= MAX_STORED_CHARACTERS;
    });
  }

  const { persisterFn } = experimental_createQueryPersister({
    maxAge: RESPONSE_TTL_MS,
    refetchOnRestore: false,
    buster: String(clearedAt),
    prefix: accountPrefix,
    storage: {
      getItem: (key) =>
        writeMarker.canBeStored(key)
          ? runWithTimeout(
              READ_TIMEOUT_MS,
              ignoreErrors(() => get<string>(`reply:${key}`, database)),
            )
          : undefined,
      setItem(key, text) {
        writeMarker.recordWrite(key);
        clearTimeout(evictionTimer);
        evictionTimer = setTimeout(evictEntries, EVICTION_DELAY_MS);
        const metadata: CacheEntryMetadata = { key, size: text.length, at: Date.now() };
        return ignoreErrors(() =>
          setMany(
            [
              [`reply:${key}`, text],
              [`receipt:${key}`, metadata],
            ],
            database,
          ),
        );
      },
      removeItem: (key) => ignoreErrors(() => delMany(buildRecordKeys(key), database)),
    },
  });

  // Also removes the entries of 0.1.0: their keys have no account prefix and may contain unsaved text.
  evictEntries();
  return {
    persister: persisterFn,
    invalidateSite: (site) =>
      runWithTimeout(
        INVALIDATION_TIMEOUT_MS,
        retainEntries(({ key }) => !key.startsWith(`${accountPrefix}-["reply","${site}"`)),
      ),
  };
}
