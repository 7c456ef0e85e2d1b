import { Button } from "../ui/Button";
import { DOUBLE_CLICK_GUARD } from "../ui/double-click-guard";
import { message } from "./messages";

export function PreviewButton({ rowCount, onClick }: { rowCount: number; onClick(): void }) {
  return (
    <Button weight="primary" disabled={rowCount === 0} {...DOUBLE_CLICK_GUARD} onClick={onClick}>
      {message("preview", rowCount)}
    </Button>
  );
}
