import type { ComponentProps } from "preact";
import { useMistok, usePreferences } from "../context/app-context";
import type { Features } from "../context/features";
import { useSavedLinks } from "../context/saved-links";
import { Button } from "../ui/Button";
import { message } from "./messages";

/** The button that previews the edit, replaced by a reload button once the edit is saved. */
export function AcceptAction(props: ComponentProps<Features["AcceptMatch"]>) {
  const { AcceptMatch } = useMistok().features;
  const { editing } = usePreferences().settings;
  const isSaved = useSavedLinks().has(props.link.title);
  return (
    <>
      {isSaved && (
        <p>
          {message("saved")}{" "}
          <Button weight="link" onClick={() => location.reload()}>
            {message("reload")}
          </Button>
        </p>
      )}
      {editing && <AcceptMatch {...props} />}
    </>
  );
}
