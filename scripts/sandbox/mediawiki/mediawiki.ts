import { execFile, spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  writeFileSync,
} from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import type { Dataset } from "../dataset/dataset";
import { buildSeedData } from "./seed";
import { MEDIAWIKI_DIRECTORY } from "./unpack-mediawiki.mjs";

const MODULE_DIRECTORY = import.meta.dirname;
const DATABASE = "ukwiki.sqlite";
const SITE_SCRIPT = /^MediaWiki:/i;
const execFileAsync = promisify(execFile);

export type MediaWiki = Awaited<ReturnType<typeof startMediaWiki>>;

/**
 * Returns the cache directory for messages, modules and snapshots, keyed by MediaWiki's version and this
 * directory's files.
 */
function getCacheDirectory(): string {
  const hash = createHash("sha256").update(readFileSync(join(MEDIAWIKI_DIRECTORY, "includes/Defines.php")));
  for (const name of readdirSync(MODULE_DIRECTORY)) {
    hash.update(readFileSync(join(MODULE_DIRECTORY, name)));
  }
  const directory = join(MODULE_DIRECTORY, "../../../.cache/mediawiki", hash.digest("hex").slice(0, 12));
  mkdirSync(directory, { recursive: true });
  return directory;
}

/** Returns the path of the cached database for `key`. On a cache miss, `createDatabase` returns a file to copy. */
async function getOrCreateSnapshot(key: string, createDatabase: () => Promise<string>): Promise<string> {
  const path = join(getCacheDirectory(), `${createHash("sha256").update(key).digest("hex")}.sqlite`);
  if (!existsSync(path)) {
    // Parallel workers share the cache, so the file is created by an atomic rename.
    const temporaryPath = `${path}.${crypto.randomUUID()}`;
    copyFileSync(await createDatabase(), temporaryPath);
    renameSync(temporaryPath, path);
  }
  return path;
}

async function installDatabase(dataDirectory: string): Promise<void> {
  const options = {
    dbtype: "sqlite",
    dbname: "ukwiki",
    dbpath: dataDirectory,
    confpath: dataDirectory,
    pass: crypto.randomUUID(),
  };
  const flags = Object.entries(options).map(([name, value]) => `--${name}=${value}`);
  await execFileAsync(
    "php",
    [
      join(MEDIAWIKI_DIRECTORY, "maintenance/run.php"),
      "install",
      ...flags,
      "--skins=Vector",
      "Wiki",
      "Admin",
    ],
    {
      env: { ...process.env, MW_CONFIG_FILE: join(dataDirectory, "LocalSettings.php") },
    },
  );
  await execFileAsync("php", [
    "-r",
    '(new PDO("sqlite:$argv[1]"))->exec("PRAGMA journal_mode=WAL");',
    join(dataDirectory, DATABASE),
  ]);
}

async function startPhpServer(directory: string) {
  const settings = ["opcache.enable_cli=1", "apc.enable_cli=1", "apc.shm_size=128M", "max_execution_time=0"];
  const php = spawn(
    "php",
    [
      ...settings.flatMap((setting) => ["-d", setting]),
      "-q",
      "-S",
      "127.0.0.1:0",
      "-t",
      MEDIAWIKI_DIRECTORY,
      join(MODULE_DIRECTORY, "router.php"),
    ],
    {
      env: {
        ...process.env,
        PHP_CLI_SERVER_WORKERS: "4",
        MW_CONFIG_FILE: join(MODULE_DIRECTORY, "LocalSettings.php"),
        MISTOK_WIKI_DIR: directory,
        MISTOK_WIKI_CACHE: getCacheDirectory(),
      },
      stdio: ["ignore", "ignore", "pipe"],
      // Use a separate process group, so that one signal also stops the PHP workers.
      detached: true,
    },
  );
  const killProcessGroup = () =>
    php.exitCode === null && php.signalCode === null && process.kill(-(php.pid as number));
  process.once("exit", killProcessGroup);
  const [startupMessage] = await once(php.stderr, "data");
  php.stderr.resume();
  const url = /http:\/\/127\.0\.0\.1:\d+/.exec(String(startupMessage))?.[0];
  if (!url) throw new Error(`PHP did not start: ${startupMessage}`);
  return {
    url,
    async stop() {
      process.off("exit", killProcessGroup);
      if (killProcessGroup()) await once(php, "exit");
    },
  };
}

