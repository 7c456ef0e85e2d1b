import { useEffect, useState } from "preact/hooks";
import { fetchItems } from "../../lib/api/entities";
import { BATCH_SIZE } from "../../lib/api/query";
import type { Item, ItemId } from "../../lib/wiki/items";
import { useMistok } from "../context/app-context";
import { useLanguages } from "../item/use-item";

/**
 * Loads the terms of `ids`. While `expectsMoreIds` is true, only full batches are requested.
 * An item whose request failed maps to undefined, and its row shows `candidate.name`.
 */
export function useRowItems(ids: ItemId[], expectsMoreIds: boolean): ReadonlyMap<ItemId, Item | undefined> {
  const { api } = useMistok();
  const [languages] = useState([api.home, ...useLanguages()]);
  const [items, setItems] = useState(new Map<ItemId, Item | undefined>());
  const [batch, setBatch] = useState<ItemId[]>();

  const pendingIds = [...new Set(ids)].filter((id) => !items.has(id));
  useEffect(() => {
    if (!batch && pendingIds.length >= (expectsMoreIds ? BATCH_SIZE : 1))
      setBatch(pendingIds.slice(0, BATCH_SIZE));
  });
  useEffect(() => {
    if (!batch) return;
    const controller = new AbortController();
    const props = ["labels", "descriptions", "sitelinks"] as const;
    fetchItems(api.with({ signal: controller.signal }), batch, {
      languages,
      wikis: languages,
      props: [...props],
    })
      .catch(() => undefined)
      .then((batchItems) => {
        setItems(
          (previousItems) =>
            new Map([...previousItems, ...batch.map((id) => [id, batchItems?.get(id)] as const)]),
        );
        setBatch(undefined);
      });
    return () => controller.abort();
  }, [api, batch, languages]);
  return items;
}
