import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { logEntry } from "../../../lib/edits/queue/queue-log";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { DOUBLE_CLICK_GUARD } from "../../ui/double-click-guard";
import { ClearButton } from "./ClearButton";
import { message } from "./messages";
import { describeRecord, QueueLog } from "./QueueLog";
import css from "./queue.css?inline";
import { useQueue } from "./queue-context";
import { useWriteDelay } from "./use-write-delay";

interface QueueFrameProps {
  /** Undefined while the step has nothing that can be saved. */
  onSave?(): void;
  onSelectUnconfirmed?(): void;
  isBusy?: boolean;
  children: ComponentChildren;
}

interface Command {
  /** The Latin letter of the shortcut. */
  letter: string;
  label: string;
  /** Undefined disables the command. */
  runCommand?(): void;
}

/** Returns the Latin letter of a shortcut. On a layout without Latin letters it is that of the physical key. */
function getShortcutLetter(event: KeyboardEvent): string | undefined {
  const isTyping = (event.target as Element).matches("textarea, select, input:not([type=checkbox])");
  if (isTyping || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return undefined;
  return /^[a-z]$/i.test(event.key) ? event.key.toUpperCase() : /^Key(.)$/.exec(event.code)?.[1];
}

function useNavigationCommands(): Command[] {
  const { store, state, undoRecord, setUndoRecord } = useQueue();
  if (undoRecord)
    return [{ letter: "N", label: message("back"), runCommand: () => setUndoRecord(undefined) }];
  const [entry, nextEntry] = state.entries;
  const lastSavedRecord = state.log.find(({ outcome }) => outcome === "saved");
  return [
    {
      letter: "U",
      label: message("undo-last"),
      runCommand: lastSavedRecord && (() => setUndoRecord(lastSavedRecord)),
    },
    { letter: "K", label: message("skip"), runCommand: entry && (() => logEntry(store, entry, "skipped")) },
    {
      letter: "N",
      label: message("next"),
      runCommand: entry && nextEntry && (() => store.dispatch({ type: "postpone", entry })),
    },
  ];
}

/** The dialog around one step of the queue, with its commands, shortcuts and log. */
export function QueueFrame({ onSave, onSelectUnconfirmed, isBusy, children }: QueueFrameProps) {
  const { store, state, undoRecord, notices, onClose } = useQueue();
  const delaySeconds = useWriteDelay(state);
  const saveLabel = message(isBusy ? "saving" : undoRecord ? "save-undo" : "save");
  const commands: Command[] = [
    ...useNavigationCommands(),
    delaySeconds > 0 && onSave && !isBusy
      ? { letter: "S", label: message("wait", delaySeconds) }
      : { letter: "S", label: saveLabel, runCommand: onSave },
  ];

  // A removed or disabled control leaves the focus outside the dialog, where the shortcuts do not work.
  const statusRef = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (!statusRef.current?.closest("dialog")?.querySelector(":focus:not(:disabled)"))
      statusRef.current?.focus();
  });
  // `showModal` focuses the close button, which Space or Enter would then press.
  useEffect(() => statusRef.current?.focus(), []);

  function handleKeyDown(event: KeyboardEvent) {
    const letter = getShortcutLetter(event);
    const runCommand =
      letter === "A"
        ? onSelectUnconfirmed
        : commands.find((command) => command.letter === letter)?.runCommand;
    if (isBusy || !runCommand) return;
    event.preventDefault();
    runCommand();
  }

  const footer = commands.map(({ letter, label, runCommand }) => (
    <Button
      key={letter}
      weight={letter === "S" ? "primary" : "normal"}
      aria-keyshortcuts={letter}
      disabled={isBusy || !runCommand}
      {...DOUBLE_CLICK_GUARD}
      onClick={() => runCommand?.()}
    >
      {label}
    </Button>
  ));
  const [lastRecord] = state.log;
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it receives the key events of the dialog's controls
    <div class="queue" onKeyDown={handleKeyDown}>
      <Dialog isWide title={message("title")} isBusy={isBusy} footer={footer} onClose={onClose}>
        <style>{css}</style>
        <div class="row queue-bar">
          <div ref={statusRef} tabIndex={-1} role="status" class="row queue-status">
            <b>{message("remaining", state.entries.length)}</b>
            {lastRecord && <span class="subtle">{describeRecord(lastRecord)}</span>}
          </div>
          {state.entries.length > 0 && !isBusy && (
            <ClearButton
              label={message("clear-entries")}
              onClear={() => store.dispatch({ type: "clear-entries" })}
            />
          )}
        </div>
        {notices}
        {children}
        <QueueLog isBusy={isBusy} />
        <p class="subtle queue-keys">
          {message(undoRecord ? "keys-undo" : "keys")} {onSelectUnconfirmed && message("keys-unconfirmed")}
        </p>
      </Dialog>
    </div>
  );
}
