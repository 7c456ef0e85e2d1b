import { MistokError } from "../base/errors";

/** The number of requests that a task may make. Cache hits count too, so results do not depend on the cache. */
export interface Budget {
  readonly remaining: number;
  spend(): void;
  grant(requestCount: number): void;
}

export function createBudget(requestCount: number): Budget {
  let remaining = requestCount;
  return {
    get remaining() {
      return remaining;
    },
    spend() {
      if (remaining < 1) throw new MistokError("budget");
      remaining--;
    },
    grant(extraCount) {
      remaining += extraCount;
    },
  };
}
