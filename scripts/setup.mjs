// Installs what `npm run demo` or `npm test` lacks. Plain JavaScript, since it runs before `npm ci`.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { MEDIAWIKI_DIRECTORY, unpackMediaWiki } from "./sandbox/mediawiki/unpack-mediawiki.mjs";

const MINIMUM_NODE_VERSION = "20.19";

/** @param {string} command @param {string[]} args */
const isCommandSuccessful = (command, ...args) => spawnSync(command, args, { stdio: "ignore" }).status === 0;

/** @param {string} name */
const createPhpExtensionCheck = (name) => () => isCommandSuccessful("php", "--ri", name);

/** Maps a Debian package name to a check that its functionality is installed. */
const DEMO_REQUIREMENTS = {
  openssl: () => isCommandSuccessful("openssl", "version"),
  chromium: () =>
    Boolean(process.env.CHROMIUM) ||
    existsSync("/Applications/Chromium.app") ||
    ["chromium", "chromium-browser"].some((command) => isCommandSuccessful(command, "--version")),
};

const TEST_REQUIREMENTS = {
  ...DEMO_REQUIREMENTS,
  "firefox-esr": () =>
    ["firefox-esr", "firefox"].some((command) => isCommandSuccessful(command, "--version")),
  "php-cli": () => isCommandSuccessful("php", "--version"),
  "php-sqlite3": createPhpExtensionCheck("pdo_sqlite"),
  "php-apcu": createPhpExtensionCheck("apcu"),
  "php-intl": createPhpExtensionCheck("intl"),
  "php-mbstring": createPhpExtensionCheck("mbstring"),
  "php-xml": createPhpExtensionCheck("dom"),
  "php-luasandbox": createPhpExtensionCheck("luasandbox"),
};

/** @param {string} reason @returns {never} */
function exitWithError(reason) {
  console.error(reason);
  process.exit(1);
}

/** Starts `command`, and resolves to whether it exits with status 0. @param {string[]} command */
async function runProgram([program = "", ...args]) {
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  const [exitCode] = await once(spawn(program, args, { stdio: "inherit", env }), "exit");
  return exitCode === 0;
}

/** Updates apt's indexes, and returns the command that installs `packages`. @param {string[]} packages */
async function prepareAptInstall(packages) {
  const names = packages.join(", ");
  const isRoot = process.getuid?.() === 0;
  const canSudo = () =>
    process.stdin.isTTY
      ? isCommandSuccessful("sudo", "--version")
      : isCommandSuccessful("sudo", "-n", "true");
  if (!isCommandSuccessful("apt-get", "--version") || !(isRoot || canSudo())) {
    exitWithError(
      `Missing: ${names} (Debian's package names). Install what is missing, then run this again.`,
    );
  }
  const apt = isRoot ? ["apt-get"] : ["sudo", "apt-get"];
  console.log(`Installing with ${apt.join(" ")}: ${names}`);
  // Ignore the exit status: one broken source fails the update, although the packages may be available.
  await runProgram([...apt, "update", "-qq"]);
  return [...apt, "install", "-y", "-qq", "--no-install-recommends", ...packages];
}

/** Returns an error message if MediaWiki is missing and cannot be unpacked. */
function ensureMediaWiki() {
  if (existsSync(join(MEDIAWIKI_DIRECTORY, "index.php"))) return undefined;
  if (process.env.MEDIAWIKI_DIR) return `MEDIAWIKI_DIR=${MEDIAWIKI_DIRECTORY} contains no index.php.`;
  console.log(`Unpacking Debian 13's MediaWiki into ${MEDIAWIKI_DIRECTORY}`);
  try {
    unpackMediaWiki(MEDIAWIKI_DIRECTORY);
    return undefined;
  } catch (error) {
    return (
      `Could not unpack MediaWiki: ${error instanceof Error ? error.message : error}\n` +
      "Set MEDIAWIKI_DIR to a copy of MediaWiki 1.43 with the CodeMirror extension, then run this again."
    );
  }
}

/** Resolves to an error message if a package is missing and `npm ci` fails. */
async function ensureNpmPackages() {
  const npm = process.env.npm_execpath ? [process.execPath, process.env.npm_execpath] : ["npm"];
  if (isCommandSuccessful(...npm, "ls", "--depth=0", "--include=dev")) return undefined;
  console.log("Installing the npm packages");
  const flags = ["--include=dev", "--no-audit", "--no-fund", "--loglevel=error"];
  return (await runProgram([...npm, "ci", ...flags])) ? undefined : "npm ci failed.";
}

const requirements = { demo: DEMO_REQUIREMENTS, test: TEST_REQUIREMENTS }[process.argv[2] ?? ""];
if (!requirements) exitWithError("Usage: node scripts/setup.mjs demo|test");
if (process.versions.node.localeCompare(MINIMUM_NODE_VERSION, "en", { numeric: true }) < 0) {
  exitWithError(`Mistok needs Node.js ${MINIMUM_NODE_VERSION} or later; this is ${process.versions.node}.`);
}

const missingPackages = Object.entries(requirements).flatMap(([name, isPresent]) =>
  isPresent() ? [] : [name],
);
const aptCommand = missingPackages.length > 0 ? await prepareAptInstall(missingPackages) : undefined;
const aptError = `Could not install: ${missingPackages.join(", ")}. Install what is missing, then run this again.`;

// The three steps run concurrently. `ensureMediaWiki` is synchronous, so it starts last.
const errors = await Promise.all([
  aptCommand && runProgram(aptCommand).then((isInstalled) => (isInstalled ? undefined : aptError)),
  ensureNpmPackages(),
  requirements === TEST_REQUIREMENTS ? ensureMediaWiki() : undefined,
]);
if (errors.some(Boolean)) exitWithError(errors.filter(Boolean).join("\n"));
