import * as v from "valibot";
import type { LogisticModel } from "../ml/logistic";
import { createLogisticSchema, parseModel } from "../ml/model-format";
import { POINTWISE_FEATURE_NAMES } from "./scoring/pointwise-features";
import { RERANKER_FEATURE_NAMES } from "./scoring/rank-candidates";

export interface MatcherWeights {
  /** Scores one candidate independently of the others. */
  pointwise: LogisticModel;
  /** Converts that score to a probability, given the link's other candidates and the page's other links. */
  reranker: LogisticModel;
}

export type MatcherModel = ReturnType<typeof parseMatcherModel>;

/** Throws if `json` is malformed or if its feature names differ from those that the code computes. */
export function parseMatcherModel(json: unknown) {
  const ModelSchema = v.object({
    credits: v.array(v.string()),
    pointwise: createLogisticSchema(POINTWISE_FEATURE_NAMES),
    reranker: createLogisticSchema(RERANKER_FEATURE_NAMES),
  });
  return parseModel("matcher.json", ModelSchema, json);
}
