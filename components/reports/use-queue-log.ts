import type { LogRecord } from "../../lib/edits/queue/queue-state";
import { getQueueStore } from "../../lib/edits/queue/queue-store";
import { useMistok, useSubscription } from "../context/app-context";

/** The log of the user's edit queue, newest record first. */
export function useQueueLog(): readonly LogRecord[] {
  const queue = getQueueStore(useMistok().pageContext.user ?? "");
  return useSubscription(queue.subscribe, () => queue.get().log);
}
