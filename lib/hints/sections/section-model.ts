import { type LogisticModel, predictProbability } from "../../ml/logistic";
import { createLogisticSchema, parseModel, toFeatureVector } from "../../ml/model-format";

/** The model's inputs in weight order. `features.ts` computes them. */
export const FEATURE_NAMES = [
  "similarityShare",
  "searchRankShare",
  "phraseShare",
  "categoryNameShare",
  "leadLengthShare",
  "categoryCountShare",
  "combinedRidge",
  "leadRidge",
  "summedCategoryRelevance",
  "weightedCategoryRelevance",
  "logArticleCount",
  "hasSingleArticle",
  "logSectionCount",
  "logWordCount",
  "leadWordShare",
  "minWordShare",
  "maxWordShare",
  "titleWordShare",
  "topLevelShare",
  "groupCohesion",
  "subjectGroupSimilarity",
  "leadRidgeSquared",
  "leadRidgeByWordCount",
  "leadRidgeByLeadWordShare",
] as const;

export type HeadingFeatures = Record<(typeof FEATURE_NAMES)[number], number>;

export async function loadSectionModel(): Promise<LogisticModel> {
  const { default: json } = await import("../../../models/sections.json");
  return parseModel("sections.json", createLogisticSchema(FEATURE_NAMES), json);
}

export function computeSectionProbability(model: LogisticModel, features: HeadingFeatures): number {
  return predictProbability(model, toFeatureVector(FEATURE_NAMES, features));
}
