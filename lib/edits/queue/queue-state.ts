import type { Replacement } from "../../wikitext/spans";
import type { EditIdentity } from "../save";
import type { EditChoice } from "../targets";
import { getEntryKey, mergeEntries, type QueueEntry } from "./entries";

export const MAX_ENTRY_COUNT = 5000;
export const MAX_LOG_LENGTH = 500;
/** Keeps the queue below Wikimedia's limit for new accounts, 8 edits a minute. */
export const WRITE_INTERVAL_MS = 10_000;

/** The data from which the undo preview of a page edit is rebuilt. The page's text is not stored. */
export interface SavedPageEdit {
  revision: number;
  undoReplacements: Replacement[];
  /** The red titles with a selected occurrence. */
  changedTitles: string[];
}

export interface LogRecord {
  id: string;
  entry: QueueEntry;
  /** "unchanged": the item already had the label. */
  outcome: "saved" | "undone" | "skipped" | "unchanged";
  savedEdit?: SavedPageEdit;
}

/** A page edit that may have been sent. Its response is lost if the page is reloaded first. */
export interface SaveAttempt extends EditIdentity, Omit<SavedPageEdit, "revision"> {
  /** The choices that were previewed. */
  choices: EditChoice[];
}

export interface QueueState {
  /** The first entry is the current one. */
  entries: QueueEntry[];
  /** Newest first. */
  log: LogRecord[];
  /** At most one for each page of `entries`. */
  attempts: SaveAttempt[];
  /** Epoch milliseconds. */
  lastWriteTime: number;
}

export type QueueAction =
  | { type: "add"; entries: readonly QueueEntry[] }
  /** Moves `entry` to the end of the queue. */
  | { type: "postpone"; entry: QueueEntry }
  | { type: "attempt"; attempt: SaveAttempt }
  | { type: "complete"; record: LogRecord; time: number }
  | { type: "undo"; id: string; time: number }
  /** Returns the entry of the log record `id` to the queue. */
  | { type: "requeue"; id: string }
  | { type: "clear-entries" | "clear-log" };

export const EMPTY_QUEUE: QueueState = { entries: [], log: [], attempts: [], lastWriteTime: 0 };

/** `addedEntries` come first, and their choices replace queued choices for the same title. */
export function prependEntries(
  entries: readonly QueueEntry[],
  addedEntries: readonly QueueEntry[],
): QueueEntry[] {
  return mergeEntries([...addedEntries, ...entries, ...addedEntries]);
}

function omitEntry(entries: readonly QueueEntry[], entry: QueueEntry): QueueEntry[] {
  const key = getEntryKey(entry);
  return entries.filter((queuedEntry) => getEntryKey(queuedEntry) !== key);
}

/** Keeps the choices that were queued for the page of `completedEntry` after its preview, as from another tab. */
function omitCompletedChoices(entries: readonly QueueEntry[], completedEntry: QueueEntry): QueueEntry[] {
  if (completedEntry.kind === "label") return omitEntry(entries, completedEntry);
  const getChoiceKey = ({ title, item, existing }: EditChoice) => `${title}|${item ?? existing}`;
  const completedKeys = new Set(completedEntry.choices.map(getChoiceKey));
  return entries.flatMap((entry): QueueEntry[] => {
    if (entry.kind !== "page" || entry.page !== completedEntry.page) return [entry];
    const choices = entry.choices.filter((choice) => !completedKeys.has(getChoiceKey(choice)));
    return choices.length > 0 ? [{ ...entry, choices }] : [];
  });
}

const omitAttempt = ({ attempts }: QueueState, page?: string) =>
  attempts.filter(({ title }) => title !== page);

function completeEntry(state: QueueState, record: LogRecord, time: number): QueueState {
  const { entry, savedEdit, outcome } = record;
  // Another tab may have found the same revision in the page's history.
  const isLogged =
    savedEdit && state.log.some((loggedRecord) => loggedRecord.savedEdit?.revision === savedEdit.revision);
  return {
    entries: omitCompletedChoices(state.entries, entry),
    log: isLogged ? state.log : [record, ...state.log].slice(0, MAX_LOG_LENGTH),
    attempts: omitAttempt(state, entry.kind === "page" ? entry.page : undefined),
    lastWriteTime: outcome === "saved" ? time : state.lastWriteTime,
  };
}

export function reduceQueue(state: QueueState, action: QueueAction): QueueState {
  const { entries, log } = state;
  switch (action.type) {
    case "add":
      return { ...state, entries: prependEntries(entries, action.entries) };
    case "postpone": {
      const key = getEntryKey(action.entry);
      const postponedEntries = entries.filter((entry) => getEntryKey(entry) === key);
      return { ...state, entries: [...omitEntry(entries, action.entry), ...postponedEntries] };
    }
    case "attempt":
      return { ...state, attempts: [...omitAttempt(state, action.attempt.title), action.attempt] };
    case "complete":
      return completeEntry(state, action.record, action.time);
    case "undo": {
      const markUndone = (record: LogRecord): LogRecord =>
        record.id === action.id ? { ...record, outcome: "undone" } : record;
      return { ...state, log: log.map(markUndone), lastWriteTime: action.time };
    }
    case "requeue": {
      const requeuedEntries = log.flatMap(({ id, entry }) => (id === action.id ? entry : []));
      const otherRecords = log.filter(({ id }) => id !== action.id);
      return { ...state, entries: prependEntries(entries, requeuedEntries), log: otherRecords };
    }
    case "clear-entries":
      return { ...state, entries: [], attempts: [] };
    case "clear-log":
      return { ...state, log: [] };
  }
}

/** Milliseconds until the next write is allowed. A `lastWriteTime` after `now` is from a wrong clock and is ignored. */
export function getWriteDelay({ lastWriteTime }: QueueState, now: number): number {
  return lastWriteTime > now ? 0 : Math.max(0, lastWriteTime + WRITE_INTERVAL_MS - now);
}
