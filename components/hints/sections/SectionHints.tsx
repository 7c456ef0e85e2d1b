import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { HintSchedule } from "../../../lib/hints/hint-schedule";
import { selectSectionHints } from "../../../lib/hints/sections/filter-hints";
import { findInsertionPoint } from "../../../lib/hints/sections/insertion-point";
import type { SectionHint } from "../../../lib/hints/sections/recommend";
import {
  getEmptyReason,
  hasUnsampledCategories,
  type SectionResult,
} from "../../../lib/hints/sections/section-pipeline";
import { getRejections, type PreferenceChange, type Rejection } from "../../../lib/settings/preferences";
import { useMistok, usePreferences } from "../../context/app-context";
import { Button } from "../../ui/Button";
import { ErrorNotice } from "../../ui/ErrorNotice";
import { Notice } from "../../ui/Notice";
import { Progress } from "../../ui/Progress";
import { RejectionList, RestoreButton } from "../../ui/RejectionList";
import { HintsProgress } from "../HintsProgress";
import type { HintsProps } from "../props";
import { useHeldHints } from "../use-held-hints";
import { HintMaterial } from "./HintMaterial";
import { ForeignSections } from "./HintSupport";
import { message } from "./messages";
import { RelationHints } from "./RelationHints";
import { SectionHintItem } from "./SectionHintItem";
import css from "./sections.css?inline";
import { useRecommendation } from "./use-recommendation";
import { type ParsedText, useSectionLayout } from "./use-section-layout";

interface SectionHintsProps extends HintsProps {
  /** Shown only where unsaved text can change the hints. */
  sendPrompt?: ComponentChildren;
  schedule: HintSchedule;
}

interface SectionHintListProps extends SectionHintsProps, ReturnType<typeof useRecommendation> {
  result: SectionResult;
  parsedText: ParsedText;
}

export function SectionHints(props: SectionHintsProps) {
  const state = useRecommendation(props.schedule.refinementPromise, props.approved);
  const { result, isSettled, error, retryTask } = state;
  const { parsedText, layoutError, retryLayout } = useSectionLayout(props);
  if (result && parsedText)
    return <SectionHintList {...props} {...state} result={result} parsedText={parsedText} />;
  if (!isSettled || (result && !layoutError)) return <HintsProgress label={message("loading")} />;
  function retryAll(): void {
    retryTask();
    retryLayout();
  }
  return <ErrorNotice error={error ?? layoutError} onRetry={retryAll} />;
}

