import { useState } from "preact/hooks";
import { isEditorOpenInTab } from "../../lib/editors/editor-presence";
import { getEditRestriction } from "../../lib/edits/edit-restriction";
import { ROW_ORDERS, type RowOrder, toEditChoice } from "../../lib/edits/review-rows";
import { formatWikitable } from "../../lib/edits/wikitable";
import { createSentenceReader } from "../../lib/page/link-sentence";
import { useMistok, usePreferences } from "../context/app-context";
import { SignInPrompt } from "../item/SignInPrompt";
import { useLanguages } from "../item/use-item";
import { CopyButton } from "../ui/CopyButton";
import { Dialog } from "../ui/Dialog";
import { ErrorNotice } from "../ui/ErrorNotice";
import { createLazyComponent } from "../ui/lazy";
import { message } from "./messages";
import { PreviewButton } from "./PreviewButton";
import { QueueTools } from "./QueueTools";
import { ReviewStatus } from "./ReviewStatus";
import { ReviewTable } from "./ReviewTable";
import { SelectionTools } from "./SelectionTools";
import { useReview } from "./use-review";

const BatchDialog = createLazyComponent(async () => (await import("../edit/BatchDialog")).BatchDialog);

function OrderSelect({ order, onChange }: { order: RowOrder; onChange(order: RowOrder): void }) {
  return (
    <label class="row">
      {message("order")}
      <select value={order} onChange={({ currentTarget }) => onChange(currentTarget.value as RowOrder)}>
        {ROW_ORDERS.map((option) => (
          <option key={option} value={option}>
            {message(`order-${option}`)}
          </option>
        ))}
      </select>
    </label>
  );
}

export function PagePanel({ onClose }: { onClose(): void }) {
  const { pageContext, wikiConfig, openDialog, features } = useMistok();
  const { editing } = usePreferences().settings;
  const languages = useLanguages();
  const [order, setOrder] = useState<RowOrder>("page");
  const [getSentence] = useState(() => createSentenceReader(wikiConfig));
  const review = useReview(order);
  const { rows, selectedRows, items, error } = review;
  const restriction = editing
    ? getEditRestriction(pageContext, wikiConfig, isEditorOpenInTab())
    : "switched-off";
  const isEditorTarget = restriction === "editor-open";
  const canEdit = !restriction || isEditorTarget;

  function openPreview() {
    if (!canEdit || selectedRows.length === 0) return;
    const choices = selectedRows.map(toEditChoice);
    openDialog((close) =>
      isEditorTarget ? (
        <features.EditorChangeDialog choices={choices} onBeforeApply={onClose} onClose={close} />
      ) : (
        <BatchDialog choices={choices} onClose={close} />
      ),
    );
  }

  const footer = rows.length > 0 && (
    <>
      <CopyButton
        label={message("copy")}
        getText={() => formatWikitable(pageContext.title, rows, items, languages, wikiConfig.language)}
      />
      {restriction === "signed-out" && <SignInPrompt />}
      {restriction && restriction !== "signed-out" && (
        <p class="subtle">{message(`restriction-${restriction}`)}</p>
      )}
      {canEdit && <PreviewButton rowCount={selectedRows.length} onClick={openPreview} />}
    </>
  );
  const queueTools = !restriction && pageContext.user && (
    <QueueTools review={review} user={pageContext.user} />
  );

  return (
    <Dialog isWide title={message("title")} footer={footer} onClose={onClose}>
      {rows.length === 0 ? (
        <>
          <p>{message("empty")}</p>
          <div>{queueTools}</div>
        </>
      ) : (
        <>
          <div class="row panel-bar">
            <ReviewStatus review={review} />
            <OrderSelect order={order} onChange={setOrder} />
          </div>
          {error !== undefined && !review.isRunning && (
            <ErrorNotice error={error} onRetry={review.retryMatching} />
          )}
          {canEdit && (
            <div class="row panel-tools">
              <SelectionTools review={review} />
              {queueTools}
            </div>
          )}
          <p class="subtle panel-keys">{message(canEdit ? "keys-editing" : "keys")}</p>
          <ReviewTable
            takesFocus
            review={review}
            canEdit={canEdit}
            getSentence={getSentence}
            onPreview={openPreview}
          />
        </>
      )}
    </Dialog>
  );
}
