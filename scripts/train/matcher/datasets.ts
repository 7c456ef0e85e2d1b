import { join } from "node:path";
import { getDataDirectory, getDatasetDirectory } from "../../datasets/data-directory";
import { DATASET_KINDS, generateDataset } from "../../datasets/generated/generate-dataset";
import { getSplit, loadNameSource, type Split } from "../../datasets/generated/load-name-source";
import {
  createDatasetContext,
  createEvaluationContext,
  type EvaluationContext,
} from "../../datasets/harness";
import { readTable } from "../names/name-pairs";

/** Dataset name → `hoverStride`. A hover indexes the page's whole pool, so large pools are sampled sparsely. */
const HOVER_STRIDES = { "uk-homonyms": 4, "uk-names": 16, "uk-paper": 6, "ru-graph": 8 };
const GENERATED_HOVER_STRIDE = 4;
const GENERATED_CASE_COUNTS: Record<Split, number> = { train: 300, "held-out": 200 };
const SANDBOX_OPTIONS = { countBytes: false };

export interface LabelledDataset {
  context: EvaluationContext;
  /** Rows of page, red title, answer and stratum. */
  answers: string[][];
  /** Every `hoverStride`-th training case is also retrieved by a hover on a cold page. */
  hoverStride: number;
  getPageSplit(page: string): Split;
}

export interface DatasetSource {
  name: string;
  /** Unique among the sources: a generated dataset has one source per split. */
  key: string;
  loadDataset(): LabelledDataset;
}

const readAnswers = (name: string) => readTable(join(getDatasetDirectory(name), "match-answers.tsv"));

const FILE_SOURCES = Object.entries(HOVER_STRIDES).map(
  ([name, hoverStride]): DatasetSource => ({
    name,
    key: name,
    loadDataset: () => ({
      context: createEvaluationContext(getDatasetDirectory(name), SANDBOX_OPTIONS),
      answers: readAnswers(name),
      hoverStride,
      getPageSplit: getSplit,
    }),
  }),
);

const GENERATED_SOURCES = DATASET_KINDS.flatMap((kind) =>
  (["train", "held-out"] as const).map(
    (split): DatasetSource => ({
      name: kind,
      key: `${kind}-${split}`,
      loadDataset() {
        const excludedNames = FILE_SOURCES.flatMap(({ name }) =>
          readAnswers(name).map(([, title = ""]) => title),
        );
        const { dataset, cases } = generateDataset(kind, {
          names: loadNameSource(getDataDirectory("data"), split, excludedNames),
          caseCount: GENERATED_CASE_COUNTS[split],
        });
        return {
          context: createDatasetContext(dataset, SANDBOX_OPTIONS),
          answers: cases.map(({ page, redTitle, answer, stratum }) => [page, redTitle, answer, stratum]),
          hoverStride: GENERATED_HOVER_STRIDE,
          getPageSplit: () => split,
        };
      },
    }),
  ),
);

/** `uk-near-misses` is absent on purpose: it is for evaluation only. */
export const DATASET_SOURCES = [...FILE_SOURCES, ...GENERATED_SOURCES];
