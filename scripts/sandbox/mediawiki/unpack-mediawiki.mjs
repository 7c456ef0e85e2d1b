// Unpacks Debian 13's MediaWiki 1.43 without installing it: the package depends on a web server.
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

const PACKAGES = ["mediawiki", "mediawiki-classes", "mediawiki-extension-codemirror"];
const KEYRING = "/usr/share/keyrings/debian-archive-keyring.gpg";
/** A mirror whose configured suite matches `pattern` also serves Debian 13's `suite`.
 * Matching the bare suite name is unreliable: third-party repositories use it too. */
const SUITES = [
  { pattern: /-updates$/, suite: "trixie" },
  { pattern: /-security$/, suite: "trixie-security" },
];
/** Symbolic links to paths that only an installed package has. */
const DANGLING_LINKS = ["LocalSettings.php", "config", "images", "extensions"];

export const MEDIAWIKI_DIRECTORY = resolve(
  process.env.MEDIAWIKI_DIR ||
    join(dirname(fileURLToPath(import.meta.url)), "../../../.cache/mediawiki-1.43"),
);

/** Returns the command's stdout. @param {string} cwd @param {string} command @param {string[]} args */
const runCommand = (cwd, command, ...args) =>
  execFileSync(command, args, { cwd, encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] });

/** Returns a `sources.list` for Debian 13 on the Debian mirrors that the system uses. */
function buildSourcesList() {
  // With --no-release-info, apt lists its sources even if it has not downloaded their indexes.
  const format = ["--no-release-info", "--format", "$(REPO_URI) $(RELEASE)"];
  const targets = runCommand(".", "apt-get", "indextargets", ...format);
  const entries = targets.split("\n").flatMap((target) => {
    const [uri, release = ""] = target.split(" ");
    const suite = SUITES.find(({ pattern }) => pattern.test(release))?.suite;
    return suite ? [`deb [signed-by=${KEYRING}] ${uri} ${suite} main\n`] : [];
  });
  if (entries.length === 0) throw new Error("apt's sources name no Debian mirror");
  return [...new Set(entries)].join("");
}

/** Downloads `PACKAGES` with private apt state, so the system's is unchanged. @param {string} directory */
function downloadPackages(directory) {
  writeFileSync(join(directory, "sources.list"), buildSourcesList());
  for (const name of ["lists/partial", "cache", "empty"])
    mkdirSync(join(directory, name), { recursive: true });
  const options = Object.entries({
    "Dir::Etc::SourceList": join(directory, "sources.list"),
    "Dir::Etc::SourceParts": join(directory, "empty"),
    "Dir::State::Lists": join(directory, "lists"),
    "Dir::Cache": join(directory, "cache"),
    "Acquire::Languages": "none",
    // The default user, _apt, cannot write to `directory`.
    "APT::Sandbox::User": "root",
  }).flatMap(([name, value]) => ["-o", `${name}=${value}`]);
  runCommand(directory, "apt-get", ...options, "-qq", "update");
  runCommand(directory, "apt-get", ...options, "-qq", "download", ...PACKAGES);
  return readdirSync(directory).filter((name) => name.endsWith(".deb"));
}

/** Creates `outputDirectory` with one rename, so an interrupted run leaves no partial tree. @param {string} outputDirectory */
export function unpackMediaWiki(outputDirectory) {
  mkdirSync(dirname(outputDirectory), { recursive: true });
  const workDirectory = mkdtempSync(`${outputDirectory}-`);
  try {
    for (const archive of downloadPackages(workDirectory))
      runCommand(workDirectory, "dpkg", "-x", archive, ".");
    const root = join(workDirectory, "usr/share/mediawiki");
    for (const name of DANGLING_LINKS) rmSync(join(root, name), { force: true });
    renameSync(join(root, "extensions-core"), join(root, "extensions"));
    renameSync(
      join(workDirectory, "var/lib/mediawiki/extensions/CodeMirror"),
      join(root, "extensions/CodeMirror"),
    );
    renameSync(root, outputDirectory);
  } finally {
    rmSync(workDirectory, { recursive: true, force: true });
  }
}
