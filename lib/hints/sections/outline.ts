import type { Api } from "../../api/client";
import { fetchClaims } from "../../api/statements";
import { computeSum } from "../../base/collections";
import type { MistokError } from "../../base/errors";
import { collectSettledResults } from "../../base/settled-results";
import { fetchItemArticleSample } from "../../similar-articles/item-sample";
import type { ArticleSample, SimilarArticle } from "../../similar-articles/types";
import type { Item } from "../../wiki/items";
import type { WikiConfig } from "../../wiki/wiki-config";
import { type Counterpart, type ForeignSection, fetchCounterparts } from "./counterparts";
import { sumArticleWeights } from "./features";
import { type HeadingGlossary, loadHeadingGlossary } from "./heading-glossary";
import { buildHeadingIndex } from "./heading-index";
import { findBestGapIndex } from "./insertion-point";
import { isLivingPerson, isPosthumousHeading } from "./posthumous";
import {
  buildClosingHints,
  createSectionHintFactory,
  mergeCounterpartSections,
  type SectionHint,
} from "./recommend";

const MAX_SECTIONS = 8;
/** The similarity-weighted share of articles from which a section is included in the outline. */
const MIN_SHARE = 0.25;
/** Added to each similarity: the subject has almost no text, so a low value does not imply another type. */
const BASE_SIMILARITY = 0.1;

export interface OutlineRequest {
  title: string;
  item: Item;
  /** The user's languages, in order of preference. */
  languages: string[];
  neighbours?: string[];
  /** Set to false to save the requests for the sections of the item's foreign articles. */
  includesCounterparts?: boolean;
}

export interface Outline {
  /** Top-level body sections, in reading order. */
  sections: SectionHint[];
  closing: string[];
  foreign: ForeignSection[];
  similarArticles: SimilarArticle[];
  /** The home wiki's counterparts of the foreign article's categories, without the namespace. */
  categories: string[];
  /** The edition whose article supplied `categories`. */
  categoryLanguage?: string;
  /** Set if a request failed and the outline is based on the other responses. */
  error?: MistokError;
}

async function buildSuggestedOutline(
  sample: ArticleSample,
  counterparts: readonly Counterpart[],
  glossary: HeadingGlossary,
): Promise<Outline> {
  const headingIndex = await buildHeadingIndex(sample, glossary);
  const createHint = createSectionHintFactory(sample, headingIndex, glossary);
  const weights = headingIndex.articles.map(({ similarity }) => (similarity + BASE_SIMILARITY) ** 2);
  const totalWeight = computeSum(weights);
  const frequentHints = [...headingIndex.body.values()].flatMap((occurrences) => {
    const share = sumArticleWeights(occurrences, weights) / totalWeight;
    return occurrences.length > 1 && share >= MIN_SHARE / 2 ? [createHint(occurrences, share)] : [];
  });
  const sampleRecommendation = {
    body: frequentHints,
    closing: [],
    foreign: [],
    early: [],
    comparedArticleCount: headingIndex.articles.length,
  };
  const { body, foreign } = mergeCounterpartSections(sampleRecommendation, counterparts, glossary);

  const sections: SectionHint[] = [];
  for (const hint of body) {
    if (hint.probability < MIN_SHARE || sections.length === MAX_SECTIONS) break;
    const isCovered = sections.some(({ coveredKeys }) =>
      coveredKeys.some((key) => hint.coveredKeys.includes(key)),
    );
    if (!isCovered && !hint.orderStats.parentKey)
      sections.splice(findBestGapIndex(sections, hint, glossary), 0, hint);
  }
  return {
    sections,
    closing: buildClosingHints(sample, headingIndex, glossary).map(({ heading }) => heading),
    foreign,
    similarArticles: sample.articles,
    categories: sample.categories.map(({ name }) => name),
    error: sample.error,
  };
}

/**
 * Suggests the sections of an article about `request.item`. Rejects only if a request failed and the result
 * is empty.
 */
export async function fetchItemOutline(
  api: Api,
  wikiConfig: WikiConfig,
  request: OutlineRequest,
): Promise<Outline> {
  const { title, item, neighbours = [], includesCounterparts = true } = request;
  const languages = [...new Set([...request.languages, "en"])];
  const language = languages.find((code) => code !== api.home && item.articles[code]);
  const [sampleResults, counterpartResults, glossary] = await Promise.all([
    collectSettledResults([fetchItemArticleSample(api, wikiConfig, { title, item, language, neighbours })]),
    collectSettledResults(includesCounterparts ? [fetchCounterparts(api, item.articles, languages)] : []),
    loadHeadingGlossary(wikiConfig),
  ]);
  const [sample = createEmptySample(title)] = sampleResults.values;
  const outline = await buildSuggestedOutline(sample, counterpartResults.values.flat(), glossary);
  const isPosthumous = ({ heading }: SectionHint) => isPosthumousHeading(heading, glossary.sectionConfig);
  const claimResults = await collectSettledResults(
    outline.sections.some(isPosthumous) ? [fetchClaims(api, item.id)] : [],
  );
  if (claimResults.values.every(isLivingPerson))
    outline.sections = outline.sections.filter((hint) => !isPosthumous(hint));
  const error = sampleResults.error ?? outline.error ?? counterpartResults.error ?? claimResults.error;
  if (error && outline.sections.length === 0 && outline.similarArticles.length === 0) throw error;
  return { ...outline, categoryLanguage: language, error };
}

function createEmptySample(title: string): ArticleSample {
  const terms = { lead: new Map(), definition: new Map(), phrases: new Map(), categories: new Map() };
  return { subject: { title, lead: "", categories: [], terms }, categories: [], articles: [] };
}
