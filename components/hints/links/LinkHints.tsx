import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { TargetArticle } from "../../../lib/api/link-targets";
import type { LinkHint } from "../../../lib/hints/links/link-hints";
import {
  createRejectionTest,
  filterVisibleHints,
  getHintKey,
  getHintWord,
  getRejectionTarget,
  splitByConfidence,
} from "../../../lib/hints/links/visible-hints";
import {
  ALL_PAGES_SCOPE,
  getRejections,
  type PreferenceChange,
  type Rejection,
} from "../../../lib/settings/preferences";
import { useMistok, usePreferences } from "../../context/app-context";
import { moveFocusByArrowKey } from "../../ui/arrow-key-focus";
import { Button } from "../../ui/Button";
import { DOUBLE_CLICK_GUARD } from "../../ui/double-click-guard";
import { ErrorNotice } from "../../ui/ErrorNotice";
import { Notice } from "../../ui/Notice";
import { Progress } from "../../ui/Progress";
import { RejectionList, RestoreButton } from "../../ui/RejectionList";
import type { HintsProps } from "../props";
import { useHeldHints } from "../use-held-hints";
import { LinkHintItem } from "./LinkHintItem";
import css from "./links.css?inline";
import { message } from "./messages";
import { TopicGraphPanel } from "./TopicGraphPanel";
import { useLinkHints } from "./use-link-hints";

const PAGE_SIZE = 10;

/** Whether the focus is in an input or outside `list`. Moving it back would make the next Space accept a hint. */
function hasFocusMoved(list: Element | null): boolean {
  const { activeElement, body } = document;
  const focusedElement = activeElement?.shadowRoot?.activeElement ?? activeElement;
  return (
    focusedElement !== body && (focusedElement instanceof HTMLInputElement || !list?.contains(focusedElement))
  );
}

