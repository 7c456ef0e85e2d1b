import { useMemo, useRef, useState } from "preact/hooks";
import {
  createAcceptChoice,
  type FixStrategy,
  getDefaultFixStrategy,
  isMisspelling,
  listFixStrategies,
} from "../../lib/edits/accept-match";
import type { AnchorPosition } from "../../lib/edits/anchor-position";
import { createRedirectEdit, planEdit } from "../../lib/edits/plan";
import { suggestTerm } from "../../lib/edits/term-suggestion";
import { recordAcceptedMatches } from "../../lib/settings/accepted-matches";
import { useMistok } from "../context/app-context";
import { markSaved } from "../context/saved-links";
import { explainSelectionBlockers } from "../item/reasons";
import { Notice } from "../ui/Notice";
import type { AcceptProps } from "./AcceptMatch";
import { FixStrategyField, SourceSelect } from "./AcceptOptions";
import { message } from "./messages";
import { OtherPagesButton } from "./OtherPagesButton";
import { PlanNotes } from "./PlanNotes";
import { SaveDialog } from "./SaveDialog";
import { TermStep, useTermForm } from "./TermStep";
import { TitleWarnings, useTitleWarnings } from "./TitleWarnings";
import { useEditPlan } from "./use-edit-plan";
import { usePageEdit } from "./use-page-edit";

interface AcceptDialogProps extends AcceptProps {
  hovered?: AnchorPosition;
  onClose(): void;
}

/** Previews the edit for one link. The props are captured at the click, so later matches do not change it. */
export function AcceptDialog({ link, match, item, verdict, hovered, onClose }: AcceptDialogProps) {
  const { api, wikiConfig, pageContext } = useMistok();
  const { title } = link;
  const [language, setLanguage] = useState<string>();
  const [strategy, setStrategy] = useState<FixStrategy>(() =>
    getDefaultFixStrategy(link, match, item?.articles[api.home]),
  );
  const choice = {
    ...createAcceptChoice(link, match, item?.id),
    language,
    shouldFixLabel: strategy === "fix-label",
  };
  const planState = useEditPlan([choice], { loadPlan: (request) => planEdit({ ...request, hovered }) });
  const { plan } = planState;

  // Keep the previous target while a new plan loads, so that the option controls stay mounted and focused.
  const lastTarget = useRef(plan?.targets[0]);
  lastTarget.current = plan?.targets[0] ?? lastTarget.current;
  const { item: latestItem, result } = lastTarget.current ?? {};
  const action = typeof result === "object" ? result : undefined;
  const target = action?.kind === "retarget" ? action.target : undefined;
  const redirect = useMemo(
    () =>
      plan && target && strategy === "redirect" ? createRedirectEdit(title, target, wikiConfig) : undefined,
    [plan, target, strategy, title, wikiConfig],
  );
  const warnings = useTitleWarnings(title, redirect !== undefined);

  const suggestion =
    latestItem && action && !isMisspelling(match)
      ? suggestTerm(latestItem, api.home, title, link.text)
      : undefined;
  const termForm = useTermForm(latestItem?.id, suggestion);
  const pageEdit = usePageEdit({
    pendingEdit: redirect ?? planState.selection?.pendingEdit,
    onConflict: planState.refreshPlan,
    onSaved(isUndo) {
      markSaved([title], !isUndo);
      recordAcceptedMatches(pageContext.user ?? "", pageContext.title, [choice], isUndo);
      return termForm.saveTerm(isUndo);
    },
  });
  const status = pageEdit.status.name;

  const options = (
    <>
      {verdict !== "sure" && (
        <Notice>{`${message("not-sure")} ${explainSelectionBlockers(match.proposal?.reasons ?? [])}`}</Notice>
      )}
      {target && (
        <FixStrategyField
          title={title}
          target={target}
          strategies={listFixStrategies(link, match, action)}
          strategy={strategy}
          onChange={setStrategy}
        />
      )}
      {latestItem && action?.kind === "template" && (
        <SourceSelect
          item={latestItem}
          language={plan ? action.source.language : (language ?? action.source.language)}
          onChange={setLanguage}
        />
      )}
    </>
  );
  return (
    <SaveDialog
      title={message((action ? target : match.existing) ? "retarget-title" : "accept-title", title)}
      pageEdit={pageEdit}
      planState={redirect ? undefined : planState}
      disabled={termForm.isInvalid || (redirect ? !warnings.data : plan?.restriction !== undefined)}
      isBusy={termForm.itemEdit.isBusy}
      options={options}
      notes={redirect ? <TitleWarnings title={title} query={warnings} /> : <PlanNotes {...planState} />}
      onClose={onClose}
    >
      {(pageEdit.previewedEdit || status !== "preview") && <TermStep form={termForm} pageStatus={status} />}
      {status === "saved" && !redirect && (
        <div>
          <OtherPagesButton match={match} />
        </div>
      )}
    </SaveDialog>
  );
}
