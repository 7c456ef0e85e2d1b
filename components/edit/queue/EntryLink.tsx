import { getEntryName, type QueueEntry } from "../../../lib/edits/queue/entries";
import { buildItemUrl, buildPageUrl } from "../../../lib/wiki/urls";
import { useMistok } from "../../context/app-context";

/** Links to the page or the item that `entry` edits. */
export function EntryLink({ entry }: { entry: QueueEntry }) {
  const { home } = useMistok().api;
  const url = entry.kind === "page" ? buildPageUrl(home, entry.page) : buildItemUrl(entry.item);
  return (
    <a href={url} target="_blank" rel="noopener">
      {getEntryName(entry)}
    </a>
  );
}
