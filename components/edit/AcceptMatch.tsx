import { useContext } from "preact/hooks";
import { isEditorOpenInTab } from "../../lib/editors/editor-presence";
import { getEditRestriction } from "../../lib/edits/edit-restriction";
import { readAnchorPosition } from "../../lib/page/anchor-position";
import { CardAnchorContext, useMistok } from "../context/app-context";
import type { ItemViewProps } from "../context/item-view-props";
import { useSavedLinks } from "../context/saved-links";
import { Button } from "../ui/Button";
import { DOUBLE_CLICK_GUARD } from "../ui/double-click-guard";
import { createLazyComponent } from "../ui/lazy";
import { message } from "./entry-messages";
import { OtherPagesButton } from "./OtherPagesButton";

const AcceptDialog = createLazyComponent(async () => (await import("./AcceptDialog")).AcceptDialog);

/** `item` is undefined if the target is known only from `match.existing`. */
export type AcceptProps = Omit<ItemViewProps, "item"> & Partial<ItemViewProps>;

export function AcceptMatch(props: AcceptProps) {
  const { pageContext, wikiConfig, openDialog } = useMistok();
  const anchor = useContext(CardAnchorContext);
  const { link, match } = props;
  const restriction = getEditRestriction(pageContext, wikiConfig, isEditorOpenInTab());
  const isSaved = useSavedLinks().has(link.title);
  // A bare occurrence can still be converted when another occurrence has the template.
  if (!match.proposal || (link.templateTarget && match.proposal.action === "none")) return null;
  if (restriction) return null;

  function openPreview() {
    const hovered = anchor && readAnchorPosition(anchor, pageContext.revision, wikiConfig);
    openDialog((close) => <AcceptDialog {...props} hovered={hovered} onClose={close} />);
  }
  return (
    <>
      {!isSaved && (
        <Button
          weight="primary"
          onPointerEnter={AcceptDialog.preload}
          // Ignore the second click of a double click.
          {...DOUBLE_CLICK_GUARD}
          onClick={() => openPreview()}
        >
          {message(match.existing ? "retarget" : "accept")}
        </Button>
      )}
      <OtherPagesButton match={match} />
    </>
  );
}
