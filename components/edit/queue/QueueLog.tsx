import { getEntryName } from "../../../lib/edits/queue/entries";
import type { LogRecord } from "../../../lib/edits/queue/queue-state";
import { buildIndexUrl } from "../../../lib/wiki/urls";
import { useMistok } from "../../context/app-context";
import { Button } from "../../ui/Button";
import { ClearButton } from "./ClearButton";
import { EntryLink } from "./EntryLink";
import { message } from "./messages";
import { useQueue } from "./queue-context";

export function describeRecord({ entry, outcome }: LogRecord): string {
  return message("last-record", getEntryName(entry), message(`outcome-${outcome}`));
}

function LogRow({ record, isBusy }: { record: LogRecord; isBusy?: boolean }) {
  const { home } = useMistok().api;
  const { store, setUndoRecord } = useQueue();
  const { id, entry, outcome, savedEdit } = record;
  const action = outcome === "saved" ? "undo" : "requeue";
  return (
    <li class="row">
      <EntryLink entry={entry} />
      <span class="subtle">{message(`outcome-${outcome}`)}</span>
      {savedEdit && (
        <a href={buildIndexUrl(home, { diff: String(savedEdit.revision) })} target="_blank" rel="noopener">
          {message("see-edit")}
        </a>
      )}
      {outcome !== "unchanged" && (
        <Button
          weight="link"
          disabled={isBusy}
          aria-label={message(`${action}-label`, getEntryName(entry))}
          onClick={() =>
            action === "undo" ? setUndoRecord(record) : store.dispatch({ type: "requeue", id })
          }
        >
          {message(action)}
        </Button>
      )}
    </li>
  );
}

export function QueueLog({ isBusy }: { isBusy?: boolean }) {
  const { store, state, isLogOpen, setLogOpen } = useQueue();
  if (state.log.length === 0) return null;
  return (
    <details
      class="queue-log"
      open={isLogOpen}
      onToggle={({ currentTarget }) => setLogOpen(currentTarget.open)}
    >
      <summary>{message("log", state.log.length)}</summary>
      {isLogOpen && (
        <>
          <ol class="plain-list">
            {state.log.map((record) => (
              <LogRow key={record.id} record={record} isBusy={isBusy} />
            ))}
          </ol>
          <ClearButton label={message("clear-log")} onClear={() => store.dispatch({ type: "clear-log" })} />
        </>
      )}
    </details>
  );
}
