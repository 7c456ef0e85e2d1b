import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { useMistok } from "../context/app-context";
import { SaveErrorNotice } from "../item/SaveErrorNotice";
import type { ItemEditState } from "../item/use-item-edit";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Notice } from "../ui/Notice";
import css from "./facts.css?inline";
import { message } from "./messages";

interface ItemEditDialogProps {
  title: string;
  itemEdit: ItemEditState;
  /** The preview shows `value` as the new content of the field `fieldLabel`. */
  fieldLabel: string;
  value: string;
  isValid?: boolean;
  onClose(): void;
  children: ComponentChildren;
}

/** Previews an addition to a Wikidata item, with buttons to save and undo it. */
export function ItemEditDialog({
  title,
  itemEdit,
  fieldLabel,
  value,
  isValid = true,
  onClose,
  children,
}: ItemEditDialogProps) {
  const { user = "" } = useMistok().pageContext;
  const { state, isBusy, error, add, undo } = itemEdit;
  const resultRef = useRef<HTMLDivElement>(null);
  // Move the focus to the result, because the focused button was removed or disabled.
  useEffect(() => {
    if (state !== "ready" || error) resultRef.current?.focus();
  }, [state, error]);
  const footer = (
    <>
      <Button disabled={isBusy} onClick={onClose}>
        {message(state === "ready" ? "cancel" : "done")}
      </Button>
      {state === "ready" && (
        <Button weight="primary" disabled={isBusy || !isValid} onClick={add}>
          {message("save")}
        </Button>
      )}
    </>
  );
  return (
    <Dialog title={title} isBusy={isBusy} onClose={onClose} footer={footer}>
      <style>{css}</style>
      {children}
      <dl class="facts-preview" aria-label={message("preview")}>
        <dt>{fieldLabel}</dt>
        <dd>
          {message("nothing")} → <ins>{value || "…"}</ins>
        </dd>
      </dl>
      <div ref={resultRef} tabIndex={-1}>
        {state === "ready" && !error && <p class="subtle">{message("public-edit", user)}</p>}
        {state !== "ready" && (
          <Notice kind="success">
            <p>{message(state)}</p>
            {state === "added" && (
              <Button weight="link" disabled={isBusy} onClick={undo}>
                {message("undo")}
              </Button>
            )}
          </Notice>
        )}
        {error !== undefined && <SaveErrorNotice error={error} />}
      </div>
    </Dialog>
  );
}
