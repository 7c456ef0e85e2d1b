import { cdxIconAlert, cdxIconError, cdxIconInfoFilled, cdxIconSuccess } from "@wikimedia/codex-icons";
import type { ComponentChildren } from "preact";
import { Icon } from "./Icon";

const ICONS = {
  info: cdxIconInfoFilled,
  success: cdxIconSuccess,
  warning: cdxIconAlert,
  error: cdxIconError,
};

/** Each child is rendered as a block, so wrap a sentence in `<p>`. */
export function Notice({
  kind = "info",
  children,
}: {
  kind?: keyof typeof ICONS;
  children: ComponentChildren;
}) {
  return (
    <div class={`notice ${kind}`} role={kind === "error" ? "alert" : "status"}>
      <Icon icon={ICONS[kind]} />
      <div class="stack">{children}</div>
    </div>
  );
}
