import { expect, test } from "vitest";
import { createRequiredFileFinder } from "../../../scripts/bench/required-files";

const FILES = ["core", "summary", "translations", "model"];

/** Simulates a hover that prefetches all `FILES`. Without `verdictFile`, it settles on a weaker verdict. */
const simulateHover = (verdictFile) => async (withheldUrls) => {
  const hasStarted = !withheldUrls.has("core");
  const verdict = withheldUrls.has(verdictFile) ? "several" : "sure";
  return {
    loadedUrls: FILES.filter((url) => !withheldUrls.has(url)),
    verdict: hasStarted && !withheldUrls.has("model") ? verdict : undefined,
    hasStarted,
  };
};

test("a prefetched file counts only for the links whose verdict depends on it", async () => {
  const { findRequiredFiles, coreUrls } = createRequiredFileFinder();
  expect(await findRequiredFiles(simulateHover())).toEqual(["core", "model"]);
  expect(await findRequiredFiles(simulateHover("translations"))).toEqual(["core", "translations", "model"]);
  expect(await findRequiredFiles(simulateHover())).toEqual(["core", "model"]);
  expect([...coreUrls]).toEqual(["core"]);
});

test("a hover without a verdict invalidates the measurement", async () => {
  const runTrial = async () => ({ loadedUrls: [], hasStarted: true });
  await expect(createRequiredFileFinder().findRequiredFiles(runTrial)).rejects.toThrow("no verdict");
});
