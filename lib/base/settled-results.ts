import { isMistokError, type MistokError } from "./errors";

/** Returns `error` if a partial result may report it. Rethrows an abort and any error that is not a `MistokError`. */
export function toRecoverableError(error: unknown): MistokError {
  if (!isMistokError(error) || error.kind === "aborted") throw error;
  return error;
}

export interface SettledResults<Value> {
  /** The fulfilled values, in input order. */
  values: Value[];
  /** The rejection with the lowest index. */
  error?: MistokError;
}

/** Awaits all `promises`, tolerating the rejections that `toRecoverableError` accepts. */
export async function collectSettledResults<Value>(
  promises: readonly Promise<Value>[],
): Promise<SettledResults<Value>> {
  const results = await Promise.allSettled(promises);
  const errors = results.flatMap((result) =>
    result.status === "rejected" ? [toRecoverableError(result.reason)] : [],
  );
  return {
    values: results.flatMap((result) => (result.status === "fulfilled" ? [result.value] : [])),
    error: errors[0],
  };
}
