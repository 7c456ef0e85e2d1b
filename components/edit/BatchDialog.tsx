import type { EditChoice } from "../../lib/edits/targets";
import { recordAcceptedMatches } from "../../lib/settings/accepted-matches";
import { useMistok } from "../context/app-context";
import { markSaved } from "../context/saved-links";
import { message } from "./messages";
import { PlanNotes } from "./PlanNotes";
import { SaveDialog } from "./SaveDialog";
import { useEditPlan } from "./use-edit-plan";
import { usePageEdit } from "./use-page-edit";

interface BatchDialogProps {
  choices: EditChoice[];
  onClose(): void;
}

/** Previews and saves all `choices` as one edit. */
export function BatchDialog({ choices, onClose }: BatchDialogProps) {
  const planState = useEditPlan(choices, { followsFirstMentionSetting: true });
  const { pageContext } = useMistok();
  const { plan, selection } = planState;
  const pageEdit = usePageEdit({
    pendingEdit: selection?.pendingEdit,
    onConflict: planState.refreshPlan,
    onSaved(isUndo) {
      const changedTitles = selection?.changedTitles ?? [];
      markSaved(changedTitles, !isUndo);
      recordAcceptedMatches(
        pageContext.user ?? "",
        pageContext.title,
        choices.filter(({ title }) => changedTitles.includes(title)),
        isUndo,
      );
    },
  });
  return (
    <SaveDialog
      title={message("batch-title")}
      pageEdit={pageEdit}
      planState={planState}
      disabled={plan?.restriction !== undefined}
      notes={<PlanNotes {...planState} />}
      onClose={onClose}
    />
  );
}
