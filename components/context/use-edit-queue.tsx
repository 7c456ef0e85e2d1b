import type { QueueEntry } from "../../lib/edits/queue/entries";
import { useMistok } from "./app-context";

/**
 * Returns `openEditQueue`, which adds `entries` to the user's stored queue and opens its dialog. Without `entries`
 * it opens the stored queue and its log. The dialog itself handles a signed-out user and disabled editing.
 * Build page entries with `createPageEntries`.
 */
export function useEditQueue(): (entries?: readonly QueueEntry[]) => void {
  const { openDialog, features } = useMistok();
  return (entries = []) => openDialog((close) => <features.QueueDialog entries={entries} onClose={close} />);
}
