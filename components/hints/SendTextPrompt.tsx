import { useId } from "preact/hooks";
import { Button } from "../ui/Button";
import { DOUBLE_CLICK_GUARD } from "../ui/double-click-guard";
import { message } from "./messages";

/** Renders the button that approves sending unsaved text to the wiki. */
export function SendTextPrompt({ onSend }: { onSend(): void }) {
  const descriptionId = useId();
  // The prompt can appear under the pointer between the two clicks of a double click on a hint.
  return (
    <div class="hints-send" {...DOUBLE_CLICK_GUARD}>
      <Button aria-describedby={descriptionId} onClick={onSend}>
        {message("send")}
      </Button>
      <p id={descriptionId} class="subtle">
        {message("send-about")}
      </p>
    </div>
  );
}
