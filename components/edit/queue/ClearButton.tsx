import { useState } from "preact/hooks";
import { Button } from "../../ui/Button";
import { DOUBLE_CLICK_GUARD } from "../../ui/double-click-guard";
import { message } from "./messages";

/** Calls `onClear` after a confirmation. The first button stays mounted, so that it keeps the focus. */
export function ClearButton({ label, onClear }: { label: string; onClear(): void }) {
  const [isConfirming, setConfirming] = useState(false);
  return (
    <div class="row" {...DOUBLE_CLICK_GUARD}>
      <Button weight="link" onClick={() => setConfirming(!isConfirming)}>
        {isConfirming ? message("keep") : label}
      </Button>
      {isConfirming && <Button onClick={onClear}>{message("confirm-clear")}</Button>}
    </div>
  );
}
