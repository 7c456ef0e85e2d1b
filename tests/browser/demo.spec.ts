import { spawnSync } from "node:child_process";
import { expect, test } from "@playwright/test";

function runDemo(...args) {
  // Playwright forces colours, and Node warns of that where `NO_COLOR` is set.
  const env = { ...process.env, FORCE_COLOR: undefined, MISTOK_BUILD_DIR: test.info().outputPath("build") };
  return spawnSync("npx", ["tsx", "scripts/demo.ts", ...args], { env, encoding: "utf8" });
}

test("the demo opens on a red link that gets a sure match", () => {
  const { stdout, status } = runDemo("--check");
  expect(stdout).toMatch(/→ sure\n.*Вікідані/s);
  expect(status).toBe(0);
});

test("an invalid --page prints a one-line error", () => {
  const { stderr, status } = runDemo("--check", "--page", "Такої немає");
  expect([stderr, status]).toEqual(['This dataset has no page "Такої немає".\n', 1]);
});
