import * as v from "valibot";
import { MAX_PAUSE_MS, type RateLimitState, type SharedRateLimitState, WINDOW_MS } from "./request-log";

const KEY_PREFIX = "mistok-requests:";
const StateSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ sent: v.array(v.number()), pausedUntil: v.number() }),
);

/**
 * Each page writes a separate `localStorage` key, so tabs do not overwrite each other. Without storage, the
 * limit is per tab.
 */
export function createSharedRateLimitState(): SharedRateLimitState {
  const tabKey = KEY_PREFIX + Math.random().toString(36).slice(2);
  return {
    publishState(tabState) {
      try {
        localStorage.setItem(tabKey, JSON.stringify(tabState));
      } catch {}
    },
    readOtherStates() {
      const states: RateLimitState[] = [];
      try {
        for (const key of Object.keys(localStorage)) {
          if (!key.startsWith(KEY_PREFIX) || key === tabKey) continue;
          const { success, output } = v.safeParse(StateSchema, localStorage.getItem(key));
          const endsAt = success ? Math.max(output.pausedUntil, Math.max(...output.sent) + WINDOW_MS) : 0;
          const remainingMs = endsAt - Date.now();
          // An entry beyond `MAX_PAUSE_MS` is corrupt or predates a clock change, and would block every
          // request.
          if (success && remainingMs > 0 && remainingMs <= MAX_PAUSE_MS) states.push(output);
          else localStorage.removeItem(key);
        }
      } catch {}
      return states;
    },
  };
}
