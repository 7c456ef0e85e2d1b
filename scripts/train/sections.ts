import { writeFileSync } from "node:fs";
import { computeMean } from "../../lib/base/collections";
import { MAX_HINTS } from "../../lib/hints/sections/filter-hints";
import { loadHeadingGlossary } from "../../lib/hints/sections/heading-glossary";
import { computeSectionProbability, FEATURE_NAMES } from "../../lib/hints/sections/section-model";
import type { LogisticModel } from "../../lib/ml/logistic";
import { fitLogistic, splitIntoFolds } from "../../lib/ml/logistic";
import { toFeatureVector } from "../../lib/ml/model-format";
import { getWikiConfig } from "../../lib/wikis/wiki-config";
import { getDatasetDirectory } from "../datasets/data-directory";
import { loadDataset } from "../datasets/dataset-files";
import { buildTrainingExamples, type SectionTrainingExample, selectTrainingPages } from "./sections/examples";

const MODEL_FILE = new URL("../../models/sections.json", import.meta.url);

/** A truncated page cannot serve as a similar article, so each round truncates only `pagesPerRound` pages. */
const DATASETS = [
  { name: "en-2008", rounds: 5, pagesPerRound: 108 },
  { name: "en-school", rounds: 3, pagesPerRound: 300 },
];

function fitModel(cases: SectionTrainingExample[]): LogisticModel {
  const examples = cases.flatMap(({ expectedKeys, candidates }) =>
    candidates.map(({ key, features }) => ({
      features: toFeatureVector(FEATURE_NAMES, features),
      label: expectedKeys.includes(key),
      // Downweight pages with many sections, which would otherwise dominate the short pages that need hints
      // most.
      weight: 2 / Math.sqrt(expectedKeys.length),
    })),
  );
  return fitLogistic(examples);
}

function evaluateExample(model: LogisticModel, { topLevelKeys, candidates }: SectionTrainingExample) {
  const hits = candidates
    .map(({ key, features }) => ({
      isCorrect: topLevelKeys.includes(key),
      score: computeSectionProbability(model, features),
    }))
    .sort((a, b) => b.score - a.score)
    .slice(0, MAX_HINTS)
    .map(({ isCorrect }) => isCorrect);
  return {
    precisionAt1: Number(hits[0] ?? false),
    recall: hits.filter(Boolean).length / topLevelKeys.length,
  };
}

/** Trains on pages truncated to their leads. Reads neither the evaluation cases nor their answers. */
export default async function trainSections(): Promise<void> {
  const cases: (SectionTrainingExample & { dataset: string })[] = [];
  for (const { name, rounds, pagesPerRound } of DATASETS) {
    const dataset = loadDataset(getDatasetDirectory(name));
    const glossary = await loadHeadingGlossary(getWikiConfig(dataset.home));
    const eligiblePages = selectTrainingPages(dataset, glossary);
    for (let round = 0; round < rounds; round++) {
      const examples = await buildTrainingExamples(
        dataset,
        eligiblePages.slice(round * pagesPerRound, (round + 1) * pagesPerRound),
        glossary,
      );
      cases.push(...examples.map((example) => ({ ...example, dataset: name })));
    }
  }
  const heldOutResults = splitIntoFolds(cases, ({ title }) => title).flatMap(({ train, test }) => {
    const model = fitModel(train);
    return test.map((example) => ({ dataset: example.dataset, ...evaluateExample(model, example) }));
  });
  for (const { name } of DATASETS) {
    const datasetResults = heldOutResults.filter(({ dataset }) => dataset === name);
    const formatMean = (key: "precisionAt1" | "recall") =>
      computeMean(datasetResults.map((example) => example[key])).toFixed(3);
    console.error(
      `sections, ${datasetResults.length} pages of ${name}, cross-validated: P@1 ${formatMean("precisionAt1")}, R@10 ${formatMean("recall")}`,
    );
  }
  writeFileSync(MODEL_FILE, `${JSON.stringify({ features: FEATURE_NAMES, ...fitModel(cases) }, null, 2)}\n`);
}
