import { parseArgs } from "node:util";
import { runCommand } from "./command";
import { DATASET_KINDS, generateDataset } from "./datasets/generated/generate-dataset";
import { loadNameSource, SPLITS } from "./datasets/generated/load-name-source";
import { writeDataset } from "./datasets/generated/write-dataset";

const USAGE = `Usage: npx tsx scripts/generate-dataset.ts ${DATASET_KINDS.join("|")} OUTPUT_DIRECTORY [--seed N] [--cases N] [--names DATA_DIRECTORY [--split ${SPLITS.join("|")}]]`;

await runCommand(async (args) => {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      seed: { type: "string" },
      cases: { type: "string" },
      names: { type: "string" },
      split: { type: "string" },
    },
  });
  const [kindName, outputDirectory, ...extraArguments] = positionals;
  const kind = DATASET_KINDS.find((candidate) => candidate === kindName);
  const split = SPLITS.find((candidate) => candidate === (values.split ?? "train"));
  if (!kind || !outputDirectory || extraArguments.length > 0 || !split || (values.split && !values.names))
    throw new Error(USAGE);
  const generatedDataset = generateDataset(kind, {
    names: values.names ? loadNameSource(values.names, split) : undefined,
    seed: values.seed ? Number(values.seed) : undefined,
    caseCount: values.cases ? Number(values.cases) : undefined,
  });
  writeDataset(generatedDataset, outputDirectory);
  console.error(
    `Wrote ${generatedDataset.cases.length} cases and ${generatedDataset.dataset.items.length} items to ${outputDirectory}`,
  );
});
