import { isUnconfirmedMatch } from "../../../lib/edits/occurrence-checks";
import { planQueuedEdit } from "../../../lib/edits/queue/context-check";
import type { PageEntry } from "../../../lib/edits/queue/entries";
import { createSaveAttempt, logSavedEdit, recoverSavedEdit } from "../../../lib/edits/queue/queue-log";
import { isRejected } from "../../../lib/settings/preferences";
import { useMistok } from "../../context/app-context";
import { FirstMentionCheckbox } from "../../item/FirstMentionCheckbox";
import { Button } from "../../ui/Button";
import { PlanNotes } from "../PlanNotes";
import { SaveForm } from "../SaveForm";
import { useEditPlan } from "../use-edit-plan";
import { usePageEdit } from "../use-page-edit";
import { EntryLink } from "./EntryLink";
import { message } from "./messages";
import { QueueFrame } from "./QueueFrame";
import { useQueue } from "./queue-context";
import { TargetList } from "./TargetList";

/** Previews and saves the edit of one queued page. After an error, `entry` stays in the queue. */
export function PageStep({ entry }: { entry: PageEntry }) {
  const { store: preferenceStore } = useMistok();
  const { store } = useQueue();
  const planState = useEditPlan(entry.choices, {
    followsFirstMentionSetting: true,
    async loadPlan(request, signal) {
      // If the edit was saved, this step unmounts and `signal` aborts the plan.
      await recoverSavedEdit(request.api, store, entry.page);
      return planQueuedEdit({
        ...request,
        title: entry.page,
        signal,
        isRejected: (scope, target) => isRejected(preferenceStore.get(), { kind: "match", scope, target }),
      });
    },
  });
  const { plan, selection } = planState;
  const pendingEdit = selection?.pendingEdit;
  const pageEdit = usePageEdit({
    pendingEdit,
    onSend: ({ summary }) =>
      selection && store.dispatch({ type: "attempt", attempt: createSaveAttempt(entry, selection, summary) }),
    onConflict: planState.refreshPlan,
    onSaved: (_, revision) => selection && logSavedEdit(store, createSaveAttempt(entry, selection), revision),
  });

  const unconfirmedIndexes = (selection?.warnings ?? []).flatMap((warning, index) =>
    isUnconfirmedMatch(warning) && !selection?.selectedFlags[index] ? index : [],
  );
  const selectUnconfirmed = () => planState.toggleOccurrences(unconfirmedIndexes);
  const canSave = Boolean(pendingEdit?.replacements.length) && !plan?.restriction;
  return (
    <QueueFrame
      isBusy={pageEdit.isBusy}
      onSave={canSave ? pageEdit.savePreview : undefined}
      onSelectUnconfirmed={unconfirmedIndexes.length > 0 ? selectUnconfirmed : undefined}
    >
      <div class="row queue-bar">
        <h3 class="queue-heading">
          <EntryLink entry={entry} />
        </h3>
        <FirstMentionCheckbox />
      </div>
      {plan && plan.changes.length > 0 && <TargetList plan={plan} />}
      <SaveForm omitsTitle pageEdit={pageEdit} planState={planState} notes={<PlanNotes {...planState} />}>
        {unconfirmedIndexes.length > 0 && (
          <div class="row">
            <Button aria-keyshortcuts="A" onClick={selectUnconfirmed}>
              {message("select-unconfirmed", unconfirmedIndexes.length)}
            </Button>
            <Button weight="link" onClick={planState.refreshPlan}>
              {message("check-again")}
            </Button>
          </div>
        )}
      </SaveForm>
    </QueueFrame>
  );
}
