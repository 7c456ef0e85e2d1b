import { type ComponentChildren, createContext } from "preact";
import { useContext } from "preact/hooks";
import type { LogRecord } from "../../../lib/edits/queue/queue-state";
import type { QueueSnapshot, QueueStore } from "../../../lib/edits/queue/queue-store";

export interface QueueContextValue {
  store: QueueStore;
  state: QueueSnapshot;
  /** The record whose undo is previewed in place of the current entry. */
  undoRecord?: LogRecord;
  setUndoRecord(record: LogRecord | undefined): void;
  /** Marks `undoRecord` as undone, and returns to the current entry. */
  completeUndo(): void;
  isLogOpen: boolean;
  setLogOpen(isOpen: boolean): void;
  /** Messages about the whole queue. */
  notices: ComponentChildren;
  onClose(): void;
}

export const QueueContext = createContext<QueueContextValue | undefined>(undefined);

export function useQueue(): QueueContextValue {
  const context = useContext(QueueContext);
  if (!context) throw new Error("useQueue must be called inside QueueContext.Provider");
  return context;
}
