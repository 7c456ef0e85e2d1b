import type { MistokError } from "../../base/errors";
import { createObservable, type Observable } from "../../base/observable";
import { type ApprovedText, isSameText } from "../unsaved-text";
import { buildEarlyHints } from "./early-hints";
import {
  createLinkFinder,
  type FetchLinkDataOptions,
  type LinkFinder,
  type LinkFinderOptions,
} from "./link-finder";
import { addLoadedTargets } from "./link-hint-data";
import { buildLinkHints, type LinkHint } from "./link-hints";
import { moveEarlyHintsFirst, preserveHintOrder, remapHintOffsets } from "./remap-hints";
import type { LinkModel, ScoredText } from "./score-text";
import type { ScoringContext } from "./scoring-context";
import { getHintKey } from "./visible-hints";

/** Minimum interval between fetches for text that the opt-in approves as it is typed. */
export const FETCH_INTERVAL_MS = 5000;

interface FetchInput {
  text: string;
  options: FetchLinkDataOptions;
}

export interface LinkHintsState {
  /** The text that the offsets of `hints` refer to. */
  text: string;
  hints: LinkHint[];
  /** The context of the last scoring on the whole corpus, which provides the relatedness of topics. */
  scoringContext?: ScoringContext;
  isLoading: boolean;
  error?: unknown;
}

export interface LinkHintsStore extends Observable<LinkHintsState> {
  /** Scores the editor's text against the fetched data. Makes no request. */
  setText(text: string): void;
  /** Fetches the data for the page's saved text. */
  loadSavedText(text: string): void;
  /** Fetches the data for unsaved text, with `noStore`. */
  sendApprovedText(approvedText: ApprovedText): void;
  /** Cancels a scheduled fetch for approved text. `retryFetch` then uses the saved text. */
  revokeApproval(): void;
  /** Repeats the last fetch, with the same text. */
  retryFetch(): void;
}

/** Serializes the runs of `runTask`. Calls made while a run is queued share that run. */
function serializeTask(runTask: () => Promise<void>): () => Promise<void> {
  let lastRun = Promise.resolve();
  let isQueued = false;
  return () => {
    if (isQueued) return lastRun;
    isQueued = true;
    lastRun = lastRun.then(() => {
      isQueued = false;
      return runTask();
    });
    return lastRun;
  };
}

/** Holds the state and recomputes its hints. The editor's text stays here and never reaches `fetchLinkData`. */
function createHintScorer(finder: LinkFinder, model: LinkModel, signal: AbortSignal) {
  const state = createObservable<LinkHintsState>({ text: "", hints: [], isLoading: true });
  const updateState = (change: Partial<LinkHintsState>) => state.set({ ...state.get(), ...change });
  let editorText = "";
  let fetchedText: string | undefined;
  let earlyKeys: string[] = [];
  const isCurrentText = (text: string) => text.trimEnd() === editorText.trimEnd();

  function buildHints(scoredText: ScoredText): Promise<LinkHint[]> {
    if (scoredText.hintData.isEarly) return buildEarlyHints(scoredText, model);
    const { text } = scoredText.tokenizedText.page;
    const hasUnsentText = fetchedText !== undefined && !isSameText(text, fetchedText);
    const hintData = hasUnsentText ? addLoadedTargets(scoredText.hintData) : scoredText.hintData;
    return buildLinkHints({ ...scoredText, hintData }, model);
  }

  async function publishHints(scoredText: ScoredText): Promise<void> {
    const { text } = scoredText.tokenizedText.page;
    const { isEarly } = scoredText.hintData;
    const scoredHints = await buildHints(scoredText);
    const hints = isCurrentText(text) ? scoredHints : remapHintOffsets(scoredHints, text, editorText);
    if (!hints) return;
    const orderedHints = moveEarlyHintsFirst(preserveHintOrder(hints, state.get().hints), earlyKeys);
    if (isEarly) earlyKeys = orderedHints.map(getHintKey);
    updateState({ text: editorText, hints: orderedHints, scoringContext: isEarly ? undefined : scoredText });
  }

  const rescoreText = serializeTask(async () => {
    if (signal.aborted) return;
    await finder.scoreText(editorText).then(publishHints, (error) => updateState({ hints: [], error }));
  });

  return {
    state,
    updateState,
    onProgress: (scoredText: ScoredText) =>
      isCurrentText(scoredText.tokenizedText.page.text) ? publishHints(scoredText) : rescoreText(),
    onFetchEnd(text: string) {
      fetchedText = text;
      return rescoreText();
    },
    setText(text: string) {
      const previousState = state.get();
      editorText = text;
      const hints = remapHintOffsets(previousState.hints, previousState.text, text);
      if (hints) updateState({ text, hints });
      if (previousState.hints.length > 0 || !previousState.isLoading) rescoreText();
    },
  };
}

/** Updates the hints as the editor's text changes, until `signal` aborts. */
export function createLinkHintsStore(finderOptions: LinkFinderOptions, signal: AbortSignal): LinkHintsStore {
  const finder = createLinkFinder(finderOptions);
  const { state, updateState, onProgress, onFetchEnd, setText } = createHintScorer(
    finder,
    finderOptions.model,
    signal,
  );
  let savedInput: FetchInput = { text: "", options: {} };
  let approvedInput: FetchInput | undefined;
  let isRetryPending = false;
  /** Reported until a retry, because later fetches do not repeat the failed request. */
  let partialError: MistokError | undefined;
  let lastSendTime = -Infinity;
  let timer: ReturnType<typeof setTimeout> | undefined;

  const fetchData = serializeTask(async () => {
    if (signal.aborted) return;
    const { text, options } = approvedInput ?? savedInput;
    const isRetry = isRetryPending;
    isRetryPending = false;
    updateState({ isLoading: true });
    const error = await finder
      .fetchLinkData(text, { ...options, signal, isRetry, onProgress, onEarlyScore: onProgress })
      .then(
        (newError) => {
          partialError = newError ?? (isRetry ? undefined : partialError);
          return partialError;
        },
        (fatalError: unknown) => fatalError,
      );
    await onFetchEnd(text);
    updateState({ isLoading: false, error });
  });

  function cancelTimer(): void {
    clearTimeout(timer);
    timer = undefined;
  }

  function fetchApprovedText(): void {
    cancelTimer();
    lastSendTime = Date.now();
    fetchData();
  }

  signal.addEventListener("abort", cancelTimer);
  return {
    get: state.get,
    subscribe: state.subscribe,
    setText,
    retryFetch() {
      isRetryPending = true;
      fetchData();
    },
    loadSavedText(text) {
      // Fetching `text` took one request.
      savedInput = { text, options: { spentRequests: 1 } };
      fetchData();
    },
    sendApprovedText({ text, source }) {
      approvedInput = { text, options: { noStore: true, hasFullBudget: source === "click" } };
      if (source === "click") fetchApprovedText();
      else
        timer ??= setTimeout(fetchApprovedText, Math.max(0, lastSendTime + FETCH_INTERVAL_MS - Date.now()));
    },
    revokeApproval() {
      cancelTimer();
      approvedInput = undefined;
    },
  };
}
