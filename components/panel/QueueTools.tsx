import { countOtherPages } from "../../lib/edits/other-page-count";
import { getQueueStore } from "../../lib/edits/queue/queue-store";
import { useMistok, useSubscription } from "../context/app-context";
import { useEditQueue } from "../context/use-edit-queue";
import { Button } from "../ui/Button";
import { DOUBLE_CLICK_GUARD } from "../ui/double-click-guard";
import { message } from "./messages";
import type { Review } from "./use-review";

/** Queues the selected and saved rows for their other pages, and opens the stored queue of `user`. */
export function QueueTools({ review: { rows, savedTitles }, user }: { review: Review; user: string }) {
  const { openDialog, features, pageContext } = useMistok();
  const openEditQueue = useEditQueue();
  const store = getQueueStore(user);
  const { entries, log } = useSubscription(store.subscribe, store.get);
  const proposals = new Map(
    rows.flatMap(({ link: { title }, match, proposal, isSelected }) =>
      proposal && (isSelected || savedTitles.has(title)) && countOtherPages(match, pageContext) > 0
        ? [[title, proposal] as const]
        : [],
    ),
  );
  return (
    <>
      {proposals.size > 0 && (
        <Button
          weight="link"
          {...DOUBLE_CLICK_GUARD}
          onClick={() =>
            openDialog((close) => <features.LinkingPagesDialog proposals={proposals} onClose={close} />)
          }
        >
          {message("other-pages", proposals.size)}
        </Button>
      )}
      {entries.length + log.length > 0 && (
        <Button weight="link" {...DOUBLE_CLICK_GUARD} onClick={() => openEditQueue()}>
          {message("queue", entries.length)}
        </Button>
      )}
    </>
  );
}
