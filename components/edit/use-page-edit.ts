import { useState } from "preact/hooks";
import { isEditorOpen } from "../../lib/editors/editor-presence";
import { getCaptcha } from "../../lib/edits/api-errors";
import type { PendingEdit } from "../../lib/edits/pending-edit";
import {
  getPreviewedEdit,
  type SaveStatus,
  savePreviewedEdit,
  switchUndoPreview,
} from "../../lib/edits/save-status";
import { useMistok } from "../context/app-context";
import { useExclusiveMutation } from "../ui/use-exclusive-mutation";

export interface PageEditOptions {
  pendingEdit?: PendingEdit;
  /** Default: "preview". */
  initialStatus?: SaveStatus;
  /** Called with the edit and its final summary before each attempt to save it. */
  onSend?(edit: PendingEdit): void;
  onConflict?(): void;
  /** Called after the edit or its undo is saved. */
  onSaved(isUndo: boolean, revision: number): void | Promise<void>;
}

/** Holds the `SaveStatus` of `pendingEdit` and the form input, which is preserved after an error. */
export function usePageEdit({ pendingEdit, initialStatus, onSend, onConflict, onSaved }: PageEditOptions) {
  const { api, pageContext } = useMistok();
  const [status, setStatus] = useState<SaveStatus>(initialStatus ?? { name: "preview" });
  const [customSummaries, setCustomSummaries] = useState<Record<string, string>>({});
  const [answer, setAnswer] = useState("");
  const { isBusy, error, runMutation, clearError } = useExclusiveMutation();

  const previewedEdit = getPreviewedEdit(status, pendingEdit);
  const summaryKey = `${status.name}|${previewedEdit?.title}`;
  const summary = customSummaries[summaryKey] ?? previewedEdit?.summary ?? "";
  const captcha = getCaptcha(error);

  async function submitForm() {
    if (!previewedEdit) return;
    setAnswer("");
    const options = {
      user: pageContext.user ?? "",
      isEditorOpen,
      captcha: captcha && { id: captcha.id, answer },
    };
    const edit = { ...previewedEdit, summary };
    onSend?.(edit);
    const nextStatus = await savePreviewedEdit(api, status, edit, options);
    setStatus(nextStatus);
    if (nextStatus.name === "preview") onConflict?.();
    else await onSaved(nextStatus.name === "undone", nextStatus.revision);
  }

  return {
    status,
    previewedEdit,
    isBusy,
    error,
    summary,
    setSummary: (text: string) => setCustomSummaries({ ...customSummaries, [summaryKey]: text }),
    captcha: captcha && { url: captcha.url, answer, setAnswer },
    savePreview: () => runMutation(submitForm),
    setUndoPreview(isOpen: boolean) {
      clearError();
      setStatus(switchUndoPreview(status, isOpen));
    },
  };
}

export type PageEditState = ReturnType<typeof usePageEdit>;
