import { readdirSync, readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

const GLOBAL_STATE_PATTERN = /\bvi\.|vitest-environment|globalThis|process\.env|setInterfaceLanguage/;

/** These files take minutes on the evaluation data, so only `npm run test:extended` runs them. */
const QUALITY_FILE_PATTERN = /^tests\/quality\/[^/]+$/;

const testFiles = readdirSync("tests", { recursive: true, encoding: "utf8" })
  .filter((path) => /\.test\.tsx?$/.test(path))
  .map((path) => `tests/${path.replaceAll("\\", "/")}`);
const qualityFiles = testFiles.filter((path) => QUALITY_FILE_PATTERN.test(path));
const unitFiles = testFiles.filter((path) => !qualityFiles.includes(path));
const isolatedFiles = unitFiles.filter((path) => GLOBAL_STATE_PATTERN.test(readFileSync(path, "utf8")));
const sharedFiles = unitFiles.filter((path) => !isolatedFiles.includes(path));

export default defineConfig({
  test: {
    // Files that change no global state share a process, which loads the modules and models only once.
    projects: [
      { extends: true, test: { name: "shared", include: sharedFiles, isolate: false } },
      { extends: true, test: { name: "isolated", include: isolatedFiles } },
      { extends: true, test: { name: "quality", include: qualityFiles } },
    ],
    testTimeout: 30_000,
    // The default is one fewer than the core count, which is a serial run on two cores.
    maxWorkers: availableParallelism(),
  },
});
