import { fetchLinkedHomeTitles } from "../../api/language-links";
import { fetchLinkTargets } from "../../api/link-targets";
import { fetchBacklinkTitles } from "../../api/links";
import { fetchSavedPage } from "../../api/saved-page";
import { type ArticleListing, searchSimilarListings } from "../../similar-articles/candidates";
import { type ArticleSamplePlan, planArticleSample } from "../../similar-articles/plan";
import { fetchAdditionalArticles, fetchPlannedArticles } from "../../similar-articles/sample";
import type { Article } from "../../similar-articles/types";
import { generateCandidateTitles, selectProbeWords } from "./candidate-titles";
import { addArticle, addTitles } from "./corpus";
import { checkTitleExistence, fetchCandidateTitles, planCandidateTitles } from "./fetch-candidate-titles";
import { awaitOptional, type FetchContext, toBackgroundContext } from "./fetch-context";
import { addSearchResults } from "./link-hint-data";

/** With the shared sample, 4.2 MB of wikitext: about 1.6 MB transferred, as prose compresses at least 2.6 times. */
const EXTRA_ARTICLE_LIMITS = { maxBytes: 2_000_000, maxRequests: 2 };
const MAX_SEED_CANDIDATE_TITLES = 400;
const MAX_SEED_LOOKUPS = 20;
const MAX_SEEDS = 5;

export type FirstBatchScorer = (plan: ArticleSamplePlan) => Promise<void>;

/** Adds the links of the counterpart in the first of `languages` that has one. */
async function addCounterpartLinks({ api, hintData, languages }: FetchContext): Promise<void> {
  const { counterparts } = await fetchSavedPage(api, hintData.title);
  const language = languages.find((code) => code !== api.home && Object.hasOwn(counterparts, code));
  if (!language) return;
  const titles = await fetchLinkedHomeTitles(api, language, counterparts[language] ?? "", { maxRequests: 2 });
  hintData.counterpartLinks = new Set(titles);
  await addTitles(hintData.corpus, titles);
}

async function addBacklinks({ api, hintData }: FetchContext): Promise<void> {
  const { titles } = await fetchBacklinkTitles(api, api.home, [hintData.title]);
  hintData.backlinkTitles = new Set(titles.get(hintData.title));
  await addTitles(hintData.corpus, hintData.backlinkTitles);
}

async function addArticles({ hintData, wikiConfig }: FetchContext, articles: Article[]): Promise<void> {
  for (const article of articles) await addArticle(hintData.corpus, article, wikiConfig);
}

/** `morelike:` accepts only saved pages, so a new page uses the articles that it links to or mentions as seeds. */
async function searchSimilarArticles(context: FetchContext): Promise<ArticleListing[]> {
  const { api, tokenizedText, hintData } = context;
  const listings = await searchSimilarListings(api, [hintData.title]);
  if (listings.length > 0) return listings;
  const candidateTitles = await generateCandidateTitles(
    tokenizedText,
    hintData.corpus,
    new Set(),
    MAX_SEED_CANDIDATE_TITLES,
  );
  const { existingTitles } = await checkTitleExistence(context, candidateTitles, { maxFallbackRequests: 1 });
  const mentionedTitles = [
    ...tokenizedText.linkedTitles,
    ...candidateTitles.filter((title) => existingTitles.has(title)),
  ].slice(0, MAX_SEED_LOOKUPS);
  if (mentionedTitles.length === 0) return [];
  const targets = await fetchLinkTargets(api, mentionedTitles);
  const articles = mentionedTitles
    .flatMap((title) => targets.get(title) ?? [])
    .filter((target) => !target.isDisambiguation);
  const seedTitles = [...new Set(articles.map(({ title }) => title))].slice(0, MAX_SEEDS);
  return searchSimilarListings(api, seedTitles);
}

/**
 * Fills the corpus with the sample that section hints share, further search results and candidate titles.
 * `scoreFirstBatch` ends before any article is indexed and before the requests outside the sample start.
 */
export async function fetchCorpus(
  context: FetchContext,
  titleRequestCount: number,
  scoreFirstBatch: FirstBatchScorer,
): Promise<void> {
  const { api, wikiConfig, tokenizedText, hintData } = context;
  const { title, corpus } = hintData;
  let firstBatchPromise: Promise<void> | undefined;
  const [plan, listings] = await Promise.all([
    planArticleSample(api, wikiConfig, { title, draft: tokenizedText.page.text }, (firstPlan) => {
      // The corpus does not depend on this step, and reports its own errors.
      firstBatchPromise = scoreFirstBatch(firstPlan).catch(() => {});
    }),
    searchSimilarArticles(context),
  ]);
  const sampleRequest = fetchPlannedArticles(api, plan, (article) => article);
  // Prevent an unhandled rejection; `samplePromise` reports the error.
  sampleRequest.catch(() => {});
  await firstBatchPromise;
  await addSearchResults(hintData, listings);
  const samplePromise = sampleRequest.then(({ articles, error }) => {
    if (error) context.errors.push(error);
    return addArticles(context, articles);
  });
  // The shared sample is on the critical path, so the other requests get a lower priority.
  const backgroundContext = toBackgroundContext(context);
  const [, , , extraArticles = []] = await Promise.all([
    samplePromise,
    awaitOptional(context, addCounterpartLinks(backgroundContext)),
    awaitOptional(context, addBacklinks(backgroundContext)),
    awaitOptional(
      context,
      fetchAdditionalArticles(backgroundContext.api, plan, listings, EXTRA_ARTICLE_LIMITS),
    ),
  ]);
  const probes = await selectProbeWords(corpus);
  const candidateTitles = await planCandidateTitles(context, titleRequestCount, probes);
  // Index `extraArticles` while the requests for `candidateTitles` are pending.
  await Promise.all([
    fetchCandidateTitles(context, candidateTitles, probes),
    addArticles(context, extraArticles),
  ]);
}
