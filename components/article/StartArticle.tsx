import { createMessages } from "../../lib/i18n/messages";
import { useMistok } from "../context/app-context";
import type { ItemViewProps } from "../context/item-view-props";
import { Button } from "../ui/Button";
import { DOUBLE_CLICK_GUARD } from "../ui/double-click-guard";
import { createLazyComponent } from "../ui/lazy";
import en from "./i18n/entry/en.json";
import uk from "./i18n/entry/uk.json";
import type { StartDialogProps } from "./StartDialog";

const message = createMessages({ uk, en });
const StartDialog = createLazyComponent(async () => (await import("./StartDialog")).StartDialog);

export function StartArticle({
  link,
  item,
  verdict,
  onInsertDraft,
}: Omit<ItemViewProps, "match"> & Pick<StartDialogProps, "onInsertDraft">) {
  const { openDialog } = useMistok();
  const dialogProps = { title: link.title, item, isUnsure: verdict === "unsure", onInsertDraft };
  return (
    <Button
      onPointerEnter={StartDialog.preload}
      {...DOUBLE_CLICK_GUARD}
      onClick={() => openDialog((closeDialog) => <StartDialog {...dialogProps} onClose={closeDialog} />)}
    >
      {message("start")}
    </Button>
  );
}
