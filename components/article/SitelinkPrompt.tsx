import type { Item } from "../../lib/wiki/items";
import { useMistok } from "../context/app-context";
import { ItemEditDialog } from "../facts/ItemEditDialog";
import { ItemIntro } from "../facts/ItemIntro";
import { SignInPrompt } from "../item/SignInPrompt";
import { useItemEdit } from "../item/use-item-edit";
import { Button } from "../ui/Button";
import { DOUBLE_CLICK_GUARD } from "../ui/double-click-guard";
import { message } from "./messages";

interface SitelinkDialogProps {
  item: Item;
  onChange(isConnected: boolean): void;
  onClose(): void;
}

function SitelinkDialog({ item, onChange, onClose }: SitelinkDialogProps) {
  const { title } = useMistok().pageContext;
  const itemEdit = useItemEdit({ item: item.id, kind: "sitelink", value: title }, onChange);
  return (
    <ItemEditDialog
      title={message("connect")}
      itemEdit={itemEdit}
      fieldLabel={message("connect-field")}
      value={title}
      onClose={onClose}
    >
      <ItemIntro item={item} />
      <p>{message("connect-about")}</p>
    </ItemEditDialog>
  );
}

export function SitelinkPrompt({ item, onChange }: Omit<SitelinkDialogProps, "onClose">) {
  const { pageContext, openDialog } = useMistok();
  if (!pageContext.user) return <SignInPrompt />;
  return (
    <Button
      weight="primary"
      {...DOUBLE_CLICK_GUARD}
      onClick={() =>
        openDialog((closeDialog) => <SitelinkDialog item={item} onChange={onChange} onClose={closeDialog} />)
      }
    >
      {message("connect")}
    </Button>
  );
}
