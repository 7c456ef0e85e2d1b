import { defineConfig } from "@playwright/test";

// Workers inherit `MISTOK_RUN`, so concurrent runs write to separate output directories.
process.env.MISTOK_RUN ??= String(process.pid);

export default defineConfig({
  testDir: "tests/browser",
  testMatch: "*.spec.ts",
  globalSetup: "./tests/browser/fixtures/build.ts",
  outputDir: `test-results/${process.env.MISTOK_RUN}`,
  // Each worker has one browser, one sandbox server and, on demand, one MediaWiki.
  workers: 2,
  // MediaWiki's own editors can stall on a loaded machine. The report lists a retried test as flaky.
  retries: process.env.CI ? 2 : 0,
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  timeout: 90_000,
  expect: { timeout: 15_000 },
  use: { viewport: { width: 1280, height: 800 } },
});
