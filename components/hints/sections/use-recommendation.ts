import { useMemo, useRef } from "preact/hooks";
import { runSectionPipeline, type SectionResult } from "../../../lib/hints/sections/section-pipeline";
import type { ApprovedText } from "../../../lib/hints/unsaved-text";
import { getCategoryNames, scanWikitext } from "../../../lib/wikitext/scan";
import { useMistok, usePreferences } from "../../context/app-context";
import { useAsyncTask } from "../use-async-task";

/** Runs the pipeline for the saved page, and again for `approvedText` if that page has no topical category. */
export function useRecommendation(refinementPromise: Promise<void>, approvedText?: ApprovedText) {
  const { api, wikiConfig, pageContext } = useMistok();
  const { languages } = usePreferences().settings;
  const { title } = pageContext;
  const hasResult = useRef(false);
  const createTask = (draft?: string) => (signal: AbortSignal, setResult: (result: SectionResult) => void) =>
    runSectionPipeline(
      api.with({ signal }),
      wikiConfig,
      { title, draft, languages, refinementPromise },
      (result) => {
        // Early hints would shorten the list of an earlier run.
        if (!(result.isEarly && hasResult.current)) setResult(result);
        hasResult.current = true;
      },
    );

  const savedTask = useAsyncTask(createTask(), [title, languages.join()]);
  const canUseUnsavedText = savedTask.previousValue?.sample?.categories.length === 0;
  const draft = canUseUnsavedText ? approvedText : undefined;
  // The opt-in approves every change, so only a change of categories starts a new search.
  const draftKey = useMemo(
    () =>
      draft?.source === "opt-in"
        ? getCategoryNames(scanWikitext(draft.text, wikiConfig)).join("|")
        : draft?.text,
    [draft, wikiConfig],
  );
  const draftTask = useAsyncTask(draft && createTask(draft.text), [title, languages.join(), draftKey]);
  const { isSettled, error, retryTask } = draft ? draftTask : savedTask;
  const result = (draft && draftTask.previousValue) ?? savedTask.previousValue;
  return { result, canUseUnsavedText, isSettled, error: error ?? result?.error, retryTask };
}
