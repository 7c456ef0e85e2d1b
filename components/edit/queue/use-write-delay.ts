import { useEffect, useState } from "preact/hooks";
import { getWriteDelay, type QueueState } from "../../../lib/edits/queue/queue-state";

/** Returns the whole seconds until the next write is allowed, and renders again when that number changes. */
export function useWriteDelay(state: QueueState): number {
  const [, rerender] = useState({});
  const delayMs = getWriteDelay(state, Date.now());
  useEffect(() => {
    if (delayMs === 0) return;
    const timer = setTimeout(() => rerender({}), delayMs % 1000 || 1000);
    return () => clearTimeout(timer);
  });
  return Math.ceil(delayMs / 1000);
}
