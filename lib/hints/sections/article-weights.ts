import { computeSum } from "../../base/collections";
import { yieldToMainThread } from "../../base/yielding";
import type {
  ArticleSample,
  ArticleSummary,
  SimilarArticle,
  TermVectors,
} from "../../similar-articles/types";
import { computeCosineMatrix, solveKernelRidge } from "./ridge";

export function normalizeWeights(weights: number[]): number[] {
  const total = computeSum(weights) || 1;
  return weights.map((weight) => weight / total);
}

/** A Gaussian kernel on the logarithm of `a / b`: 1 for equal sizes. */
function computeSizeSimilarity(a: number, b: number, bandwidth: number): number {
  return Math.exp(-(Math.log(a / b) ** 2) / bandwidth);
}

function computeLeadLengthSimilarity(a: ArticleSummary, b: ArticleSummary): number {
  return computeSizeSimilarity(a.lead.length + 60, b.lead.length + 60, 0.7);
}

/** Combines the four cosine matrices and the lead lengths of `documents` into one kernel matrix. */
async function computeCombinedKernel(
  documents: ArticleSummary[],
  cosines: Record<keyof TermVectors, Float64Array[]>,
): Promise<Float64Array[]> {
  const { lead, definition, categories, phrases } = cosines;
  const kernel: Float64Array[] = [];
  for (const [i, rowDocument] of documents.entries()) {
    const getCell = (matrix: Float64Array[], j: number) => matrix[i]?.[j] ?? 0;
    const row = new Float64Array(documents.length);
    documents.forEach((columnDocument, j) => {
      const textSimilarity =
        0.4 * getCell(lead, j) +
        0.17 * getCell(definition, j) +
        0.2 * getCell(categories, j) +
        0.23 * getCell(phrases, j);
      const lengthSimilarity = computeLeadLengthSimilarity(rowDocument, columnDocument);
      row[j] = textSimilarity * (0.6 + 0.4 * lengthSimilarity) + 0.03 * lengthSimilarity;
    });
    kernel.push(row);
    await yieldToMainThread();
  }
  return kernel;
}

/** Computes several weightings of `articles`. In `leadCosines`, index 0 is `subject` and `articles` follow. */
export async function computeArticleWeights(
  subject: ArticleSample["subject"],
  articles: readonly SimilarArticle[],
  leadCosines: Float64Array[],
) {
  const documents = [subject, ...articles];
  const computeCosines = (vectorName: keyof TermVectors) =>
    computeCosineMatrix(documents.map(({ terms }) => terms[vectorName]));
  const cosines = {
    lead: leadCosines,
    definition: await computeCosines("definition"),
    categories: await computeCosines("categories"),
    phrases: await computeCosines("phrases"),
  };
  const kernel = await computeCombinedKernel(documents, cosines);
  const leadRidge = solveKernelRidge(leadCosines, 1);
  await yieldToMainThread();
  const computeCosineWeights = ([subjectRow]: Float64Array[]) =>
    normalizeWeights(articles.map((_, index) => (subjectRow?.[index + 1] ?? 0) ** 2));
  const computeSimilarityWeights = (getFactor: (article: ArticleSummary) => number) =>
    normalizeWeights(articles.map((article) => (article.similarity ** 2 + 1e-6) * getFactor(article)));
  return {
    similarity: computeSimilarityWeights(() => 1),
    phrases: computeCosineWeights(cosines.phrases),
    categories: computeCosineWeights(cosines.categories),
    leadLength: computeSimilarityWeights((article) => computeLeadLengthSimilarity(subject, article)),
    categoryCount: computeSimilarityWeights((article) =>
      computeSizeSimilarity(subject.categories.length + 1, article.categories.length + 1, 0.5),
    ),
    combinedRidge: solveKernelRidge(kernel, 0.5),
    leadRidge,
    searchRank: normalizeWeights(articles.map(({ rank }) => 1 / (rank + 6))),
  };
}
