import { useState } from "preact/hooks";
import { usePreferences } from "../context/app-context";
import { Button } from "../ui/Button";
import { createLazyComponent } from "../ui/lazy";
import { Progress } from "../ui/Progress";
import { message } from "./messages";

const SelfTestDialog = createLazyComponent(
  async () => (await import("./self-test/SelfTestDialog")).SelfTestDialog,
  () => <Progress />,
);

/** Opens the self-test, which needs a wiki page and the application's API client. */
export function SelfTestSection() {
  const { enabled } = usePreferences().settings;
  const [isOpen, setOpen] = useState(false);
  return (
    <div>
      <fieldset>
        <legend>{message("self-test")}</legend>
        <p class="subtle">{message(enabled ? "self-test-help" : "self-test-off")}</p>
        <div class="row">
          <Button disabled={!enabled} onClick={() => setOpen(true)}>
            {message("self-test-run")}
          </Button>
        </div>
      </fieldset>
      {isOpen && enabled && <SelfTestDialog onClose={() => setOpen(false)} />}
    </div>
  );
}
