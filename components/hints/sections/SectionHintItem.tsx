import { cdxIconClose } from "@wikimedia/codex-icons";
import type { ComponentChildren } from "preact";
import type { SectionHint } from "../../../lib/hints/sections/recommend";
import { useMistok } from "../../context/app-context";
import { Button } from "../../ui/Button";
import { DOUBLE_CLICK_GUARD } from "../../ui/double-click-guard";
import { HintSupport } from "./HintSupport";
import { message } from "./messages";

interface SectionHintItemProps {
  hint: SectionHint;
  /** For a subsection, the heading of its parent section. */
  parentHeading?: string;
  /** Absent if the insertion point is outside the editable range. */
  onInsert?(): void;
  onDismiss(): void;
  children?: ComponentChildren;
}

export function SectionHintItem({
  hint,
  parentHeading,
  onInsert,
  onDismiss,
  children,
}: SectionHintItemProps) {
  const { api, pageContext } = useMistok();
  const { heading } = hint;
  // After a click, the next hint moves under the pointer and must not receive a second click.
  return (
    <li class="section-hint" {...DOUBLE_CLICK_GUARD}>
      <p>
        <strong lang={api.home}>{heading}</strong>{" "}
        {parentHeading && <span class="subtle">{message("subsection", parentHeading)}</span>}
      </p>
      {onInsert && (
        <Button aria-label={message("insert-name", heading)} onClick={onInsert}>
          {message("insert")}
        </Button>
      )}
      <Button
        weight="quiet"
        icon={cdxIconClose}
        label={message("dismiss-name", heading)}
        onClick={onDismiss}
      />
      <HintSupport hint={hint} targetTitle={pageContext.title} maxExamples={hint.isClosing ? 1 : 3} />
      {!onInsert && <p class="subtle">{message("elsewhere")}</p>}
      {children}
    </li>
  );
}
