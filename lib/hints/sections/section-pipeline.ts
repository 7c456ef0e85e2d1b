import type { Api } from "../../api/client";
import { fetchSavedPage } from "../../api/saved-page";
import type { MistokError } from "../../base/errors";
import { collectSettledResults } from "../../base/settled-results";
import { yieldToMainThread } from "../../base/yielding";
import { filterTopicalNames } from "../../similar-articles/categories";
import {
  type ArticleSampleRequest,
  type PageSamplePlan,
  planArticleSample,
} from "../../similar-articles/plan";
import { buildArticleSample } from "../../similar-articles/sample";
import type { ArticleSample } from "../../similar-articles/types";
import type { ItemId } from "../../wiki/items";
import type { WikiConfig } from "../../wiki/wiki-config";
import { getSectionConfig } from "../../wikis/sections";
import { getCategoryNames } from "../../wikitext/scan";
import type { Wikitext } from "../../wikitext/types";
import { fetchCounterparts } from "./counterparts";
import { filterEarlyHints } from "./early-hints";
import { type HeadingGlossary, loadHeadingGlossary } from "./heading-glossary";
import { fetchHasDeathDate, isPossiblyLiving, isPosthumousHeading, needsDeathDate } from "./posthumous";
import {
  EMPTY_RECOMMENDATION,
  mergeCounterpartSections,
  type Recommendation,
  recommendSections,
  type SectionHint,
} from "./recommend";
import { loadSectionModel } from "./section-model";

export interface SectionRequest extends ArticleSampleRequest {
  /** Editions to take counterparts from, in order of preference. */
  languages: readonly string[];
  /** After early hints, the rest of the sample and the counterparts wait for this promise. */
  refinementPromise?: Promise<void>;
}

export interface SectionResult {
  recommendation: Recommendation;
  glossary: HeadingGlossary;
  /** Only the first batch is scored: `recommendation` has only `early` hints, and `sample` is absent. */
  isEarly?: boolean;
  /** Absent if sampling failed completely. */
  sample?: ArticleSample;
  /** The item of the saved page. */
  itemId?: ItemId;
  /** `sample` depends on unsaved text, so requests derived from it need `noStore`. */
  isFromUnsavedText: boolean;
  /** Set if a request failed; `recommendation` is then based on the other responses. */
  error?: MistokError;
}

/**
 * Samples similar articles, scores their headings and merges in the sections of the counterparts.
 * `onPartialResult` receives the early hints, if the sample has a first batch, and then the result without counterparts, so
 * that a slow edition does not delay the hints.
 */
