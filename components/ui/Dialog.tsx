import { cdxIconClose } from "@wikimedia/codex-icons";
import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "./Button";
import css from "./dialog.css?inline";
import { message } from "./messages";

interface DialogProps {
  title: string;
  onClose(): void;
  /** Prevents closing, which would hide the outcome of a running save. */
  isBusy?: boolean;
  isWide?: boolean;
  footer?: ComponentChildren;
  children: ComponentChildren;
}

/** A modal dialog that is open while mounted. The browser traps and restores the focus. */
export function Dialog({ title, onClose, isBusy, isWide, footer, children }: DialogProps) {
  const dialogRef = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const dialog = dialogRef.current;
    dialog?.showModal();
    return () => dialog?.close();
  }, []);
  const handleCancel = (event: Event) => {
    if (isBusy) event.preventDefault();
  };
  // A second Escape closes the dialog even if the `cancel` event is prevented, so reopen it.
  const handleClose = () => (isBusy ? dialogRef.current?.showModal() : onClose());
  return (
    <dialog
      ref={dialogRef}
      class={isWide ? "dialog wide" : "dialog"}
      aria-labelledby={titleId}
      onCancel={handleCancel}
      onClose={() => dialogRef.current?.isConnected && handleClose()}
    >
      <style>{css}</style>
      <div class="dialog-header">
        <h2 id={titleId}>{title}</h2>
        <Button
          weight="quiet"
          icon={cdxIconClose}
          label={message("close")}
          disabled={isBusy}
          onClick={onClose}
        />
      </div>
      <div class="dialog-body stack">{children}</div>
      {footer && <div class="dialog-footer row">{footer}</div>}
    </dialog>
  );
}
