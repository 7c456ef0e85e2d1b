import type { QueueEntry } from "../../../lib/edits/queue/entries";
import { EntryLink } from "./EntryLink";
import { message } from "./messages";

export function UndoHeading({ entry }: { entry: QueueEntry }) {
  return (
    <h3 class="queue-heading">
      {message("undo-heading")} <EntryLink entry={entry} />
    </h3>
  );
}
