import { computeMean, computeSum } from "../../base/collections";
import { yieldToMainThread } from "../../base/yielding";
import { getSmallCategoryParents } from "../../similar-articles/candidates";
import type { StemExtractor } from "../../similar-articles/stem-extractor";
import type { ArticleSample } from "../../similar-articles/types";
import { computeArticleWeights, normalizeWeights } from "./article-weights";
import type { HeadingIndex, HeadingOccurrence } from "./heading-index";
import { computeCosineMatrix } from "./ridge";
import type { HeadingFeatures } from "./section-model";

/** A sample has thousands of distinct headings; only this many are scored. */
const MAX_CANDIDATES = 100;
/** The weight of a parent category relative to a category of the subject. */
const PARENT_CATEGORY_WEIGHT = 0.5;

type Occurrences = readonly HeadingOccurrence[];

export interface HeadingCandidate {
  key: string;
  occurrences: HeadingOccurrence[];
  features: HeadingFeatures;
}

/** The indexed articles in one category of the subject, or in the parent of a small one. */
export interface CategoryGroup {
  category: string;
  /** Indexes into `HeadingIndex.articles`. */
  members: Set<number>;
  /** Higher for a smaller category. */
  weight: number;
}

export function buildCategoryGroups(
  { categories }: ArticleSample,
  { articles }: HeadingIndex,
): CategoryGroup[] {
  const weightByCategory = new Map([
    ...getSmallCategoryParents(categories).map(
      (name) => [name, PARENT_CATEGORY_WEIGHT / Math.log(100)] as const,
    ),
    ...categories.map(({ name, size }) => [name, 1 / Math.log(2 + size)] as const),
  ]);
  return [...weightByCategory]
    .map(([category, weight]) => {
      const members = articles.flatMap((article, index) =>
        article.categories.includes(category) ? [index] : [],
      );
      return { category, weight, members: new Set(members) };
    })
    .filter(({ members }) => members.size > 0);
}

const toLogShare = (share: number) => Math.log(Math.max(share, 0) + 0.005);

export function sumArticleWeights(occurrences: Occurrences, weights: readonly number[]): number {
  return computeSum(occurrences.map(({ articleIndex }) => weights[articleIndex] ?? 0));
}

/** Returns the features that compare the words of a heading with other headings, the lead and article titles. */
async function createWordFeatureExtractor(
  { subject }: ArticleSample,
  { articles }: HeadingIndex,
  articleWeights: number[],
  extractStems: StemExtractor,
) {
  // Stem → total weight of the articles with that stem in a heading, so "Early life" supports "Early years".
  const weightByStem = new Map<string, number>();
  for (const [index, { body }] of articles.entries()) {
    for (const stem of new Set(extractStems(body.map(({ key }) => key).join(" "))))
      weightByStem.set(stem, (weightByStem.get(stem) ?? 0) + (articleWeights[index] ?? 0));
    await yieldToMainThread();
  }
  const leadStems = new Set(extractStems(subject.lead));
  const subjectTitleStems = extractStems(subject.title);
  const titleStems = articles.map(({ title }) =>
    extractStems(title).filter((stem) => stem.length > 3 && !subjectTitleStems.includes(stem)),
  );
  return (key: string, occurrences: Occurrences) => {
    const stems = extractStems(key);
    const stemWeights = stems.map((stem) => weightByStem.get(stem) ?? 0);
    return {
      logWordCount: Math.log(stems.length || 1),
      leadWordShare: computeMean(stems.map((stem) => Number(leadStems.has(stem)))),
      minWordShare: toLogShare(Math.min(1, ...stemWeights)),
      maxWordShare: toLogShare(Math.max(0, ...stemWeights)),
      // A heading that repeats its article's title, such as «Історія Парижа», applies to that article only.
      titleWordShare: computeMean(
        occurrences.map(({ articleIndex }) =>
          Number(stems.some((stem) => titleStems[articleIndex]?.includes(stem))),
        ),
      ),
    };
  };
}

/**
 * Compares the articles that have a heading with each other and with the subject (row 0 of `leadCosines`).
 * High cohesion with low similarity to the subject indicates a heading of another article type.
 */
function createCohesionFeatureExtractor(leadCosines: Float64Array[]) {
  const sumPairwiseCosines = (rows: number[]) => {
    let total = 0;
    for (const i of rows) for (const j of rows) if (i !== j) total += leadCosines[i]?.[j] ?? 0;
    return total;
  };
  const articleRows = [...leadCosines.keys()].slice(1);
  const priorCosine = sumPairwiseCosines(articleRows) / (articleRows.length ** 2 || 1) + 0.001;
  return (occurrences: Occurrences) => {
    const rows = occurrences.map(({ articleIndex }) => articleIndex + 1);
    const groupCosine = (sumPairwiseCosines(rows) + 2 * priorCosine) / (rows.length * (rows.length - 1) + 2);
    const subjectCosine =
      (computeSum(rows.map((row) => leadCosines[0]?.[row] ?? 0)) + priorCosine) / (rows.length + 1);
    return {
      groupCohesion: Math.log(groupCosine / priorCosine),
      subjectGroupSimilarity: Math.log(subjectCosine / groupCosine),
    };
  };
}

