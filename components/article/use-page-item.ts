import { useEffect, useState } from "preact/hooks";
import { loadDraftItem, parseDraftItemParameter, storeDraftItem } from "../../lib/article/draft-session";
import { getClaimedCandidate } from "../../lib/matching/decision/proposals";
import type { ItemId } from "../../lib/wiki/items";
import { useMatch, useMistok } from "../context/app-context";
import { useItems } from "../item/use-item";

/** Returns the item for the current page: the user's selection, or else the match for the page title. */
export function usePageItem() {
  const { matcher, pageContext } = useMistok();
  const { title } = pageContext;
  const [selectedId, setSelectedId] = useState(
    () => parseDraftItemParameter(location.search) ?? loadDraftItem(title),
  );
  const [retryCount, setRetryCount] = useState(0);
  useEffect(() => {
    if (selectedId) return;
    const controller = new AbortController();
    // The rejection is ignored because `match.error` reports it.
    matcher.matchLink({ title }, controller.signal).catch(() => {});
    return () => controller.abort();
  }, [matcher, title, selectedId, retryCount]);

  const match = useMatch(title);
  const id = selectedId ?? getClaimedCandidate(match)?.item;
  const items = useItems(id ? [id] : []);
  return {
    match,
    item: id && items.data?.get(id),
    isUserSelected: selectedId !== undefined,
    isPending: id ? items.isPending : !match?.isSettled,
    error: id ? items.error : match?.error,
    retryLoad: () => (id ? items.refetch() : setRetryCount(retryCount + 1)),
    selectItem(item: ItemId) {
      storeDraftItem(title, item);
      setSelectedId(item);
    },
  };
}
