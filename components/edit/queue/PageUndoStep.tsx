import { isMistokError } from "../../../lib/base/errors";
import type { PendingEdit } from "../../../lib/edits/pending-edit";
import type { PageEntry } from "../../../lib/edits/queue/entries";
import { fetchUndoEdit } from "../../../lib/edits/queue/queue-log";
import type { SavedPageEdit } from "../../../lib/edits/queue/queue-state";
import { useAsyncData } from "../../context/use-async-data";
import { SaveErrorNotice } from "../../item/SaveErrorNotice";
import { ErrorNotice } from "../../ui/ErrorNotice";
import { Progress } from "../../ui/Progress";
import { SaveForm } from "../SaveForm";
import { usePageEdit } from "../use-page-edit";
import { QueueFrame } from "./QueueFrame";
import { useQueue } from "./queue-context";
import { UndoHeading } from "./UndoHeading";

interface PageUndoStepProps {
  entry: PageEntry;
  savedEdit: SavedPageEdit;
}

function UndoPreview({
  entry,
  savedEdit: { revision },
  undoEdit,
}: PageUndoStepProps & { undoEdit: PendingEdit }) {
  const { completeUndo } = useQueue();
  const pageEdit = usePageEdit({
    initialStatus: { name: "undo-preview", revision, undoEdit },
    onSaved: completeUndo,
  });
  return (
    <QueueFrame isBusy={pageEdit.isBusy} onSave={pageEdit.savePreview}>
      <UndoHeading entry={entry} />
      <SaveForm omitsTitle pageEdit={pageEdit} />
    </QueueFrame>
  );
}

export function PageUndoStep({ entry, savedEdit }: PageUndoStepProps) {
  const { data, error, refetch } = useAsyncData({
    key: [savedEdit.revision],
    loadData: (api) => fetchUndoEdit(api, entry.page, savedEdit),
    reloadsAfterWrite: false,
  });
  if (data) return <UndoPreview entry={entry} savedEdit={savedEdit} undoEdit={data} />;
  const errorNotice = isMistokError(error, "api-error") ? (
    <SaveErrorNotice error={error} />
  ) : (
    <ErrorNotice error={error} onRetry={refetch} />
  );
  return (
    <QueueFrame>
      <UndoHeading entry={entry} />
      {error ? errorNotice : <Progress />}
    </QueueFrame>
  );
}
