import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { QueueEntry } from "../../../lib/edits/queue/entries";
import { logUndo } from "../../../lib/edits/queue/queue-log";
import { type LogRecord, MAX_ENTRY_COUNT } from "../../../lib/edits/queue/queue-state";
import { getQueueStore } from "../../../lib/edits/queue/queue-store";
import { useMistok, usePreferences, useSubscription } from "../../context/app-context";
import { SignInPrompt } from "../../item/SignInPrompt";
import { Dialog } from "../../ui/Dialog";
import { Notice } from "../../ui/Notice";
import { LabelStep, LabelUndoStep } from "./LabelStep";
import { message } from "./messages";
import { PageStep } from "./PageStep";
import { PageUndoStep } from "./PageUndoStep";
import { QueueFrame } from "./QueueFrame";
import { QueueContext, useQueue } from "./queue-context";

interface QueueDialogProps {
  /** Added to the stored queue on mount. */
  entries: readonly QueueEntry[];
  /** Rendered above every step. */
  notice?: ComponentChildren;
  onClose(): void;
}

function CurrentStep() {
  const { state, undoRecord } = useQueue();
  if (undoRecord) {
    const { id, entry, savedEdit } = undoRecord;
    if (entry.kind === "label") return <LabelUndoStep key={id} entry={entry} />;
    if (savedEdit) return <PageUndoStep key={id} entry={entry} savedEdit={savedEdit} />;
  }
  const [entry] = state.entries;
  if (!entry)
    return (
      <QueueFrame>
        <p>{message("empty")}</p>
      </QueueFrame>
    );
  return entry.kind === "page" ? (
    <PageStep
      key={JSON.stringify([entry.page, entry.choices.map(({ title, item }) => [title, item])])}
      entry={entry}
    />
  ) : (
    <LabelStep key={entry.item} entry={entry} />
  );
}

function UserQueue({ user, entries, notice, onClose }: QueueDialogProps & { user: string }) {
  const store = getQueueStore(user);
  const [isAdded] = useState(() => entries.length === 0 || store.dispatch({ type: "add", entries }));
  const state = useSubscription(store.subscribe, store.get);
  const [undoRecord, setUndoRecord] = useState<LogRecord>();
  const [isLogOpen, setLogOpen] = useState(false);
  function completeUndo() {
    if (undoRecord) logUndo(store, undoRecord);
    setUndoRecord(undefined);
  }
  const notices = (
    <>
      {notice}
      {!isAdded && <Notice kind="error">{message("too-many", MAX_ENTRY_COUNT)}</Notice>}
      {!state.isStored && <Notice kind="warning">{message("not-stored")}</Notice>}
    </>
  );
  return (
    <QueueContext.Provider
      value={{
        store,
        state,
        undoRecord,
        setUndoRecord,
        completeUndo,
        isLogOpen,
        setLogOpen,
        notices,
        onClose,
      }}
    >
      <CurrentStep />
    </QueueContext.Provider>
  );
}

/** Previews the entries of the user's queue one at a time. */
export function QueueDialog(props: QueueDialogProps) {
  const { pageContext, wikiConfig } = useMistok();
  const { editing } = usePreferences().settings;
  const { user } = pageContext;
  const isEditable = editing && wikiConfig.interlanguageTemplates.length > 0;
  if (isEditable && user) return <UserQueue {...props} user={user} />;
  return (
    <Dialog title={message("title")} onClose={props.onClose}>
      {isEditable ? <SignInPrompt /> : <p>{message(editing ? "other-wiki" : "switched-off")}</p>}
    </Dialog>
  );
}
