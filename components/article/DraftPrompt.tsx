import { useEffect, useState } from "preact/hooks";
import { storeDraftItem } from "../../lib/article/draft-session";
import { fetchDraft } from "../../lib/article/fetch-draft";
import { fillEmptySummary } from "../../lib/editors/edit-summary";
import type { Editor } from "../../lib/editors/editor";
import type { Item } from "../../lib/wiki/items";
import { useMistok } from "../context/app-context";
import { useAsyncData } from "../context/use-async-data";
import { useLanguages } from "../item/use-item";
import { ErrorNotice, formatErrorMessage } from "../ui/ErrorNotice";
import { Notice } from "../ui/Notice";
import { Progress } from "../ui/Progress";
import { message } from "./messages";

/** Inserts the draft into `editor` once if it is empty; otherwise shows the draft in a read-only field. */
export function DraftPrompt({ item, editor }: { item: Item; editor: Editor }) {
  const { wikiConfig, pageContext } = useMistok();
  const { title } = pageContext;
  const languages = useLanguages();
  const [isFilled, setFilled] = useState<boolean>();
  const {
    data: draft,
    error,
    refetch,
  } = useAsyncData({
    key: [title, item.id],
    loadData: (api) => fetchDraft(api, wikiConfig, { title, item, languages }),
    reloadsAfterWrite: false,
  });
  useEffect(() => {
    if (!draft || isFilled !== undefined) return;
    storeDraftItem(title, item.id);
    editor.readSnapshot().then(
      (snapshot) => {
        const hasFilled = snapshot.fillEmptyEditor(draft.text);
        if (hasFilled) fillEmptySummary(draft.editSummary);
        setFilled(hasFilled);
      },
      () => setFilled(false),
    );
  }, [draft, isFilled, editor, title, item.id]);

  if (error) return <ErrorNotice error={error} onRetry={refetch} />;
  if (!draft || isFilled === undefined) return <Progress label={message("drafting")} />;
  return (
    <>
      <Notice kind={isFilled ? "success" : "info"}>
        <p>{message(isFilled ? "filled" : "not-filled")}</p>
        {draft.error !== undefined && <p>{message("incomplete", formatErrorMessage(draft.error))}</p>}
      </Notice>
      {!isFilled && (
        <textarea
          readOnly
          rows={8}
          aria-label={message("draft-heading")}
          value={draft.text}
          onFocus={(event) => event.currentTarget.select()}
        />
      )}
    </>
  );
}
