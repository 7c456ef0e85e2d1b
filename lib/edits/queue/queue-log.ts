import type { Api } from "../../api/client";
import { fetchRevisionWikitext } from "../../api/wikitext";
import { recordAcceptedMatches } from "../../settings/accepted-matches";
import { getEditConventions } from "../../wikis/edit-conventions";
import { applyReplacements } from "../../wikitext/spans";
import { createApiError } from "../api-errors";
import { invertReplacements, type PendingEdit } from "../pending-edit";
import { findSavedRevision } from "../save";
import type { Selection } from "../selection";
import type { PageEntry, QueueEntry } from "./entries";
import type { LogRecord, SaveAttempt, SavedPageEdit } from "./queue-state";
import type { QueueStore } from "./queue-store";

/** Moves `entry` from the queue to the log. */
export function logEntry(
  store: QueueStore,
  entry: QueueEntry,
  outcome: LogRecord["outcome"],
  savedEdit?: SavedPageEdit,
): void {
  store.dispatch({
    type: "complete",
    record: { id: crypto.randomUUID(), entry, outcome, savedEdit },
    time: Date.now(),
  });
}

/** Dispatch it before the edit is sent, so that `recoverSavedEdit` can find the edit after a reload. */
export function createSaveAttempt(
  { choices }: PageEntry,
  { pendingEdit, changedTitles }: Selection,
  summary = pendingEdit.summary,
): SaveAttempt {
  const { title, base } = pendingEdit;
  return { title, summary, base, choices, changedTitles, undoReplacements: invertReplacements(pendingEdit) };
}

function recordMatches(
  { user }: QueueStore,
  entry: PageEntry,
  savedEdit: SavedPageEdit,
  isUndo: boolean,
): void {
  const changedTitles = new Set(savedEdit.changedTitles);
  const choices = entry.choices.filter(({ title }) => changedTitles.has(title));
  recordAcceptedMatches(user, entry.page, choices, isUndo);
}

/** Logs `attempt` as saved in `revision`, and records its matches for the user's export. */
export function logSavedEdit(store: QueueStore, attempt: SaveAttempt, revision: number): void {
  const { title, choices, changedTitles, undoReplacements } = attempt;
  const entry: PageEntry = { kind: "page", page: title, choices };
  const savedEdit = { revision, changedTitles, undoReplacements };
  logEntry(store, entry, "saved", savedEdit);
  recordMatches(store, entry, savedEdit, false);
}

/** Marks `record` as undone, and removes its matches from the user's export. */
export function logUndo(store: QueueStore, { id, entry, savedEdit }: LogRecord): void {
  store.dispatch({ type: "undo", id, time: Date.now() });
  if (entry.kind === "page" && savedEdit) recordMatches(store, entry, savedEdit, true);
}

/** False if `revision` is another edit with the same summary, as one that the user published from an editor. */
async function isAttemptRevision(api: Api, { base, undoReplacements }: SaveAttempt, revision: number) {
  const [baseText, savedText = ""] = await Promise.all([
    base && fetchRevisionWikitext(api, api.home, base.revision),
    fetchRevisionWikitext(api, api.home, revision),
  ]);
  return applyReplacements(savedText, undoReplacements).trimEnd() === baseText?.trimEnd();
}

/** Logs the stored attempt for the page `title` if it is in the page's history. Returns whether it did. */
export async function recoverSavedEdit(api: Api, store: QueueStore, title: string): Promise<boolean> {
  const attempt = store.get().attempts.find((storedAttempt) => storedAttempt.title === title);
  const savedRevision = attempt && (await findSavedRevision(api, attempt, store.user));
  if (!savedRevision || !(await isAttemptRevision(api, attempt, savedRevision.revision))) return false;
  logSavedEdit(store, attempt, savedRevision.revision);
  return true;
}

/** Rebuilds the edit that reverts `savedEdit` on the page `title`. */
export async function fetchUndoEdit(
  api: Api,
  title: string,
  { revision, undoReplacements }: SavedPageEdit,
): Promise<PendingEdit> {
  const before = await fetchRevisionWikitext(api, api.home, revision);
  if (before === undefined) throw createApiError("nosuchrevid", api.home);
  return {
    title,
    before,
    replacements: undoReplacements,
    summary: getEditConventions(api.home).summaries.formatUndo(revision),
    // An undo request has no start timestamp.
    base: { revision, fetchedAt: "" },
    isUndo: true,
  };
}
