import { createBudget } from "../../api/budget";
import type { Api } from "../../api/client";
import type { MistokError } from "../../base/errors";
import { yieldToMainThread } from "../../base/yielding";
import type { ArticleSamplePlan } from "../../similar-articles/plan";
import type { WikiConfig } from "../../wiki/wiki-config";
import { fetchEarlyScore, scoreEarlyText } from "./early-hints";
import { fetchCandidateTitles, planCandidateTitles } from "./fetch-candidate-titles";
import { type FetchContext, toBackgroundContext } from "./fetch-context";
import { type FirstBatchScorer, fetchCorpus } from "./fetch-corpus";
import { fetchCandidateTargets, fetchExistingLinkTargets } from "./fetch-targets";
import { createLinkHintData, type LinkHintData } from "./link-hint-data";
import { loadLinkLocale } from "./link-locale";
import { type LinkModel, type ScoredText, scoreText } from "./score-text";
import { tokenizeText } from "./tokenized-text";

export const FULL_REQUEST_BUDGET = 30;
/** One request for the new phrases, and the rest for their targets and the new links. */
const INCREMENTAL_REQUEST_BUDGET = 4;
/** Text that grows by more than this between two fetches counts as pasted and gets the full budget. */
const PASTE_LENGTH = 2000;
/** The corpus is fetched again when the text has grown by this factor, because its topic may have changed. */
const RESAMPLE_GROWTH_FACTOR = 4;
const WORDS_PER_TITLE_REQUEST = 1000;
const MAX_TITLE_REQUESTS = 5;

export interface LinkFinderOptions {
  api: Api;
  wikiConfig: WikiConfig;
  title: string;
  languages: string[];
  model: LinkModel;
  /** Overrides `FULL_REQUEST_BUDGET` for training, which resolves every candidate. */
  requestBudget?: number;
}

export interface FetchLinkDataOptions {
  signal?: AbortSignal;
  /** Called after the top candidates are resolved, if more requests follow. */
  onProgress?(scoredText: ScoredText): void;
  /** Called with the text as scored on the first batch of the sample, unless a corpus was fetched before. */
  onEarlyScore?(scoredText: ScoredText): Promise<void>;
  /** Discards the fetched data and starts again. Successful responses come from the cache. */
  isRetry?: boolean;
  /** Set if `text` is unsaved: no request or response is persisted. */
  noStore?: boolean;
  /** Grants the full budget regardless of how much `text` has grown. */
  hasFullBudget?: boolean;
  /** Requests that the caller has already made, which count against the full budget. */
  spentRequests?: number;
}

export interface LinkFinder {
  /** Fetches the data that `text` still needs. Resolves to the first error that left it incomplete, if any. */
  fetchLinkData(text: string, options?: FetchLinkDataOptions): Promise<MistokError | undefined>;
  /** Scores `text` against the fetched data, without API requests. */
  scoreText(text: string): Promise<ScoredText>;
}

async function fetchTitlesAndLinks(
  context: FetchContext,
  needsCorpus: boolean,
  hasFullBudget: boolean,
  scoreFirstBatch: FirstBatchScorer,
) {
  const wordCount = context.tokenizedText.words.length;
  const titleRequestCount = hasFullBudget
    ? Math.min(MAX_TITLE_REQUESTS, 1 + Math.ceil(wordCount / WORDS_PER_TITLE_REQUEST))
    : 1;
  await Promise.all([
    fetchExistingLinkTargets(toBackgroundContext(context), hasFullBudget ? 3 : 2),
    needsCorpus
      ? fetchCorpus(context, titleRequestCount, scoreFirstBatch)
      : planCandidateTitles(context, titleRequestCount).then((titles) =>
          fetchCandidateTitles(context, titles),
        ),
  ]);
}

/** Retains the fetched data for one article while its text changes. `fetchLinkData` calls must not overlap. */
export function createLinkFinder(options: LinkFinderOptions): LinkFinder {
  const { wikiConfig, title, languages, model, requestBudget = FULL_REQUEST_BUDGET } = options;
  let currentData: LinkHintData | undefined;
  let state = { processedPhrases: new Set<string>(), sampledTextLength: 0, textLength: 0 };

  async function getHintData(): Promise<LinkHintData> {
    const locale = currentData?.locale ?? (await loadLinkLocale(wikiConfig.language));
    currentData ??= createLinkHintData(title, locale);
    return currentData;
  }

  async function fetchLinkData(text: string, fetchOptions: FetchLinkDataOptions = {}) {
    const { signal, onProgress, onEarlyScore, isRetry, noStore, spentRequests = 0 } = fetchOptions;
    const needsCorpus = isRetry || text.length > RESAMPLE_GROWTH_FACTOR * state.sampledTextLength;
    const hasFullBudget =
      needsCorpus || fetchOptions.hasFullBudget || text.length - state.textLength > PASTE_LENGTH;
    const budget = createBudget(hasFullBudget ? requestBudget - spentRequests : INCREMENTAL_REQUEST_BUDGET);
    const previousData = await getHintData();
    const hintData = needsCorpus ? createLinkHintData(title, previousData.locale) : previousData;
    const tokenizedText = await tokenizeText(text, wikiConfig, hintData.corpus.tokenTable);
    if (tokenizedText.words.length + tokenizedText.linkedTitles.size === 0) return undefined;
    await yieldToMainThread();
    const context: FetchContext = {
      api: options.api.with({ signal, budget, noStore }),
      budget,
      wikiConfig,
      languages,
      tokenizedText,
      hintData,
      processedPhrases: new Set(needsCorpus ? [] : state.processedPhrases),
      errors: [],
    };
    async function scoreFirstBatch(plan: ArticleSamplePlan): Promise<void> {
      if (!onEarlyScore || state.sampledTextLength > 0) return;
      const scoredText = await fetchEarlyScore(context, plan, model);
      if (!scoredText) return;
      currentData = scoredText.hintData;
      await onEarlyScore(scoredText);
    }
    await fetchTitlesAndLinks(context, needsCorpus, hasFullBudget, scoreFirstBatch);
    currentData = hintData;
    state = {
      processedPhrases: context.processedPhrases,
      textLength: text.length,
      sampledTextLength: needsCorpus ? text.length : state.sampledTextLength,
    };
    await fetchCandidateTargets(context, model, onProgress);
    // A long article exhausts the budget in normal operation, so that error is not reported.
    return context.errors.find(({ kind }) => kind !== "budget");
  }

  return {
    fetchLinkData,
    async scoreText(text) {
      const hintData = await getHintData();
      const tokenizedText = await tokenizeText(text, wikiConfig, hintData.corpus.tokenTable);
      return (hintData.isEarly ? scoreEarlyText : scoreText)(tokenizedText, hintData, model);
    },
  };
}