export function LinkHints({
  text,
  savedText,
  approved,
  hasUnsentText,
  editable,
  applyChange,
  revealRange,
  onFirstHints,
}: HintsProps & { savedText: string; onFirstHints(): void }) {
  const { pageContext, store } = useMistok();
  const preferences = usePreferences();
  const hintsState = useLinkHints(text, savedText, approved);
  const hasResult = hintsState.hints.length > 0 || !hintsState.isLoading;
  useEffect(() => {
    if (hasResult) onFirstHints();
  }, [hasResult, onFirstHints]);
  const [pageLength, setPageLength] = useState(PAGE_SIZE);
  const [showsUncertain, setShowsUncertain] = useState(false);
  const [status, setStatus] = useState<{ text: string; undoableRejection?: Rejection }>();
  const [hasStorageError, setStorageError] = useState(false);
  const rootRef = useRef<HTMLDivElement>(null);
  /** The index of the hint to focus after the focused button is removed. */
  const pendingFocusIndex = useRef<number>(undefined);
  /** The text before the last accepted hint. VisualEditor reports the changed text asynchronously. */
  const textBeforeAccept = useRef<string>(undefined);
  const lastFocusedKey = useRef<string>(undefined);

  const wordRejections = getRejections(preferences, "link", ALL_PAGES_SCOPE);
  const rejections = [...getRejections(preferences, "link", pageContext.title), ...wordRejections];
  // `hintsState.text` lags behind `text`; only the part after `editable` has the same length in both.
  const editableRange = { ...editable, end: editable.end + hintsState.text.length - text.length };
  const includeCountries = preferences.settings.countryLinks;
  const filterHints = (activeRejections: Rejection[]) =>
    splitByConfidence(
      filterVisibleHints(hintsState.hints, { editableRange, rejections: activeRejections, includeCountries }),
    );
  const { confidentHints, uncertainHints } = filterHints(rejections);
  const hints = showsUncertain ? [...confidentHints, ...uncertainHints] : confidentHints;
  // Extend `listedHints` to the last focused hint, so that newly loaded hints do not unmount it.
  const focusedIndex = hints.findIndex((hint) => getHintKey(hint) === lastFocusedKey.current);
  const listedHints = hints.slice(0, Math.max(pageLength, focusedIndex + 1));
  const { hints: pageHints, listProps } = useHeldHints(
    {
      hints: listedHints,
      inputs: [hintsState.text, preferences, showsUncertain],
      isLoading: hintsState.isLoading,
    },
    getHintKey,
  );

  const getHintElements = () => [...(rootRef.current?.querySelectorAll<HTMLElement>(".link-hint") ?? [])];
  const focusHint = (index: number) =>
    getHintElements()[index]?.querySelector<HTMLElement>(".link-actions button")?.focus();
  useLayoutEffect(() => {
    const index = pendingFocusIndex.current;
    if (index === undefined || hintsState.text === textBeforeAccept.current) return;
    pendingFocusIndex.current = undefined;
    textBeforeAccept.current = undefined;
    if (hasFocusMoved(rootRef.current)) return;
    if (pageHints.length > 0) focusHint(Math.min(index, pageHints.length - 1));
    else rootRef.current?.focus();
  });

  function savePreference(change: PreferenceChange): void {
    store.change(change).then(
      () => setStorageError(false),
      () => setStorageError(true),
    );
  }

  function acceptHint(hint: LinkHint, index: number, { title, sectionRedirect }: TargetArticle): void {
    const { start, end } = hint;
    if (!applyChange(hintsState.text, { kind: "link", start, end, target: sectionRedirect ?? title })) return;
    textBeforeAccept.current = hintsState.text;
    pendingFocusIndex.current = index;
    setStatus({ text: message("accepted", title) });
  }

  function rejectHint(index: number, scope: string, target: string): void {
    const rejection: Rejection = { kind: "link", scope, target, label: target };
    pendingFocusIndex.current = index;
    savePreference({ reject: rejection });
    const statusKey = scope === ALL_PAGES_SCOPE ? "rejected-word" : "rejected";
    setStatus({ text: message(statusKey, target), undoableRejection: rejection });
  }

  function restoreHint(rejection: Rejection): void {
    const hintsAfterRestore = filterHints(
      rejections.filter(({ scope, target }) => scope !== rejection.scope || target !== rejection.target),
    );
    const restoredHints = [
      ...hintsAfterRestore.confidentHints,
      ...(showsUncertain ? hintsAfterRestore.uncertainHints : []),
    ];
    pendingFocusIndex.current = Math.max(0, restoredHints.findIndex(createRejectionTest([rejection])));
    savePreference({ restore: rejection });
    setStatus({ text: message("restored", rejection.label) });
  }

  function onKeyDown(event: KeyboardEvent): void {
    moveFocusByArrowKey(event, getHintElements(), ".link-actions button");
    // Auto-repeat of Enter would accept one hint after another without review.
    if (event.key === "Enter" && event.repeat) event.preventDefault();
  }

  function showNextPage(): void {
    pendingFocusIndex.current = pageHints.length;
    setPageLength(pageHints.length + PAGE_SIZE);
  }

  function toggleUncertainHints(): void {
    if (!showsUncertain) {
      pendingFocusIndex.current = confidentHints.length;
      setPageLength(confidentHints.length + PAGE_SIZE);
    }
    setShowsUncertain(!showsUncertain);
  }

  const noSentHintsKey = uncertainHints.length > 0 ? "none-confident" : "none";
  const noHintsKey = hasUnsentText ? "none-unsent" : noSentHintsKey;
  const remainingCount = hints.length - listedHints.length;
  return (
    <div class="link-hints stack" ref={rootRef} tabIndex={-1} aria-busy={hintsState.isLoading}>
      <style>{css}</style>
      {hintsState.error !== undefined && (
        <ErrorNotice error={hintsState.error} onRetry={hintsState.retryFetch} />
      )}
      {hintsState.error !== undefined && pageHints.length > 0 && (
        <p class="subtle">{message("incomplete")}</p>
      )}
      {pageHints.length > 0 && (
        <ul
          class="plain-list"
          aria-label={message("list")}
          onKeyDown={onKeyDown}
          {...listProps}
          {...DOUBLE_CLICK_GUARD}
        >
          {pageHints.map((hint, index) => (
            <LinkHintItem
              key={getHintKey(hint)}
              hint={hint}
              onAccept={(target) => acceptHint(hint, index, target)}
              onFocus={() => {
                lastFocusedKey.current = getHintKey(hint);
              }}
              onReject={() => rejectHint(index, pageContext.title, getRejectionTarget(hint))}
              onRejectWord={() => rejectHint(index, ALL_PAGES_SCOPE, getHintWord(hint))}
              onReveal={() => revealRange(hintsState.text, hint)}
            />
          ))}
        </ul>
      )}
      {hintsState.isLoading && <Progress label={message(pageHints.length > 0 ? "refining" : "loading")} />}
      {pageHints.length === 0 && !hintsState.isLoading && hintsState.error === undefined && (
        <p class="subtle">{message(text.trim() ? noHintsKey : "no-text")}</p>
      )}
      {remainingCount > 0 && (
        <Button onClick={showNextPage}>
          {message("more", Math.min(remainingCount, PAGE_SIZE), remainingCount)}
        </Button>
      )}
      {uncertainHints.length > 0 && (showsUncertain || remainingCount === 0) && (
        <Button weight="quiet" onClick={toggleUncertainHints}>
          {message(showsUncertain ? "hide-uncertain" : "show-uncertain", uncertainHints.length)}
        </Button>
      )}
      {pageHints.length > 0 && <p class="subtle link-keys">{message("keys")}</p>}
      {hintsState.scoringContext && text.trim() !== "" && (
        <TopicGraphPanel
          input={{ text: hintsState.text, hints, editableRange }}
          context={hintsState.scoringContext}
          onReveal={(topic) => revealRange(hintsState.text, topic)}
        />
      )}
      {hasStorageError && (
        <Notice kind="warning">
          <p>{message("not-stored")}</p>
        </Notice>
      )}
      {rejections.length > 0 && (
        <details>
          <summary>{message("rejections", rejections.length)}</summary>
          <RejectionList
            rejections={rejections}
            onRestore={restoreHint}
            renderLabel={({ scope, label }) =>
              scope === ALL_PAGES_SCOPE ? message("word-label", label) : label
            }
          />
        </details>
      )}
      <div class="link-outcome subtle" {...DOUBLE_CLICK_GUARD}>
        <span role="status">{status?.text}</span>{" "}
        {status?.undoableRejection && (
          <RestoreButton rejection={status.undoableRejection} onRestore={restoreHint} />
        )}
      </div>
    </div>
  );
}
