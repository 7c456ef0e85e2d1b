import { existsSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { parseMatcherModel } from "../../lib/matching/matcher-model";
import { FEATURE_GROUPS, POINTWISE_FEATURE_NAMES } from "../../lib/matching/scoring/pointwise-features";
import { RERANKER_FEATURE_NAMES } from "../../lib/matching/scoring/rank-candidates";
import { getDataDirectory } from "../datasets/data-directory";
import { computeMetrics } from "../datasets/match-metrics";
import { renderCalibrationPlot } from "./matcher/calibration";
import { loadTrainingCases, type TrainingCase } from "./matcher/cases";
import { DATASET_SOURCES } from "./matcher/datasets";
import { crossValidate, fitWeights, type GradedCase, gradeCases } from "./matcher/weights";

const CREDITS = [
  "Labels from Wikidata (CC0)",
  "Data from Who's On First (https://whosonfirst.org/docs/licenses/)",
  "Titles and links from DBpedia (CC BY-SA 3.0)",
  "Red links labelled by Liubonko and Sáez-Trumper (2020), doi:10.6084/m9.figshare.11550774",
];

const { jaccard, relatedness, edges, qualifier, homonyms, pool, name, words } = FEATURE_GROUPS;
const ABLATIONS = {
  "all graph features": { ...jaccard, ...relatedness, ...edges },
  "all graph features but jaccard": { ...relatedness, ...edges },
  "all graph features but relatedness": { ...jaccard, ...edges },
  jaccard,
  relatedness,
  qualifier,
  homonyms,
  pool,
  name,
  words,
};

/** Dataset name → `summarizeResults` of its results from the page pass. */
const mapDatasets = <Value>(results: GradedCase[], summarizeResults: (results: GradedCase[]) => Value) =>
  Object.fromEntries(
    DATASET_SOURCES.map(({ name }) => [
      name,
      summarizeResults(results.filter(({ dataset, isHover }) => dataset === name && !isHover)),
    ]),
  );

function printMetrics(heading: string, results: GradedCase[]) {
  console.log(heading);
  console.table(mapDatasets(results, (rows) => ({ cases: rows.length, ...computeMetrics(rows) })));
}

/** Held-out F1 with each feature group omitted and the weights refitted. The candidates and the rules stay. */
function runAblations(trainingCases: TrainingCase[], heldOutCases: TrainingCase[]) {
  return Object.fromEntries(
    Object.entries(ABLATIONS).map(([groupName, features]) => {
      const results = gradeCases(fitWeights(trainingCases, Object.keys(features)), heldOutCases);
      return [groupName, mapDatasets(results, (rows) => computeMetrics(rows).f1)];
    }),
  );
}

export default async function trainMatcher(args: string[]): Promise<void> {
  const { values } = parseArgs({ args, options: { cache: { type: "string" } } });
  if (!existsSync(getDataDirectory("data")))
    throw new Error("Training needs data/ and worlds/ in the data directory: set MISTOK_DATA_DIR");
  const cases: TrainingCase[] = [];
  for (const source of DATASET_SOURCES) cases.push(...(await loadTrainingCases(source, values.cache)));
  const trainingCases = cases.filter(({ split }) => split === "train");
  const heldOutCases = cases.filter(({ split }) => split === "held-out");

  const { pointwise, reranker } = fitWeights(trainingCases);
  const model = parseMatcherModel({
    credits: CREDITS,
    pointwise: { features: POINTWISE_FEATURE_NAMES, ...pointwise },
    reranker: { features: RERANKER_FEATURE_NAMES, ...reranker },
  });
  const text = `${JSON.stringify(model)}\n`;
  writeFileSync(new URL("../../models/matcher.json", import.meta.url), text);
  printMetrics("Held out", gradeCases(model, heldOutCases));
  const results = crossValidate(trainingCases);
  printMetrics("Cross-validated", results);
  const plot = renderCalibrationPlot(results);
  writeFileSync(new URL("../../docs/development/matching-calibration.svg", import.meta.url), plot);
  console.error("Wrote models/matcher.json and docs/development/matching-calibration.svg");
  console.log("Held-out F1 without each feature group");
  console.table(runAblations(trainingCases, heldOutCases));
}