export async function runSectionPipeline(
  api: Api,
  wikiConfig: WikiConfig,
  { title, draft, languages, refinementPromise }: SectionRequest,
  onPartialResult?: (result: SectionResult) => void,
): Promise<SectionResult> {
  const isFromUnsavedText = draft !== undefined;
  const sampleApi = api.with({ noStore: isFromUnsavedText });
  let earlyHintsPromise: Promise<SectionHint[]> | undefined;
  const planPromise = planArticleSample(sampleApi, wikiConfig, { title, draft }, (firstPlan) => {
    // The whole sample includes the first batch, and reports its error.
    earlyHintsPromise = scoreFirstBatch(firstPlan).catch(() => []);
  });
  const scorerPromise = Promise.all([loadHeadingGlossary(wikiConfig), loadSectionModel()]);

  const sectionConfig = getSectionConfig(wikiConfig.language);
  const getItemToCheck = ({ subject, itemId }: PageSamplePlan) =>
    needsDeathDate(subject, sectionConfig) ? itemId : undefined;
  const filterSuitableHints = (hints: SectionHint[], isLiving: boolean) =>
    hints.filter(({ heading }) => !(isLiving && isPosthumousHeading(heading, sectionConfig)));

  async function scoreFirstBatch(plan: PageSamplePlan): Promise<SectionHint[]> {
    const [glossary, model] = await scorerPromise;
    await yieldToMainThread();
    // The item is not read yet, so a person whose death depends on it counts as living.
    const isLiving = isPossiblyLiving(plan.subject, sectionConfig, getItemToCheck(plan) && false);
    const sample = await buildArticleSample(sampleApi, wikiConfig, plan);
    const { body } = await recommendSections(sample, glossary, model);
    const early = filterSuitableHints(filterEarlyHints(body), isLiving);
    const recommendation = { ...EMPTY_RECOMMENDATION, early };
    onPartialResult?.({ recommendation, glossary, isEarly: true, itemId: plan.itemId, isFromUnsavedText });
    return early;
  }

  /** Resolves to the plan after the early hints, which further responses would delay. */
  async function awaitEarlyHints() {
    const plan = await planPromise;
    if ((await earlyHintsPromise)?.length) await refinementPromise;
    return plan;
  }

  async function fetchSample(): Promise<ArticleSample> {
    const plan = await awaitEarlyHints();
    // If the plan uses the whole request budget, the item's request replaces the last batch.
    const isOverBudget = getItemToCheck(plan) && plan.spareRequestCount === 0;
    const batches = isOverBudget ? plan.batches.slice(0, -1) : plan.batches;
    return buildArticleSample(sampleApi, wikiConfig, { ...plan, batches });
  }

  async function fetchIsPossiblyLiving(): Promise<boolean> {
    const plan = await planPromise;
    const itemId = getItemToCheck(plan);
    return isPossiblyLiving(plan.subject, sectionConfig, itemId && (await fetchHasDeathDate(api, itemId)));
  }

  const livingResultsPromise = collectSettledResults([fetchIsPossiblyLiving()]);

  async function removePosthumousHints(recommendation: Recommendation): Promise<Recommendation> {
    // After a failed request the subject is treated as living.
    const [isLiving = true] = (await livingResultsPromise).values;
    return { ...recommendation, body: filterSuitableHints(recommendation.body, isLiving) };
  }

  async function scoreSample(): Promise<SectionResult> {
    const [{ values, error }, livingResults, [glossary, model], { itemId }] = await Promise.all([
      collectSettledResults([fetchSample()]),
      livingResultsPromise,
      scorerPromise,
      planPromise.catch(() => ({ itemId: undefined })),
    ]);
    const [sample] = values;
    const early = (await earlyHintsPromise) ?? [];
    const recommendation = await removePosthumousHints(
      sample ? await recommendSections(sample, glossary, model) : EMPTY_RECOMMENDATION,
    );
    const result = {
      recommendation: { ...recommendation, early },
      glossary,
      sample,
      itemId,
      isFromUnsavedText,
      error: error ?? sample?.error ?? livingResults.error,
    };
    onPartialResult?.(result);
    return result;
  }

  async function fetchCounterpartsAfterPlan() {
    // Each cross-origin request needs a preflight; sent earlier, it would delay the searches by two round trips.
    const { counterparts } = await awaitEarlyHints().catch(() => fetchSavedPage(api, title));
    return fetchCounterparts(api, counterparts, languages);
  }

  const [result, counterparts] = await Promise.all([
    scoreSample(),
    collectSettledResults([fetchCounterpartsAfterPlan()]),
  ]);
  return {
    ...result,
    recommendation: await removePosthumousHints(
      mergeCounterpartSections(result.recommendation, counterparts.values.flat(), result.glossary),
    ),
    error: result.error ?? counterparts.error,
  };
}

/** Whether `page` has a topical category that was not used to build `sample`. */
export function hasUnsampledCategories(page: Wikitext, sample: ArticleSample | undefined): boolean {
  return filterTopicalNames(getCategoryNames(page), page.wikiConfig).some(
    (name) => !sample?.subject.categories.includes(name),
  );
}

/** Returns the reason why no similar article was compared, or `undefined` if some were. */
export function getEmptyReason({ sample, recommendation }: SectionResult) {
  if (sample?.subject.categories.length === 0) return "no-categories";
  return recommendation.comparedArticleCount === 0 ? "no-similar-articles" : undefined;
}
