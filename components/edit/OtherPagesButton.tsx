import { countOtherPages } from "../../lib/edits/other-page-count";
import type { LinkMatch } from "../../lib/matching/types";
import { useMistok } from "../context/app-context";
import { Button } from "../ui/Button";
import { DOUBLE_CLICK_GUARD } from "../ui/double-click-guard";
import { message } from "./entry-messages";

/** Queues `match.proposal` for the other articles that link to the title. Renders nothing if there are none. */
export function OtherPagesButton({ match }: { match: LinkMatch }) {
  const { pageContext, openDialog, features } = useMistok();
  const { title, proposal, linkingPages } = match;
  const pageCount = countOtherPages(match, pageContext);
  if (!proposal || pageCount === 0) return null;
  const proposals = new Map([[title, proposal]]);
  return (
    <Button
      weight="link"
      {...DOUBLE_CLICK_GUARD}
      onClick={() =>
        openDialog((close) => <features.LinkingPagesDialog proposals={proposals} onClose={close} />)
      }
    >
      {message("other-pages", pageCount, linkingPages?.capped ? "+" : "")}
    </Button>
  );
}
