import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { DOUBLE_CLICK_GUARD } from "../ui/double-click-guard";
import { message } from "./messages";
import { SaveForm, type SaveFormProps } from "./SaveForm";

interface SaveDialogProps extends SaveFormProps {
  title: string;
  /** The diff is shown, but cannot be saved. */
  disabled?: boolean;
  onClose(): void;
}

/** The dialog for a page edit: the preview before saving, the result and undo afterwards. */
export function SaveDialog({ title, disabled, onClose, ...formProps }: SaveDialogProps) {
  const { pageEdit } = formProps;
  const { status, previewedEdit } = pageEdit;
  const isBusy = pageEdit.isBusy || formProps.isBusy;
  const isPreview = status.name === "preview";
  const isUndo = status.name === "undo-preview";
  const saveLabel = isUndo ? "save-undo" : "save";
  const footer =
    isPreview || isUndo ? (
      <>
        <Button
          key="back"
          disabled={isBusy}
          onClick={isUndo ? () => pageEdit.setUndoPreview(false) : onClose}
        >
          {message(isUndo ? "back" : "close-unsaved")}
        </Button>
        <Button
          key={saveLabel}
          weight="primary"
          disabled={isBusy || !previewedEdit?.replacements.length || (isPreview && disabled)}
          {...DOUBLE_CLICK_GUARD}
          onClick={() => pageEdit.savePreview()}
        >
          {message(isBusy ? "saving" : saveLabel)}
        </Button>
      </>
    ) : (
      <>
        {status.name === "saved" && (
          <Button disabled={isBusy} onClick={() => pageEdit.setUndoPreview(true)}>
            {message("undo")}
          </Button>
        )}
        <Button disabled={isBusy} {...DOUBLE_CLICK_GUARD} onClick={() => location.reload()}>
          {message("reload")}
        </Button>
        <Button weight="primary" disabled={isBusy} {...DOUBLE_CLICK_GUARD} onClick={() => onClose()}>
          {message("done")}
        </Button>
      </>
    );

  return (
    <Dialog title={isUndo ? message("undo-title") : title} isBusy={isBusy} footer={footer} onClose={onClose}>
      <SaveForm {...formProps} />
    </Dialog>
  );
}
