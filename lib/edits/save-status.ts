import type { Api } from "../api/client";
import { isMistokError } from "../base/errors";
import { classifyApiError } from "./api-errors";
import { createUndoEdit, type PendingEdit } from "./pending-edit";
import { type SaveOptions, saveEdit } from "./save";

/** The state machine of a page edit: preview → saved ⇄ undo-preview → undone. */
export type SaveStatus =
  | { name: "preview"; hasConflict?: boolean }
  | { name: "saved" | "undo-preview"; revision: number; undoEdit: PendingEdit }
  | { name: "undone"; revision: number };

/** Returns the edit that can be saved in `status`: `pendingEdit`, its undo, or undefined. */
export function getPreviewedEdit(status: SaveStatus, pendingEdit?: PendingEdit): PendingEdit | undefined {
  if (status.name === "undo-preview") return status.undoEdit;
  return status.name === "preview" ? pendingEdit : undefined;
}

export function switchUndoPreview(status: SaveStatus, isOpen: boolean): SaveStatus {
  return "undoEdit" in status ? { ...status, name: isOpen ? "undo-preview" : "saved" } : status;
}

/**
 * Saves `previewedEdit` and returns the next status. An edit conflict returns to "preview", unless it occurs in
 * an undo; any other error is thrown, and `status` remains valid.
 */
export async function savePreviewedEdit(
  api: Api,
  status: SaveStatus,
  previewedEdit: PendingEdit,
  options: SaveOptions,
): Promise<SaveStatus> {
  const isUndo = status.name === "undo-preview";
  try {
    const { revision, savedAt } = await saveEdit(api, previewedEdit, options);
    if (isUndo) return { name: "undone", revision };
    return { name: "saved", revision, undoEdit: createUndoEdit(previewedEdit, revision, savedAt, api.home) };
  } catch (error) {
    if (isUndo || !isMistokError(error) || classifyApiError(error) !== "conflict") throw error;
    return { name: "preview", hasConflict: true };
  }
}
