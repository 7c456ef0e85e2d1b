import { cp, mkdir, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { join, relative, sep } from "node:path";
import { zipSync } from "fflate";
import { DIST_DIR } from "./build/directories";
import { getZipPath } from "./build/package-files";
import { buildTarget } from "./build/targets";
import { runCommand } from "./command";

async function zipDirectory(directory: string): Promise<Uint8Array> {
  const files: Record<string, Uint8Array> = {};
  const entries = await readdir(directory, { recursive: true, withFileTypes: true });
  for (const path of entries
    .flatMap((entry) => (entry.isFile() ? join(entry.parentPath, entry.name) : []))
    .sort()) {
    files[relative(directory, path).replaceAll(sep, "/")] = await readFile(path);
  }
  // A fixed `mtime` makes the archive reproducible.
  return zipSync(files, { level: 9, mtime: new Date(2000, 0) });
}

await runCommand(async (args) => {
  if (args.length > 0) throw new Error("npm run package takes no arguments");
  await mkdir(DIST_DIR, { recursive: true });
  for (const browser of ["chrome", "firefox"]) {
    const zipPath = getZipPath(DIST_DIR, browser);
    await writeFile(zipPath, await zipDirectory(await buildTarget(browser)));
    console.log(zipPath);
  }
  const gadgetDirectory = join(DIST_DIR, "gadget");
  await rm(gadgetDirectory, { recursive: true, force: true });
  await cp(await buildTarget("gadget"), gadgetDirectory, { recursive: true });
  console.log(gadgetDirectory);
});
