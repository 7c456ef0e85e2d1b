import { useState } from "preact/hooks";
import { MAX_TERM_LENGTH, normalizeTerm } from "../../lib/edits/item-addition";
import type { SaveStatus } from "../../lib/edits/save-status";
import type { TermSuggestion } from "../../lib/edits/term-suggestion";
import type { ItemId } from "../../lib/wiki/items";
import { buildItemUrl } from "../../lib/wiki/urls";
import { SaveErrorNotice } from "../item/SaveErrorNotice";
import { useItemEdit } from "../item/use-item-edit";
import { Button } from "../ui/Button";
import { Notice } from "../ui/Notice";
import { Progress } from "../ui/Progress";
import { message } from "./messages";

/** The form state of the optional Wikidata term, which is saved after the page and retried separately. */
export function useTermForm(item: ItemId | undefined, suggestion: TermSuggestion | undefined) {
  const [isSelected, setSelected] = useState(false);
  const [input, setValue] = useState<string>();
  const value = input ?? suggestion?.value ?? "";
  const addition = item && suggestion && isSelected ? { item, kind: suggestion.kind, value } : undefined;
  const itemEdit = useItemEdit(addition);
  const isInvalid = addition !== undefined && normalizeTerm(value) === "";
  const saveTerm = (isUndo: boolean) => (isUndo ? itemEdit.undo() : itemEdit.add());
  return { item, suggestion, isSelected, setSelected, value, setValue, isInvalid, itemEdit, saveTerm };
}

type TermForm = ReturnType<typeof useTermForm>;

function TermField({ form }: { form: TermForm }) {
  return (
    <label class="edit-field">
      {message("term-value")}
      <input
        value={form.value}
        maxLength={MAX_TERM_LENGTH}
        required
        onInput={({ currentTarget }) => form.setValue(currentTarget.value)}
      />
      <span class="subtle">{message("term-advice")}</span>
    </label>
  );
}

export function TermStep({ form, pageStatus }: { form: TermForm; pageStatus: SaveStatus["name"] }) {
  const { item, suggestion, isSelected } = form;
  const { state, isBusy, error } = form.itemEdit;
  if (!item || !suggestion) return null;
  if (pageStatus === "preview") {
    return (
      <>
        <label class="edit-option">
          <input type="checkbox" checked={isSelected} onChange={() => form.setSelected(!isSelected)} />
          {message(`suggest-${suggestion.kind}`)}
        </label>
        {isSelected && <TermField form={form} />}
      </>
    );
  }
  const term = normalizeTerm(form.value);
  if (pageStatus === "undo-preview")
    return state === "added" ? <p>{message("term-removal-preview", term)}</p> : null;
  if (isBusy) return <Progress label={message("term-saving")} />;
  const isUndo = pageStatus === "undone";
  if (error !== undefined) {
    return (
      <>
        <p>{message(isUndo ? "term-not-removed" : "term-not-added")}</p>
        <SaveErrorNotice error={error} />
        {!isUndo && <TermField form={form} />}
        <div>
          <Button onClick={() => form.saveTerm(isUndo)}>{message("term-retry")}</Button>
        </div>
      </>
    );
  }
  if (state === "ready" || (isUndo && state === "present")) return null;
  return (
    <Notice kind="success">
      <p>
        {message(`term-${state}`, term)}{" "}
        <a href={buildItemUrl(item)} target="_blank" rel="noopener">
          {message("see-item")}
        </a>
      </p>
    </Notice>
  );
}
