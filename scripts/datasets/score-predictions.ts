import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { getDataDirectory, getDatasetDirectory } from "./data-directory";

/**
 * Runs the data directory's scorer on `predictionRows` and returns its metrics. If `cases` is given, only
 * those cases are scored, so that a test can run on a sample.
 */
export function scorePredictions(
  task: "match" | "sections" | "links",
  datasetName: string,
  predictionRows: string[][],
  cases?: string[][],
) {
  const temporaryDirectory = mkdtempSync(join(tmpdir(), "mistok-score-"));
  const getCaseKey = (row: string[]) => row.slice(0, task === "match" ? 2 : 1).join("\t");
  const caseKeys = cases && new Set(cases.map(getCaseKey));
  try {
    for (const fileName of [`${task}-cases.tsv`, `${task}-answers.tsv`]) {
      const lines = readFileSync(join(getDatasetDirectory(datasetName), fileName), "utf8").split("\n");
      const selectedLines = lines.filter((line) => caseKeys?.has(getCaseKey(line.split("\t"))) ?? true);
      writeFileSync(join(temporaryDirectory, fileName), selectedLines.join("\n"));
    }
    const predictionsPath = join(temporaryDirectory, "predictions.tsv");
    writeFileSync(predictionsPath, predictionRows.map((row) => row.join("\t")).join("\n"));
    const scorerArgs = [getDataDirectory("tools/score.mjs"), task, temporaryDirectory, predictionsPath];
    return JSON.parse(execFileSync(process.execPath, scorerArgs, { encoding: "utf8" }));
  } finally {
    rmSync(temporaryDirectory, { recursive: true });
  }
}
