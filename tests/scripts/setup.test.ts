import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";

/** Runs setup.mjs with a PATH that contains only `programs`, a map of names to shell script bodies. */
function runSetup(target, programs) {
  const binDirectory = mkdtempSync(join(tmpdir(), "mistok-bin-"));
  onTestFinished(() => rmSync(binDirectory, { recursive: true }));
  for (const [name, body] of Object.entries(programs)) {
    writeFileSync(join(binDirectory, name), `#!/bin/sh\n${body}\n`, { mode: 0o755 });
  }
  const env = { PATH: binDirectory, MEDIAWIKI_DIR: binDirectory };
  return spawnSync(process.execPath, ["scripts/setup.mjs", target], { env, encoding: "utf8" });
}

const BASE_PROGRAMS = { npm: "", openssl: "" };
const BROWSERS = { chromium: "", "firefox-esr": "" };
const DEBIAN = {
  ...BASE_PROGRAMS,
  "apt-get": 'echo "apt-get $*"',
  sudo: 'case $1 in -*) ;; *) "$@" ;; esac',
};

it("announces and installs only the packages that the demo is missing", () => {
  const { stdout, status } = runSetup("demo", DEBIAN);
  expect(stdout).toMatch(/^Installing with .*apt-get: chromium\n.*apt-get install .*recommends chromium\n$/s);
  expect(status).toBe(0);
});

it("lists the missing packages if apt-get is unavailable", () => {
  const { stderr, status } = runSetup("test", { ...BASE_PROGRAMS, ...BROWSERS, php: '[ "$2" != intl ]' });
  expect(stderr).toMatch(/^Missing: php-intl .*\n$/);
  expect(status).toBe(1);
});

it("installs the npm packages only when npm ls fails", () => {
  expect(runSetup("demo", { ...DEBIAN, chromium: "" }).stdout).toBe("");
  const npm = '[ "$1" = ci ] && echo "ran npm ci"';
  expect(runSetup("demo", { ...DEBIAN, chromium: "", npm }).stdout).toContain("ran npm ci");
});

it("rejects a MEDIAWIKI_DIR that holds no MediaWiki", () => {
  const { stdout, stderr, status } = runSetup("test", { ...DEBIAN, ...BROWSERS, php: "" });
  expect(stderr).toMatch(/^MEDIAWIKI_DIR=.* contains no index\.php\.\n$/);
  expect(stdout).toBe("");
  expect(status).toBe(1);
});
