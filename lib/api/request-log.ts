export const WINDOW_MS = 60_000;
/** The upper bound for `Retry-After`. */
export const MAX_PAUSE_MS = 600_000;

export interface RateLimitState {
  /** Epoch milliseconds of the requests within `WINDOW_MS`, in ascending order. */
  sent: number[];
  /** Epoch milliseconds until which the gateway rejects requests from this user. */
  pausedUntil: number;
}

/** Wikimedia's rate limit applies to all tabs of a user together, so each tab publishes its state. */
export interface SharedRateLimitState {
  publishState(tabState: RateLimitState): void;
  readOtherStates(): RateLimitState[];
}

export function createRequestLog(sharedState?: SharedRateLimitState) {
  const tabState: RateLimitState = { sent: [], pausedUntil: 0 };
  const filterRecentTimes = (times: number[]) => times.filter((time) => time > Date.now() - WINDOW_MS);
  return {
    recordRequest() {
      tabState.sent = [...filterRecentTimes(tabState.sent), Date.now()];
      sharedState?.publishState(tabState);
    },
    pauseUntil(endTime: number) {
      tabState.pausedUntil = Math.max(tabState.pausedUntil, endTime);
      sharedState?.publishState(tabState);
    },
    /** The earliest time at which another request does not exceed `requestsPerMinute`. */
    getNextSlotTime(requestsPerMinute: number): number {
      const states = [tabState, ...(sharedState?.readOtherStates() ?? [])];
      const sendTimes = filterRecentTimes(states.flatMap((state) => state.sent)).sort((a, b) => a - b);
      const blockingRequestTime = sendTimes[sendTimes.length - requestsPerMinute];
      return Math.max(
        blockingRequestTime === undefined ? 0 : blockingRequestTime + WINDOW_MS,
        ...states.map((state) => state.pausedUntil),
      );
    },
  };
}