/**
 * Starts an empty Ukrainian wiki on loopback. It responds as https://uk.wikipedia.org for any `Host` header.
 */
export async function startMediaWiki() {
  const directory = mkdtempSync(join(tmpdir(), "mistok-wiki-"));
  let currentDataDirectory = "";

  function setDataDirectory(dataDirectory: string) {
    currentDataDirectory = dataDirectory;
    writeFileSync(join(directory, "next"), dataDirectory);
    renameSync(join(directory, "next"), join(directory, "current"));
  }

  function restoreSnapshot(snapshotPath: string) {
    const copyDirectory = mkdtempSync(join(directory, "data-"));
    copyFileSync(snapshotPath, join(copyDirectory, DATABASE));
    setDataDirectory(copyDirectory);
  }

  function markSiteScripts(titles: string[]) {
    if (titles.some((title) => SITE_SCRIPT.test(title)))
      writeFileSync(join(currentDataDirectory, "site-scripts"), "");
  }

  const server = await startPhpServer(directory);

  async function runControlCommand(command: string, input: object) {
    const response = await fetch(`${server.url}/control?command=${command}`, {
      method: "POST",
      body: JSON.stringify(input),
    });
    const body = await response.text();
    const result = body.startsWith("{") ? JSON.parse(body) : { error: body };
    if ("error" in result) throw new Error(`MediaWiki could not ${command}: ${result.error}`);
    return { value: result.value, cookies: response.headers.getSetCookie() };
  }

  const blankSnapshot = await getOrCreateSnapshot("blank", async () => {
    setDataDirectory(mkdtempSync(join(directory, "data-")));
    await installDatabase(currentDataDirectory);
    await runControlCommand("prepare", {});
    return join(currentDataDirectory, DATABASE);
  });
  restoreSnapshot(blankSnapshot);
  return {
    /** The API is at `/w/api.php`, pages at `/wiki/`. */
    url: server.url,
    /**
     * Replaces all content with the home wiki of `dataset`. Snapshots are cached, so a repeated call only
     * copies a file.
     */
    async seed(dataset: Dataset) {
      const seed = buildSeedData(dataset);
      const writePageMetadata = () => {
        const byTitle = Object.fromEntries(seed.pages.map((page) => [page.title, page]));
        writeFileSync(join(currentDataDirectory, "pages.json"), JSON.stringify(byTitle));
        markSiteScripts(Object.keys(byTitle));
      };
      const snapshot = await getOrCreateSnapshot(JSON.stringify(seed), async () => {
        restoreSnapshot(blankSnapshot);
        writePageMetadata();
        await runControlCommand("seed", seed);
        return join(currentDataDirectory, DATABASE);
      });
      restoreSnapshot(snapshot);
      writePageMetadata();
    },
    /** The saved wikitext; undefined for a missing page. */
    getText: async (title: string): Promise<string | undefined> =>
      (await runControlCommand("text", { title })).value ?? undefined,
    /** Saves a regular revision without checking permissions. */
    async save(title: string, text: string, user = "Admin") {
      markSiteScripts([title]);
      await runControlCommand("save", { title, text, user });
    },
    /** Creates the account if it is missing, sets its preferences to `options`, and returns session cookies. */
    async signIn(user: string, options: Record<string, string | number> = {}) {
      const { cookies } = await runControlCommand("signIn", { user, options });
      const pairs = cookies.map((cookie) => /^([^=]+)=([^;]*)/.exec(cookie) as RegExpExecArray);
      return pairs
        .map(([, name = "", value = ""]) => ({ name, value }))
        .filter(({ value }) => value !== "deleted");
    },
    /** Creates the account if it is missing, adds it to `groups`, and returns a new bot password with `grants`. */
    async createBotPassword(user: string, grants: string[], groups: string[] = []) {
      const botName = crypto.randomUUID().slice(0, 8);
      const { value } = await runControlCommand("createBotPassword", { user, botName, grants, groups });
      return { loginName: `${user}@${botName}`, password: value as string };
    },
    async stop() {
      await server.stop();
      await rm(directory, { recursive: true, force: true, maxRetries: 3 });
    },
  };
}
