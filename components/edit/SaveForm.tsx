import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { MAX_SUMMARY_LENGTH } from "../../lib/edits/edit-summary";
import { buildIndexUrl } from "../../lib/wiki/urls";
import { useMistok } from "../context/app-context";
import { SaveErrorNotice } from "../item/SaveErrorNotice";
import { Notice } from "../ui/Notice";
import { Diff } from "./Diff";
import css from "./edit.css?inline";
import { message } from "./messages";
import type { EditPlanState } from "./use-edit-plan";
import type { PageEditState } from "./use-page-edit";

export interface SaveFormProps {
  pageEdit: PageEditState;
  /** The plan of the edit, if its replacements can be deselected individually. */
  planState?: EditPlanState;
  /** Another write request of the same dialog is in progress. */
  isBusy?: boolean;
  /** The dialog already displays the page's title. */
  omitsTitle?: boolean;
  /** Rendered above the diff while the status is "preview". */
  options?: ComponentChildren;
  notes?: ComponentChildren;
  /** Rendered after the diff in every status. */
  children?: ComponentChildren;
}

function SuccessNotice({ revision, text }: { revision: number; text: string }) {
  const { home } = useMistok().api;
  return (
    <Notice kind="success">
      <p>
        {text}{" "}
        <a href={buildIndexUrl(home, { diff: String(revision) })} target="_blank" rel="noopener">
          {message("see-edit")}
        </a>
      </p>
    </Notice>
  );
}

function SummaryField({ pageEdit: { summary, setSummary } }: { pageEdit: PageEditState }) {
  return (
    <label class="edit-field">
      {message("summary")}
      <textarea
        rows={2}
        value={summary}
        maxLength={MAX_SUMMARY_LENGTH}
        onInput={({ currentTarget }) => setSummary(currentTarget.value)}
      />
    </label>
  );
}

function CaptchaField({ url, answer, setAnswer }: NonNullable<PageEditState["captcha"]>) {
  return (
    <label class="edit-field">
      <img class="edit-captcha" src={url} alt="" />
      {message("captcha")}
      <input
        value={answer}
        autocomplete="off"
        onInput={({ currentTarget }) => setAnswer(currentTarget.value)}
      />
    </label>
  );
}

/** The diff and summary of a page edit before saving, and the result afterwards. It has no buttons. */
export function SaveForm({ pageEdit, planState, options, notes, children, ...rest }: SaveFormProps) {
  const { status, previewedEdit, error, captcha } = pageEdit;
  const isBusy = pageEdit.isBusy || rest.isBusy;
  const isPreview = status.name === "preview";
  const isUndo = status.name === "undo-preview";
  const plannedEdit = isPreview ? planState?.plan?.pendingEdit : undefined;
  const diffEdit = plannedEdit ?? previewedEdit;
  const replacementCount = diffEdit?.replacements.length ?? 0;
  const diff = diffEdit && (
    <Diff
      pendingEdit={diffEdit}
      omitsTitle={rest.omitsTitle}
      occurrences={plannedEdit && planState?.plan?.occurrences}
      selection={plannedEdit && planState?.selection}
      onToggle={(index) => planState?.toggleOccurrences([index])}
    />
  );
  // The summary field precedes a long diff, so that it is visible without scrolling.
  const isDiffLong = replacementCount > 2;

  // Move the focus off the save button, which was removed or disabled, so that key repeat cannot save again.
  const bodyRef = useRef<HTMLDivElement>(null);
  const errorRef = useRef<HTMLDivElement>(null);
  useEffect(() => (error ? errorRef : bodyRef).current?.focus(), [status, error]);

  return (
    <>
      <style>{css}</style>
      <div ref={bodyRef} tabIndex={-1} class="edit-body" data-status={status.name}>
        <fieldset disabled={isBusy} class="edit-fields stack">
          {isPreview && status.hasConflict && <Notice kind="warning">{message("conflict")}</Notice>}
          {isPreview && options}
          {isUndo && !status.undoEdit.isUndo && <p>{message("undo-new-page")}</p>}
          {isPreview && notes}
          {!isDiffLong && diff}
          {previewedEdit && <SummaryField pageEdit={pageEdit} />}
          {isDiffLong && diff}
          {(status.name === "saved" || status.name === "undone") && (
            <SuccessNotice revision={status.revision} text={message(status.name)} />
          )}
          {children}
          {error !== undefined && (
            <div ref={errorRef} tabIndex={-1} class="stack">
              <SaveErrorNotice error={error} />
              {captcha && <CaptchaField {...captcha} />}
            </div>
          )}
        </fieldset>
      </div>
    </>
  );
}
