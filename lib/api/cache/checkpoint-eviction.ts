import { createStore, delMany, keys } from "idb-keyval";
import * as v from "valibot";
import { version } from "../../../package.json";
import { CHECKPOINT_DATABASE, ignoreErrors } from "./response-store";

const CHECKPOINT_TTL_MS = 24 * 60 * 60 * 1000;

/** Mistok's version, the account, the task, the run's start time and the step. */
const RecordKeySchema = v.tuple([v.string(), v.string(), v.string(), v.number(), v.string()]);

export interface EvictionOptions {
  account: string;
  /** Epoch milliseconds. Tasks that started earlier are invalid. */
  clearedAt: number;
}

/**
 * Deletes the checkpoints that have expired or belong to another account or version, and those of `deletedTaskKey`.
 * Returns the start time of each remaining task, or undefined if storage is denied.
 */
export function evictCheckpoints({ account, clearedAt }: EvictionOptions, deletedTaskKey?: string) {
  return ignoreErrors(async () => {
    const database = createStore(...CHECKPOINT_DATABASE);
    const obsoleteKeys: IDBValidKey[] = [];
    const startTimeByTask = new Map<string, number>();
    for (const key of await keys(database)) {
      const [keyVersion, keyAccount, taskKey = "", startTime = 0] = v.is(RecordKeySchema, key) ? key : [];
      const ageMs = Date.now() - startTime;
      const isCurrent = startTime >= clearedAt && ageMs >= 0 && ageMs <= CHECKPOINT_TTL_MS;
      if (keyVersion === version && keyAccount === account && isCurrent && taskKey !== deletedTaskKey)
        startTimeByTask.set(taskKey, startTime);
      else obsoleteKeys.push(key);
    }
    if (obsoleteKeys.length > 0) await delMany(obsoleteKeys, database);
    return startTimeByTask;
  });
}
