import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { DIST_DIR } from "../../../scripts/build/directories";
import { extractZip, getZipPath, readGadgetPages } from "../../../scripts/build/package-files";
import { test as base } from "../fixtures";
import { IS_PREBUILT } from "../fixtures/build";

/** `packages` is what `npm run package` makes: each extension unzipped, and the gadget's pages by name. */
export const test = base.extend({
  packages: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's dependencies from this pattern
    async ({}, use) => {
      const distDirectory = mkdtempSync(join(tmpdir(), "mistok-packages-"));
      const env = {
        ...process.env,
        MISTOK_BUILD_DIR: join(distDirectory, "build"),
        MISTOK_DIST_DIR: distDirectory,
      };
      if (IS_PREBUILT) cpSync(DIST_DIR, distDirectory, { recursive: true });
      else execFileSync("npm", ["run", "-s", "package"], { env, stdio: "pipe" });
      const extractPackage = (browser) =>
        extractZip(getZipPath(distDirectory, browser), join(distDirectory, browser));
      await use({
        chrome: extractPackage("chrome"),
        firefox: extractPackage("firefox"),
        gadget: readGadgetPages(distDirectory),
      });
      rmSync(distDirectory, { recursive: true, force: true });
    },
    { scope: "worker", timeout: 120_000 },
  ],
});

/** Returns the line of the install guide that starts with `linePrefix`. */
export function readInstallGuideLine(linePrefix: string): string {
  return readFileSync("docs/guide/install.md", "utf8")
    .split("\n")
    .find((line) => line.startsWith(linePrefix));
}

export async function publishGadget(wiki, pages: Record<string, string>, prefix: string) {
  for (const [name, text] of Object.entries(pages)) await wiki.save(prefix + name, text);
}

export async function installForUser(wiki, pages: Record<string, string>, user: string) {
  await publishGadget(wiki, pages, "Користувач:Admin/");
  await wiki.save(
    `Користувач:${user}/common.js`,
    readInstallGuideLine("mw.loader.load").replace("NAME", "Admin"),
    user,
  );
}