function SectionHintList(props: SectionHintListProps) {
  const { hasUnsentText, sendPrompt, result, isSettled, error } = props;
  const { page, layout, editable } = props.parsedText;
  const { text } = page;
  const { recommendation, sample, isFromUnsavedText } = result;
  const { pageContext, store } = useMistok();
  const preferences = usePreferences();
  const hasUnsentCategories =
    props.canUseUnsavedText && hasUnsentText && hasUnsampledCategories(page, sample);
  const [isExpanded, setExpanded] = useState(false);
  const [lastDismissed, setLastDismissed] = useState<Rejection>();
  const [hasStorageError, setStorageError] = useState(false);
  const rootRef = useRef<HTMLDivElement>(null);
  /** Selects the element to focus after the render that removes the focused button. */
  const nextFocusSelector = useRef<string>(undefined);
  useLayoutEffect(() => {
    if (nextFocusSelector.current)
      (rootRef.current?.querySelector<HTMLElement>(nextFocusSelector.current) ?? rootRef.current)?.focus();
    nextFocusSelector.current = undefined;
  });

  const dismissals = getRejections(preferences, "section", pageContext.title);
  const dismissedHeadings = dismissals.map(({ target }) => target);
  const { bodyHints, confidentHints, earlyHints, initialHints, closingHints } = selectSectionHints(
    recommendation,
    layout,
    dismissedHeadings,
  );
  const listedHints = isExpanded
    ? [...new Set([...initialHints, ...confidentHints, ...bodyHints])]
    : initialHints;
  const { hints: visibleHints, listProps } = useHeldHints(
    { hints: result.isEarly ? earlyHints : listedHints, inputs: [text, preferences], isLoading: !isSettled },
    ({ key }) => key,
  );

  useEffect(() => props.schedule.reportFirstSections(visibleHints.length > 0), []);

  function storeChange(change: PreferenceChange, focusSelector: string): void {
    nextFocusSelector.current = focusSelector;
    setLastDismissed("reject" in change ? change.reject : undefined);
    store.change(change).then(
      () => setStorageError(false),
      () => setStorageError(true),
    );
  }

  function expandList(): void {
    nextFocusSelector.current = `.section-hint:nth-child(${visibleHints.length + 1}) button`;
    setExpanded(true);
  }

  function renderHint(hint: SectionHint) {
    const { heading } = hint;
    const { offset, level, parentHeading } = findInsertionPoint(hint, layout);
    const isEditable = editable.start <= offset && offset <= editable.end;
    const insertSection = (body?: string) =>
      props.applyChange(text, { kind: "heading", offset, heading, level, body });
    const reject: Rejection = { kind: "section", scope: pageContext.title, target: heading, label: heading };
    return (
      <SectionHintItem
        key={hint.key}
        hint={hint}
        parentHeading={parentHeading}
        onInsert={isEditable ? () => insertSection() : undefined}
        onDismiss={() => storeChange({ reject }, ".section-outcome button")}
      >
        {!hint.isClosing && (
          <HintMaterial
            hint={hint}
            layout={layout}
            result={result}
            onInsert={isEditable && props.acceptsWikitext ? insertSection : undefined}
          />
        )}
      </SectionHintItem>
    );
  }

  const restoreHint = (restore: Rejection) => storeChange({ restore }, ".section-hint > .quiet");

  function getEmptyMessageKey() {
    if (!sample || error || !isSettled) return undefined;
    if (hasUnsentCategories) return "categories-unsent";
    return (
      getEmptyReason(result) ??
      (confidentHints.length === 0 && dismissals.length === 0 ? "complete" : undefined)
    );
  }

  const emptyMessageKey = getEmptyMessageKey();
  const hiddenHintCount = bodyHints.length - listedHints.length;
  return (
    <div class="section-hints stack" ref={rootRef} tabIndex={-1} aria-busy={!isSettled}>
      <style>{css}</style>
      {error !== undefined && <ErrorNotice error={error} onRetry={props.retryTask} />}
      {emptyMessageKey && <p class="subtle">{message(emptyMessageKey)}</p>}
      {(hasUnsentCategories || !pageContext.exists) && sendPrompt}
      {visibleHints.length > 0 && (
        <ul class="plain-list" aria-label={message("list")} {...listProps}>
          {visibleHints.map(renderHint)}
        </ul>
      )}
      {!isSettled && <Progress label={message(visibleHints.length > 0 ? "refining" : "loading")} />}
      {hiddenHintCount > 0 && (
        <Button weight="link" onClick={expandList}>
          {message(confidentHints.length > listedHints.length ? "more" : "weaker", hiddenHintCount)}
        </Button>
      )}
      {closingHints.length > 0 && (
        <>
          <h4 class="subtle">{message("closing")}</h4>
          <ul class="plain-list" aria-label={message("closing")}>
            {closingHints.map(renderHint)}
          </ul>
        </>
      )}
      {lastDismissed && (
        <p class="section-outcome subtle">
          <span role="status">{message("dismissed", lastDismissed.label)}</span>{" "}
          <RestoreButton rejection={lastDismissed} onRestore={restoreHint} />
        </p>
      )}
      {hasStorageError && (
        <Notice kind="warning">
          <p>{message("not-stored")}</p>
        </Notice>
      )}
      <ForeignSections sections={recommendation.foreign} targetTitle={pageContext.title} />
      {sample && sample.categories.length > 0 && sample.articles.length > 0 && (
        <RelationHints sample={sample} page={page} noStore={isFromUnsavedText} />
      )}
      {dismissals.length > 0 && (
        <details>
          <summary>{message("dismissals", dismissals.length)}</summary>
          <RejectionList rejections={dismissals} onRestore={restoreHint} />
        </details>
      )}
    </div>
  );
}
