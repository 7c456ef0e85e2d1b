import { useState } from "preact/hooks";
import { addToItem, MAX_TERM_LENGTH, normalizeTerm, removeFromItem } from "../../../lib/edits/item-addition";
import type { LabelEntry } from "../../../lib/edits/queue/entries";
import { logEntry } from "../../../lib/edits/queue/queue-log";
import { selectTerm } from "../../../lib/wiki/items";
import { buildItemUrl } from "../../../lib/wiki/urls";
import { useMistok } from "../../context/app-context";
import { SaveErrorNotice } from "../../item/SaveErrorNotice";
import { useItems, useLanguages } from "../../item/use-item";
import { ErrorNotice } from "../../ui/ErrorNotice";
import { Notice } from "../../ui/Notice";
import { Progress } from "../../ui/Progress";
import { TermText } from "../../ui/TermText";
import { useExclusiveMutation } from "../../ui/use-exclusive-mutation";
import css from "../edit.css?inline";
import { message as editMessage } from "../messages";
import { EntryLink } from "./EntryLink";
import { message } from "./messages";
import { QueueFrame } from "./QueueFrame";
import { useQueue } from "./queue-context";
import { UndoHeading } from "./UndoHeading";

const MAX_LISTED_PAGE_COUNT = 10;

/** Previews and adds one queued label. `addToItem` does not replace a label that appeared after the preview. */
export function LabelStep({ entry }: { entry: LabelEntry }) {
  const { api, pageContext } = useMistok();
  const { store } = useQueue();
  const languages = useLanguages();
  const items = useItems([entry.item]);
  const item = items.data?.get(entry.item);
  const [input, setInput] = useState(entry.label);
  const { isBusy, error, runMutation } = useExclusiveMutation();
  const label = normalizeTerm(input);
  const existingLabel = item?.labels[api.home];
  const name = item && selectTerm(item.labels, api.home, languages);
  const description = item && selectTerm(item.descriptions, api.home, languages);

  async function addLabel() {
    const user = pageContext.user ?? "";
    const { isChanged } = await addToItem(api, { item: entry.item, kind: "label", value: label, user });
    logEntry(store, { ...entry, label }, isChanged ? "saved" : "unchanged");
  }

  const canSave = item && label && !existingLabel;
  return (
    <QueueFrame isBusy={isBusy} onSave={canSave ? () => runMutation(addLabel) : undefined}>
      <style>{css}</style>
      <h3 class="queue-heading">
        {message("label-heading")}{" "}
        <a href={buildItemUrl(entry.item)} target="_blank" rel="noopener">
          {name ? <TermText term={name} home={api.home} /> : entry.label}
        </a>
      </h3>
      {description && (
        <p>
          <TermText term={description} home={api.home} />
        </p>
      )}
      {items.isPending && <Progress />}
      {items.error && <ErrorNotice error={items.error} onRetry={items.refetch} />}
      {items.data && !item && <Notice kind="warning">{message("label-item-missing")}</Notice>}
      {existingLabel && !isBusy && <Notice kind="warning">{message("label-exists", existingLabel)}</Notice>}
      <label class="edit-field">
        {message("label-field")}
        <input
          value={input}
          maxLength={MAX_TERM_LENGTH}
          readOnly={isBusy}
          onInput={({ currentTarget }) => setInput(currentTarget.value)}
        />
        <span class="subtle">{editMessage("term-advice")}</span>
      </label>
      <p class="row">
        {message("label-pages")}
        {entry.pages.slice(0, MAX_LISTED_PAGE_COUNT).map((page) => (
          <EntryLink key={page} entry={{ kind: "page", page, choices: [] }} />
        ))}
      </p>
      {error !== undefined && !existingLabel && <SaveErrorNotice error={error} />}
    </QueueFrame>
  );
}

export function LabelUndoStep({ entry }: { entry: LabelEntry }) {
  const { api, pageContext } = useMistok();
  const { completeUndo } = useQueue();
  const { isBusy, error, runMutation } = useExclusiveMutation();
  async function removeLabel() {
    await removeFromItem(api, {
      item: entry.item,
      kind: "label",
      value: entry.label,
      user: pageContext.user ?? "",
    });
    completeUndo();
  }
  return (
    <QueueFrame isBusy={isBusy} onSave={() => runMutation(removeLabel)}>
      <UndoHeading entry={entry} />
      <p>{message("label-removal", entry.label)}</p>
      {error !== undefined && <SaveErrorNotice error={error} />}
    </QueueFrame>
  );
}
