import type { Api } from "../api/client";
import type { MistokError } from "../base/errors";
import { collectSettledResults } from "../base/settled-results";
import { yieldToMainThread } from "../base/yielding";
import type { WikiConfig } from "../wiki/wiki-config";
import { parseArticleSummary } from "./article-summary";
import type { ArticleListing } from "./candidates";
import { type ArticleSamplePlan, type ArticleSampleRequest, planArticleSample } from "./plan";
import { computeSimilarity, computeTfIdfVectors } from "./similarity";
import { loadStemExtractor } from "./stem-extractor";
import { fetchBatch, planBatches, selectListings, type TextLimits } from "./texts";
import type { Article, ArticleSample, TermVectors } from "./types";

/**
 * Fetches the batches of `plan` in parallel and applies `transformArticle` as each response arrives.
 * Rejects only if a request failed and no article was fetched.
 */
export async function fetchPlannedArticles<Result>(
  api: Api,
  plan: ArticleSamplePlan,
  transformArticle: (article: Article) => Result,
): Promise<{ articles: Result[]; error?: MistokError }> {
  const requests = plan.batches.map((titles) => fetchBatch(api, titles));
  if (plan.firstBatch) requests.unshift(plan.firstBatch.articles);
  const batchResults = await collectSettledResults(
    requests.map(async (request) => {
      const articles = [];
      for (const article of await request) {
        await yieldToMainThread();
        articles.push(transformArticle(article));
      }
      return articles;
    }),
  );
  const articles = batchResults.values.flat();
  const error = plan.error ?? batchResults.error;
  if (error && articles.length === 0) throw error;
  return { articles, error };
}

/** Extends the sample of `plan` with the first other `listings` that fit `limits`. */
export async function fetchAdditionalArticles(
  api: Api,
  plan: ArticleSamplePlan,
  listings: readonly ArticleListing[],
  limits: TextLimits,
): Promise<Article[]> {
  const plannedTitles = new Set([
    plan.subject.title,
    ...(plan.firstBatch?.titles ?? []),
    ...plan.batches.flat(),
  ]);
  const otherListings = listings.filter(({ title }) => !plannedTitles.has(title));
  const batches = planBatches(selectListings(otherListings, limits), limits.maxRequests);
  return (await Promise.all(batches.map((titles) => fetchBatch(api, titles)))).flat();
}

/** Fetches the articles of `plan` and sorts them by similarity to its subject. */
export async function buildArticleSample(
  api: Api,
  wikiConfig: WikiConfig,
  plan: ArticleSamplePlan,
): Promise<ArticleSample> {
  const { subject, categories, listings } = plan;
  const [{ articles, error }, extractStems] = await Promise.all([
    fetchPlannedArticles(api, plan, (article) => ({
      ...article,
      ...parseArticleSummary(article, wikiConfig),
    })),
    loadStemExtractor(wikiConfig),
  ]);
  const vectors = await computeTfIdfVectors([subject, ...articles], extractStems);
  await yieldToMainThread();
  const subjectTerms = vectors[0] as TermVectors;
  const rankByTitle = new Map(listings.map(({ title }, rank) => [title, rank]));
  const similarArticles = articles.map((article, index) => {
    const terms = vectors[index + 1] as TermVectors;
    const rank = rankByTitle.get(article.title) ?? 0;
    return { ...article, terms, rank, similarity: computeSimilarity(subjectTerms, terms) };
  });
  similarArticles.sort((a, b) => b.similarity - a.similarity || (a.title < b.title ? -1 : 1));
  return { subject: { ...subject, terms: subjectTerms }, categories, articles: similarArticles, error };
}

export async function fetchArticleSample(
  api: Api,
  wikiConfig: WikiConfig,
  request: ArticleSampleRequest,
): Promise<ArticleSample> {
  return buildArticleSample(api, wikiConfig, await planArticleSample(api, wikiConfig, request));
}
