import { useState } from "preact/hooks";
import { addToItem, type ItemAddition, removeFromItem } from "../../lib/edits/item-addition";
import { useMistok } from "../context/app-context";
import { useExclusiveMutation } from "../ui/use-exclusive-mutation";

/** "present": the item already had the value, so the user has nothing to undo. */
export type ItemEditStatus = "ready" | "added" | "present" | "undone";

/**
 * Adds `addition` to its Wikidata item, and undoes that edit. `add` does nothing while `addition` is undefined.
 * `onChange` receives whether the item now has the value.
 */
export function useItemEdit(
  addition: Omit<ItemAddition, "user"> | undefined,
  onChange?: (isPresent: boolean) => void,
) {
  const { api, pageContext } = useMistok();
  const { isBusy, error, runMutation } = useExclusiveMutation();
  const [state, setState] = useState<ItemEditStatus>("ready");
  const [savedAddition, setSavedAddition] = useState<ItemAddition>();

  function completeEdit(status: ItemEditStatus) {
    setState(status);
    onChange?.(status !== "undone");
  }

  async function addValue() {
    if (!addition) return;
    const request = { ...addition, user: pageContext.user ?? "" };
    const { isChanged } = await addToItem(api, request);
    if (isChanged) setSavedAddition(request);
    completeEdit(isChanged ? "added" : "present");
  }

  async function removeValue() {
    if (!savedAddition) return;
    await removeFromItem(api, savedAddition);
    completeEdit("undone");
  }

  return { state, isBusy, error, add: () => runMutation(addValue), undo: () => runMutation(removeValue) };
}

export type ItemEditState = ReturnType<typeof useItemEdit>;
