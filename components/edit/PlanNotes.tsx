import { isMistokError } from "../../lib/base/errors";
import { SaveErrorNotice } from "../item/SaveErrorNotice";
import { Button } from "../ui/Button";
import { ErrorNotice } from "../ui/ErrorNotice";
import { Notice } from "../ui/Notice";
import { Progress } from "../ui/Progress";
import { message } from "./messages";
import { SkippedLinks } from "./SkippedLinks";
import type { EditPlanState } from "./use-edit-plan";

/** Displays the loading state, errors, warnings and skipped links of `plan`. */
export function PlanNotes({ plan, error, refreshPlan }: EditPlanState) {
  const apiError = isMistokError(error, "api-error") ? error : plan?.restriction;
  if (!plan && !apiError)
    return error ? (
      <ErrorNotice error={error} onRetry={refreshPlan} />
    ) : (
      <Progress label={message("loading")} />
    );
  return (
    <>
      {apiError && (
        <>
          <SaveErrorNotice error={apiError} />
          <div>
            <Button onClick={refreshPlan}>{message("check-again")}</Button>
          </div>
        </>
      )}
      {plan && !plan.pendingEdit && <Notice>{message("nothing-to-change")}</Notice>}
      {plan?.pendingEdit && plan.isInUse && <Notice kind="warning">{message("in-use")}</Notice>}
      {plan && <SkippedLinks skippedLinks={plan.skippedLinks} />}
    </>
  );
}
