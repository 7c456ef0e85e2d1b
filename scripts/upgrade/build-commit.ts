import { execFileSync } from "node:child_process";
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";

/** The output of `npm run package`. */
export interface Release {
  version: string;
  distDirectory: string;
}

function resolveCommit(revision: string): string {
  try {
    const args = ["rev-parse", "--verify", "--quiet", "--end-of-options", `${revision}^{commit}`];
    return execFileSync("git", args, { encoding: "utf8", stdio: "pipe" }).trim();
  } catch {
    throw new Error(`Git has no commit "${revision}". A shallow clone needs \`git fetch --unshallow\`.`);
  }
}

/** Builds the packages of `revision` with its own lock file. The result is cached by commit hash. */
export function buildCommit(revision: string): Release {
  const commitHash = resolveCommit(revision);
  const distDirectory = resolve(".cache/upgrade", commitHash);
  const manifestPath = join(distDirectory, "package.json");
  if (!existsSync(manifestPath)) {
    console.log(`Building ${revision}…`);
    const sourceDirectory = mkdtempSync(join(tmpdir(), "mistok-release-"));
    const env = { ...process.env, MISTOK_BUILD_DIR: "", MISTOK_DIST_DIR: distDirectory };
    const options = { cwd: sourceDirectory, env, stdio: "pipe" } as const;
    try {
      execFileSync("git", ["archive", "--output", join(sourceDirectory, "source.tar"), commitHash]);
      execFileSync("tar", ["-xf", "source.tar"], options);
      execFileSync("npm", ["ci", "--prefer-offline", "--no-audit", "--no-fund"], options);
      execFileSync("npm", ["run", "package"], options);
      // Copied last, so that an interrupted build is not a cache hit.
      cpSync(join(sourceDirectory, "package.json"), manifestPath);
    } finally {
      rmSync(sourceDirectory, { recursive: true, force: true });
    }
  }
  return { version: JSON.parse(readFileSync(manifestPath, "utf8")).version, distDirectory };
}
