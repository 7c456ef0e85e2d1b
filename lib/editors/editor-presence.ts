import { getEditorLockName } from "./editor-lock";

/**
 * VisualEditor and the 2017 editor, from the start of loading; the edit form, with or without CodeMirror;
 * MobileFrontend's source and visual overlays. `wgAction` stays "view" in all but the form.
 */
const EDITOR_SELECTOR = "html.ve-activated, #editform, #wikitext-editor, .editor-overlay";

/** Unlike `observeActiveEditor`, this also detects an editor that is loading, hidden or temporarily read-only. */
export function isEditorOpenInTab(): boolean {
  return document.querySelector(EDITOR_SELECTOR) !== null;
}

/** Whether this tab has an editor open, or another tab of this browser profile has one open on `title`. */
export async function isEditorOpen(title: string): Promise<boolean> {
  const snapshot = await navigator.locks?.query().catch(() => undefined);
  const lockName = getEditorLockName(title.replaceAll(" ", "_"));
  return isEditorOpenInTab() || (snapshot?.held ?? []).some(({ name }) => name === lockName);
}
