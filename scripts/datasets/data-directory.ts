import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";

const DEFAULT_DATA_DIRECTORY = fileURLToPath(new URL("../../../shared", import.meta.url));

/** Returns the absolute path of `segments` in the directory of training and evaluation data. */
export function getDataDirectory(...segments: string[]): string {
  return resolve(process.env.MISTOK_DATA_DIR || DEFAULT_DATA_DIRECTORY, ...segments);
}

/** The data directory is not part of the repository, so tests that read it are skipped when this is false. */
export function hasDataDirectory(): boolean {
  return existsSync(getDataDirectory("worlds"));
}

export function getDatasetDirectory(datasetName: string): string {
  return getDataDirectory("worlds", datasetName);
}
