import { createQueueChoice, fetchLinkingPageEntries } from "../../../lib/edits/queue/linking-pages";
import type { Proposal } from "../../../lib/matching/types";
import { useMistok } from "../../context/app-context";
import { useAsyncData } from "../../context/use-async-data";
import { Dialog } from "../../ui/Dialog";
import { ErrorNotice } from "../../ui/ErrorNotice";
import { Notice } from "../../ui/Notice";
import { Progress } from "../../ui/Progress";
import { message } from "./messages";
import { QueueDialog } from "./QueueDialog";

interface LinkingPagesDialogProps {
  /** Red title → the accepted proposal. */
  proposals: ReadonlyMap<string, Proposal>;
  onClose(): void;
}

/** Finds the other articles that link to the titles of `proposals`, then opens the queue with them. */
export function LinkingPagesDialog({ proposals, onClose }: LinkingPagesDialogProps) {
  const { wikiConfig, pageContext } = useMistok();
  const choices = Array.from(proposals, ([title, proposal]) => createQueueChoice(title, proposal));
  const { data, error, refetch } = useAsyncData({
    key: choices,
    loadData: (api) => fetchLinkingPageEntries(api, wikiConfig, choices, pageContext.title),
    reloadsAfterWrite: false,
  });
  const notice = data?.isComplete === false && <Notice>{message("incomplete")}</Notice>;
  if (data?.entries.length) return <QueueDialog entries={data.entries} notice={notice} onClose={onClose} />;
  return (
    <Dialog title={message("title")} onClose={onClose}>
      {data && (notice || <p>{message("no-pages")}</p>)}
      {error && <ErrorNotice error={error} onRetry={refetch} />}
      {!data && !error && <Progress label={message("finding-pages")} />}
    </Dialog>
  );
}
