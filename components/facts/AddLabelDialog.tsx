import { useState } from "preact/hooks";
import { MAX_TERM_LENGTH, normalizeTerm } from "../../lib/edits/item-addition";
import type { Item } from "../../lib/wiki/items";
import { splitQualifier } from "../../lib/wiki/titles";
import { normalizeTypography } from "../../lib/wikis/text-folding";
import { useMistok } from "../context/app-context";
import { useItemEdit } from "../item/use-item-edit";
import { ItemEditDialog } from "./ItemEditDialog";
import { ItemIntro } from "./ItemIntro";
import { message } from "./messages";

/** Adds the missing home-language label to `item`. */
export function AddLabelDialog({ item, onClose }: { item: Item; onClose(): void }) {
  const { home } = useMistok().api;
  const [inputText, setInputText] = useState(splitQualifier(item.articles[home] ?? "").name);
  const value = normalizeTerm(normalizeTypography(inputText));
  const itemEdit = useItemEdit({ item: item.id, kind: "label", value });
  const isTooLong = [...value].length > MAX_TERM_LENGTH;
  return (
    <ItemEditDialog
      title={message("add-label")}
      itemEdit={itemEdit}
      fieldLabel={message("label-field")}
      value={value}
      isValid={value !== "" && !isTooLong}
      onClose={onClose}
    >
      <ItemIntro item={item} />
      <label class="stack">
        <b>{message("label-field")}</b>
        <input
          autofocus
          lang={home}
          value={inputText}
          readOnly={itemEdit.isBusy || itemEdit.state !== "ready"}
          aria-invalid={isTooLong}
          onInput={(event) => setInputText(event.currentTarget.value)}
        />
      </label>
      <p class="subtle" role="status">
        {isTooLong ? message("label-too-long", MAX_TERM_LENGTH) : message("label-advice")}
      </p>
    </ItemEditDialog>
  );
}
