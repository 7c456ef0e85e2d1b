import { useEffect, useMemo, useState } from "preact/hooks";
import { deselectRepeatedMentions } from "../../lib/edits/first-mention";
import { type EditPlan, type PlanRequest, planEdit } from "../../lib/edits/plan";
import { applySelection, type Selection, type SelectionOverrides } from "../../lib/edits/selection";
import type { EditChoice } from "../../lib/edits/targets";
import { useMistok, usePreferences } from "../context/app-context";

export interface EditPlanState {
  /** Undefined until the plan for the current `choices` is available. */
  plan?: EditPlan;
  selection?: Selection;
  error?: unknown;
  refreshPlan(): void;
  /** Selects or deselects each replacement of `indexes`. */
  toggleOccurrences(indexes: readonly number[]): void;
}

interface EditPlanOptions {
  /** Default: `planEdit`. `request.title` is the displayed page, and `request.api` is bound to `signal`. */
  loadPlan?(request: PlanRequest, signal: AbortSignal): Promise<EditPlan>;
  /** Whether the `firstMentionOnly` setting applies. */
  followsFirstMentionSetting?: boolean;
}

/**
 * Plans the edit for `choices`. The query cache is not used, because a plan is valid for one revision only.
 */
export function useEditPlan(choices: EditChoice[], options: EditPlanOptions): EditPlanState {
  const { loadPlan = planEdit, followsFirstMentionSetting } = options;
  const { api, wikiConfig, pageContext } = useMistok();
  const { settings } = usePreferences();
  const [languages] = useState(settings.languages);
  const [refreshCount, setRefreshCount] = useState(0);
  const request = useMemo(() => ({ choices }), [JSON.stringify(choices), refreshCount]);
  const [result, setResult] = useState<{ request: object; plan?: EditPlan; error?: unknown }>();
  useEffect(() => {
    const controller = new AbortController();
    const { signal } = controller;
    const { title, user = "" } = pageContext;
    loadPlan({ api: api.with({ signal }), wikiConfig, title, user, languages, ...request }, signal).then(
      (plan) => signal.aborted || setResult({ request, plan }),
      (error) => signal.aborted || setResult({ request, error }),
    );
    return () => controller.abort();
  }, [request, api, wikiConfig, pageContext, languages]);

  const { plan: loadedPlan, error } = result?.request === request ? result : {};
  const isFirstMentionOnly = followsFirstMentionSetting && settings.firstMentionOnly;
  const plan = useMemo(
    () => (loadedPlan && isFirstMentionOnly ? deselectRepeatedMentions(loadedPlan) : loadedPlan),
    [loadedPlan, isFirstMentionOnly],
  );
  const [overrides, setOverrides] = useState<SelectionOverrides>(new Map());
  const selection = useMemo(() => plan && applySelection(plan, overrides), [plan, overrides]);
  return {
    plan,
    selection,
    error,
    refreshPlan: () => setRefreshCount((count) => count + 1),
    toggleOccurrences: (indexes) => setOverrides(selection?.toggleOccurrences(indexes) ?? overrides),
  };
}