/** The extractor takes an index into `candidates` and sums that heading's relevance over `groups`. */
function createCategoryFeatureExtractor(groups: CategoryGroup[], candidates: { occurrences: Occurrences }[]) {
  const groupStats = groups.map(({ members, weight }) => {
    const counts = candidates.map(
      ({ occurrences }) => occurrences.filter(({ articleIndex }) => members.has(articleIndex)).length,
    );
    // Consistency is the share of members in which the three most frequent headings recur.
    const topCounts = counts.toSorted((a, b) => b - a).slice(0, 3);
    const consistency = computeMean(topCounts.map((count) => Math.max(0, count - 1))) / (members.size + 1);
    return {
      relevances: counts.map((count) => count / (members.size + 2)),
      weight: weight * (consistency + 0.05),
    };
  });
  const groupWeights = normalizeWeights(groupStats.map(({ weight }) => weight));
  return (candidateIndex: number) => {
    const relevances = groupStats.map((stats) => stats.relevances[candidateIndex] ?? 0);
    const weightedRelevances = relevances.map((relevance, index) => relevance * (groupWeights[index] ?? 0));
    return {
      summedCategoryRelevance: toLogShare(computeSum(relevances)),
      weightedCategoryRelevance: toLogShare(computeSum(weightedRelevances)),
    };
  };
}

function extractCountFeatures(occurrences: Occurrences, { articles }: HeadingIndex) {
  const sectionCounts = occurrences.map(({ articleIndex }) => articles[articleIndex]?.body.length ?? 1);
  const topLevelCount = occurrences.filter(({ section }) => !section.parentKey).length;
  return {
    logArticleCount: Math.log(occurrences.length),
    hasSingleArticle: Number(occurrences.length === 1),
    logSectionCount: Math.log(computeMean(sectionCounts)),
    topLevelShare: Math.log((topLevelCount + 0.8) / (occurrences.length + 1)),
  };
}

/** Selects the best-supported body headings of `headingIndex` and computes the features of each. */
export async function buildHeadingCandidates(
  sample: ArticleSample,
  headingIndex: HeadingIndex,
  extractStems: StemExtractor,
): Promise<HeadingCandidate[]> {
  const { subject } = sample;
  const leadCosines = await computeCosineMatrix(
    [subject, ...headingIndex.articles].map(({ terms }) => terms.lead),
  );
  const weights = await computeArticleWeights(subject, headingIndex.articles, leadCosines);
  await yieldToMainThread();
  const extractCohesionFeatures = createCohesionFeatureExtractor(leadCosines);
  const extractWordFeatures = await createWordFeatureExtractor(
    sample,
    headingIndex,
    weights.similarity,
    extractStems,
  );
  const candidates = [...headingIndex.body]
    .map(([key, occurrences]) => {
      const support = sumArticleWeights(occurrences, weights.similarity) * Math.min(occurrences.length, 3);
      return { key, occurrences, support };
    })
    .sort((a, b) => b.support - a.support)
    .slice(0, MAX_CANDIDATES);
  await yieldToMainThread();
  const extractCategoryFeatures = createCategoryFeatureExtractor(
    buildCategoryGroups(sample, headingIndex),
    candidates,
  );

  const headingCandidates: HeadingCandidate[] = [];
  for (const [candidateIndex, { key, occurrences }] of candidates.entries()) {
    await yieldToMainThread();
    const computeShare = (weighting: keyof typeof weights) =>
      sumArticleWeights(occurrences, weights[weighting]);
    const wordFeatures = extractWordFeatures(key, occurrences);
    const leadRidge = toLogShare(0.3 * computeShare("leadRidge"));
    const features: HeadingFeatures = {
      similarityShare: toLogShare(computeShare("similarity")),
      searchRankShare: toLogShare(computeShare("searchRank")),
      phraseShare: toLogShare(computeShare("phrases")),
      categoryNameShare: toLogShare(computeShare("categories")),
      leadLengthShare: toLogShare(computeShare("leadLength")),
      categoryCountShare: toLogShare(computeShare("categoryCount")),
      combinedRidge: computeShare("combinedRidge"),
      leadRidge,
      ...extractCategoryFeatures(candidateIndex),
      ...extractCountFeatures(occurrences, headingIndex),
      ...wordFeatures,
      ...extractCohesionFeatures(occurrences),
      leadRidgeSquared: leadRidge ** 2,
      leadRidgeByWordCount: leadRidge * wordFeatures.logWordCount,
      leadRidgeByLeadWordShare: leadRidge * wordFeatures.leadWordShare,
    };
    headingCandidates.push({ key, occurrences, features });
  }
  return headingCandidates;
}
