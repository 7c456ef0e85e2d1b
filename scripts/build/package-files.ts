import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { unzipSync } from "fflate";
import manifest from "../../package.json" with { type: "json" };

export function getZipPath(distDirectory: string, browser: string, version = manifest.version): string {
  return join(distDirectory, `mistok-${version}-${browser}.zip`);
}

/** Replaces the contents of `outputDirectory` with those of the archive, and returns `outputDirectory`. */
export function extractZip(zipPath: string, outputDirectory: string): string {
  const files = unzipSync(readFileSync(zipPath));
  rmSync(outputDirectory, { recursive: true, force: true });
  for (const [name, bytes] of Object.entries(files)) {
    const path = join(outputDirectory, name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, bytes);
  }
  return outputDirectory;
}

/** Returns the text of each of the gadget's pages by its file name. */
export function readGadgetPages(distDirectory: string): Record<string, string> {
  const directory = join(distDirectory, "gadget");
  return Object.fromEntries(
    readdirSync(directory).map((name) => [name, readFileSync(join(directory, name), "utf8")]),
  );
}
