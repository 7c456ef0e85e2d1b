import { createStore, get, set } from "idb-keyval";
import { version } from "../../../package.json";
import { type EvictionOptions, evictCheckpoints } from "./checkpoint-eviction";
import { CHECKPOINT_DATABASE, ignoreErrors, runWithTimeout } from "./response-store";

const STORAGE_TIMEOUT_MS = 2000;

/** The results of a long task's completed steps. */
export interface CheckpointStore {
  read<Result>(stepKey: string): Promise<Result | undefined>;
  write(stepKey: string, result: unknown): Promise<void>;
  clear(): Promise<void>;
}

interface CheckpointStoreOptions extends EvictionOptions {
  taskKey: string;
}

/**
 * Keeps checkpoints in memory and in IndexedDB, for a day. If storage is full or denied, they last until the page
 * closes. Steps depend on earlier steps, so the records of one run share a start time and expire together.
 */
export function createCheckpointStore({
  account,
  taskKey,
  clearedAt,
}: CheckpointStoreOptions): CheckpointStore {
  const database = createStore(...CHECKPOINT_DATABASE);
  const resultByStep = new Map<string, unknown>();
  const runOperation = <Result>(operation: () => Promise<Result>) =>
    runWithTimeout(STORAGE_TIMEOUT_MS, ignoreErrors(operation));

  /** Deletes the obsolete records, and returns the start time of the task's stored run, or the current time. */
  async function openRun(shouldDeleteRun: boolean): Promise<number> {
    const eviction = evictCheckpoints({ account, clearedAt }, shouldDeleteRun ? taskKey : undefined);
    return (await runWithTimeout(STORAGE_TIMEOUT_MS, eviction))?.get(taskKey) ?? Date.now();
  }

  /** Later steps are not stored after a gap, because the missing step may give another result when it is repeated. */
  let hasWriteFailed = false;
  let startTimePromise = openRun(false);
  const buildRecordKey = async (stepKey: string) => [
    version,
    account,
    taskKey,
    await startTimePromise,
    stepKey,
  ];

  return {
    async read<Result>(stepKey: string) {
      const recordKey = await buildRecordKey(stepKey);
      const result = resultByStep.get(stepKey) ?? (await runOperation(() => get(recordKey, database)));
      if (result !== undefined) resultByStep.set(stepKey, result);
      return result as Result | undefined;
    },
    async write(stepKey, result) {
      resultByStep.set(stepKey, result);
      if (hasWriteFailed) return;
      const recordKey = await buildRecordKey(stepKey);
      hasWriteFailed = !(await runOperation(() => set(recordKey, result, database).then(() => true)));
    },
    async clear() {
      resultByStep.clear();
      hasWriteFailed = false;
      startTimePromise = openRun(true);
      await startTimePromise;
    },
  };
}
