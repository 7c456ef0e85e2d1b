import type { ComponentProps } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { fetchWikitext } from "../../lib/api/wikitext";
import { findActiveEditor } from "../../lib/editors/active-editor";
import {
  extractAdjacentText,
  type MergedArticle,
  mergeSectionIntoArticle,
  NO_ADJACENT_TEXT,
} from "../../lib/editors/merged-article";
import { addSummaryNote } from "../../lib/editors/summary-note";
import { type EditPlan, type PlanRequest, planUnsavedEdit } from "../../lib/edits/plan";
import { isSameText } from "../../lib/hints/unsaved-text";
import { useMistok } from "../context/app-context";
import type { Features } from "../context/features";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { DOUBLE_CLICK_GUARD } from "../ui/double-click-guard";
import { Notice } from "../ui/Notice";
import { Diff } from "./Diff";
import css from "./edit.css?inline";
import { message } from "./messages";
import { PlanNotes } from "./PlanNotes";
import { useEditPlan } from "./use-edit-plan";

type EditorChangeDialogProps = ComponentProps<Features["EditorChangeDialog"]> & {
  /** An earlier preview was not applied, because the text had changed. */
  wasStale?: boolean;
};

/** Previews `choices` in the text of the open editor, and applies them there as one undo step. Saves nothing. */
export function EditorChangeDialog(props: EditorChangeDialogProps) {
  const { choices, approvedText, wasStale, onBeforeApply, onClose } = props;
  const { wikiConfig, store, openDialog } = useMistok();
  const [editor] = useState(() => findActiveEditor(wikiConfig));
  const articleRef = useRef<MergedArticle>(undefined);

  async function loadPlan(request: PlanRequest): Promise<EditPlan> {
    if (!editor) throw new Error("EditorChangeDialog has no active editor");
    const { api, title } = request;
    const savedText = await fetchWikitext(api.with({ bypassCache: true }), api.home, title);
    const snapshot = await editor.readSnapshot();
    const { section } = editor;
    const adjacentText =
      section === undefined ? NO_ADJACENT_TEXT : extractAdjacentText(savedText, section, wikiConfig);
    const article = mergeSectionIntoArticle(snapshot, adjacentText);
    const { text, canReplace } = article;
    const canSendText =
      store.get().settings.sendUnsavedText || isSameText(text, savedText) || isSameText(text, approvedText);
    articleRef.current = article;
    return planUnsavedEdit({ ...request, text, canReplace, canSendText });
  }
  const planState = useEditPlan(choices, { loadPlan, followsFirstMentionSetting: true });
  const { plan, selection } = planState;
  const replacements = selection?.pendingEdit.replacements ?? [];

  // The editor is inert while a modal dialog is open, so the change is applied after this one has unmounted.
  const acceptedReplacements = useRef<typeof replacements>(undefined);
  useEffect(() => () => void setTimeout(applyAcceptedChange), []);
  function applyAcceptedChange() {
    if (!editor || !acceptedReplacements.current) return;
    const change = { kind: "red-links" as const, replacements: acceptedReplacements.current };
    if (articleRef.current?.applyChange(change) === "applied")
      addSummaryNote(editor, change, wikiConfig.language);
    else openDialog((close) => <EditorChangeDialog {...props} wasStale onClose={close} />);
  }
  function acceptChange() {
    acceptedReplacements.current = replacements;
    onClose();
    onBeforeApply?.();
  }

  const footer = (
    <>
      <Button onClick={onClose}>{message("editor-cancel")}</Button>
      <Button
        weight="primary"
        disabled={replacements.length === 0}
        {...DOUBLE_CLICK_GUARD}
        onClick={acceptChange}
      >
        {message("editor-apply")}
      </Button>
    </>
  );
  return (
    <Dialog title={message("editor-title")} footer={footer} onClose={onClose}>
      <style>{css}</style>
      {wasStale && <Notice kind="warning">{message("editor-stale")}</Notice>}
      {editor ? <PlanNotes {...planState} /> : <Notice kind="warning">{message("editor-missing")}</Notice>}
      {plan?.pendingEdit && (
        <>
          <Diff
            pendingEdit={plan.pendingEdit}
            occurrences={plan.occurrences}
            selection={selection}
            onToggle={(index) => planState.toggleOccurrences([index])}
          />
          <p class="subtle">{message("editor-about")}</p>
        </>
      )}
    </Dialog>
  );
}
