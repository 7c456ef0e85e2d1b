import { type Dataset, defineDataset } from "../../sandbox/dataset/dataset";
import { buildItems } from "./build-items";
import { buildArticles, buildRedirects } from "./build-pages";
import { BUILT_IN_NAMES } from "./built-in-names";
import { createEponymousItems } from "./eponymous-items";
import { collectEntities } from "./graph/entity";
import { CLASSES, HUBS } from "./graph/fixed-entities";
import type { NameSource } from "./graph/names";
import { createSampler } from "./graph/sampler";
import { generateFilms } from "./kinds/films";
import { generateFootballers } from "./kinds/footballers";
import { generateSpecies } from "./kinds/species";
import { generateVillages } from "./kinds/villages";
import { addLinkingPages } from "./linking-pages";
import { sampleCoverage } from "./sample-coverage";
import { type MatchCase, selectCases } from "./select-cases";

const GENERATORS = {
  footballers: generateFootballers,
  films: generateFilms,
  species: generateSpecies,
  villages: generateVillages,
};
const MAXIMUM_CASE_COUNT = 2000;
const MAXIMUM_SEED = 2 ** 31 - 1;

export type DatasetKind = keyof typeof GENERATORS;
export const DATASET_KINDS = Object.keys(GENERATORS) as DatasetKind[];

export interface GeneratorOptions {
  names?: NameSource;
  seed?: number;
  caseCount?: number;
}

export interface GeneratedDataset {
  dataset: Dataset;
  cases: MatchCase[];
}

function assertIntegerInRange(parameterName: string, value: number, minimum: number, maximum: number): void {
  if (!Number.isInteger(value) || value < minimum || value > maximum)
    throw new RangeError(
      `${parameterName} must be an integer from ${minimum} to ${maximum}, received ${value}`,
    );
}

/**
 * Generates a dataset and `caseCount` match cases; the same arguments give the same result.
 * The cases are selected last, so that no id, term or link depends on whether an item is an answer.
 */
export function generateDataset(
  kind: DatasetKind,
  { names = BUILT_IN_NAMES, seed = 1, caseCount = 300 }: GeneratorOptions = {},
): GeneratedDataset {
  assertIntegerInRange("seed", seed, 0, MAXIMUM_SEED);
  assertIntegerInRange("caseCount", caseCount, 1, MAXIMUM_CASE_COUNT);
  const sampler = createSampler(seed);
  const groups = GENERATORS[kind]({ names, sampler, caseCount });
  const linkingPages = addLinkingPages(groups, sampler);
  const graphEntities = collectEntities([...groups.map(({ parent }) => parent), ...linkingPages]);
  const subjects = [...new Set(graphEntities.flatMap(({ optionalLinks }) => optionalLinks))];
  const entities = [
    ...new Set([
      ...graphEntities,
      ...createEponymousItems(subjects, sampler),
      ...collectEntities([...Object.values(CLASSES), ...HUBS]),
    ]),
  ];

  const coverage = sampleCoverage(entities, subjects, sampler);
  const articles = { uk: buildArticles(coverage, "uk", sampler), en: buildArticles(coverage, "en", sampler) };
  const pages = [...articles.uk.values(), ...articles.en.values()].map(({ page }) => page);
  const items = buildItems(coverage, sampler);
  const cases = selectCases(articles, coverage, caseCount);
  if (cases.length < caseCount)
    throw new RangeError(
      `caseCount is ${caseCount}, but the names yield only ${cases.length} cases of kind "${kind}"`,
    );
  return {
    dataset: defineDataset({ home: "uk", pages: [...pages, ...buildRedirects(coverage)], items }),
    cases,
  };
}
