import type { Api } from "../api/client";
import { fetchRecentRevisions, type PageChange, type PageEditRequest, savePageEdit } from "../api/page-edits";
import { fetchPageInfo } from "../api/pages";
import { createApiError, isOutcomeUnknown } from "./api-errors";
import { normalizeEditSummary } from "./edit-summary";
import { applyEdit, type PendingEdit } from "./pending-edit";

export interface SavedRevision {
  revision: number;
  savedAt: string;
}

export interface SaveOptions extends Pick<PageEditRequest, "user" | "captcha"> {
  isEditorOpen(title: string): Promise<boolean>;
}

export type EditIdentity = Pick<PendingEdit, "title" | "summary" | "base">;

const RECENT_REVISION_COUNT = 20;

/** Edits that may have been saved. For any other edit, a revision with the same summary is from another tab. */
const sentEdits = new WeakSet<PendingEdit["replacements"]>();

/** Returns the latest revision id, and the revision after `edit.base` that has `user` and `edit.summary`. */
async function checkHistory(
  api: Api,
  edit: EditIdentity,
  user: string,
): Promise<{ latestRevision?: number; matchingRevision?: SavedRevision }> {
  const revisions = await fetchRecentRevisions(api, edit.title, RECENT_REVISION_COUNT);
  const match = revisions.find(
    ({ revid = 0, ...revision }) =>
      revid > (edit.base?.revision ?? 0) && revision.user === user && revision.comment === edit.summary,
  );
  return {
    latestRevision: revisions[0]?.revid,
    matchingRevision: match?.revid ? { revision: match.revid, savedAt: match.timestamp ?? "" } : undefined,
  };
}

/** Returns the revision that a save of `edit` by `user` created, if the page's recent history has one. */
export async function findSavedRevision(
  api: Api,
  edit: EditIdentity,
  user: string,
): Promise<SavedRevision | undefined> {
  const summary = normalizeEditSummary(edit.summary);
  return (await checkHistory(api, { ...edit, summary }, user)).matchingRevision;
}

/** Throws if `title` is missing or a redirect; the API accepts broken and double redirects. */
async function assertRedirectTarget(api: Api, title: string): Promise<void> {
  const page = await fetchPageInfo(api.with({ bypassCache: true }), api.home, title);
  if (!page || page.missing || page.redirect) throw createApiError("missingtitle", api.home);
}

function toPageChange(edit: PendingEdit): PageChange {
  if (!edit.base) return { kind: "create", text: applyEdit(edit) };
  if (edit.isUndo) return { kind: "undo", revision: edit.base.revision };
  return { kind: "update", text: applyEdit(edit), ...edit.base };
}

/**
 * Saves `pendingEdit` at most once, even if called repeatedly. Fails with `editconflict` if the page has changed
 * since `pendingEdit.base`, even where MediaWiki could merge: the user has not previewed the merged text.
 */
export async function saveEdit(
  api: Api,
  pendingEdit: PendingEdit,
  { user, isEditorOpen, captcha }: SaveOptions,
): Promise<SavedRevision> {
  const edit = { ...pendingEdit, summary: normalizeEditSummary(pendingEdit.summary) };
  const { title, summary, base } = edit;
  const { latestRevision, matchingRevision } = await checkHistory(api, edit, user);
  if (matchingRevision && sentEdits.has(edit.replacements)) return matchingRevision;
  if (!base && latestRevision) throw createApiError("articleexists", api.home);
  if (base && !latestRevision) throw createApiError("missingtitle", api.home);
  if (!edit.isUndo && latestRevision !== base?.revision) throw createApiError("editconflict", api.home);
  if (edit.redirectTarget) await assertRedirectTarget(api, edit.redirectTarget);
  // MediaWiki suppresses conflicts between edits of one user, so publishing from an open editor would silently
  // revert this edit. Checked after the reads, because an editor may open while they are in flight.
  if (await isEditorOpen(title)) throw createApiError("editor-open", api.home);

  try {
    const response = await savePageEdit(api, { title, summary, change: toPageChange(edit), user, captcha });
    if (response.result !== "Success")
      throw createApiError(response.captcha ? "captcha" : "failure", api.home, response);
    // A successful response has no `newrevid` if another edit has just made the same change.
    if (!response.newrevid) throw createApiError(edit.isUndo ? "undofailure" : "editconflict", api.home);
    sentEdits.add(edit.replacements);
    return { revision: response.newrevid, savedAt: response.newtimestamp };
  } catch (error) {
    if (!isOutcomeUnknown(error)) throw error;
    sentEdits.add(edit.replacements);
    const history = await checkHistory(api, edit, user).catch(() => undefined);
    if (!history?.matchingRevision) throw error;
    return history.matchingRevision;
  }
}
