const CHUNK_BYTES = 8000;

/** Resolves when `byteCount` bytes have been transferred, or earlier once `isAborted` returns true. */
export type TransferBytes = (byteCount: number, isAborted: () => boolean) => Promise<void>;

/** Simulates one direction of a connection. Concurrent transfers share `bitsPerSecond` in alternating chunks. */
export function createBandwidthLimit(bitsPerSecond: number): TransferBytes {
  const computeDurationMs = (byteCount: number) => (byteCount * 8000) / bitsPerSecond;
  let busyUntil = 0;
  return async (byteCount, isAborted) => {
    busyUntil = Math.max(busyUntil, Date.now());
    for (let offset = 0; offset < byteCount && !isAborted(); offset += CHUNK_BYTES) {
      // A late timer does not move `busyUntil`, so timer delays do not lower the rate.
      busyUntil += computeDurationMs(Math.min(CHUNK_BYTES, byteCount - offset));
      if (busyUntil > Date.now()) await new Promise((resolve) => setTimeout(resolve, busyUntil - Date.now()));
    }
  };
}
