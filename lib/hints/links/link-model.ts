import * as v from "valibot";
import modelJson from "../../../models/links.json";
import { createLogisticSchema, createNetworkSchema, parseModel } from "../../ml/model-format";
import { BASE_FEATURE_NAMES, DETECTION_FEATURE_NAMES } from "./detection-features";
import { SENSE_FEATURE_NAMES } from "./rank-senses";
import type { LinkModel } from "./score-text";

const createModelSchema = (detectionFeatureNames: string[]) =>
  v.object({
    disambiguation: createLogisticSchema(SENSE_FEATURE_NAMES),
    detection: createNetworkSchema(detectionFeatureNames),
    thresholds: v.object({ unlinked: v.number(), linked: v.number(), linkedCoverage: v.number() }),
  });
const ModelFileSchema = v.object({
  uk: createModelSchema(DETECTION_FEATURE_NAMES),
  other: createModelSchema(BASE_FEATURE_NAMES),
});

/** Link density differs between wikis, so `uk` has its own model. `other` is trained on unlinked English text. */
export function getLinkModel(language: string): LinkModel {
  return parseModel("links.json", ModelFileSchema, modelJson)[language === "uk" ? "uk" : "other"];
}
