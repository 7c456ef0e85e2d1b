import { execFile } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { build, type Rolldown } from "vite";
import type { DatasetPage } from "../sandbox/dataset/dataset";

const GADGET_PREFIX = "MediaWiki:Gadget-";

/** Builds `target` under `directory` in a child process. Returns the directory of the files that a package contains. */
export async function buildHost(target: string, directory: string): Promise<string> {
  const env = { ...process.env, MISTOK_BUILD_DIR: join(directory, target) };
  const { stdout } = await promisify(execFile)(
    process.execPath,
    ["--import=tsx", "scripts/build.ts", target],
    { env },
  );
  return stdout.trim().split("\n").at(-1) ?? "";
}

/** Returns the wiki pages that install the gadget built in `directory`. */
export function readGadgetPages(directory: string): DatasetPage[] {
  const createScriptPage = (title: string, wikitext: string) => ({
    wiki: "uk",
    title,
    wikitext,
    links: [],
    categories: [],
  });
  const gadgetPages = readdirSync(directory).map((name) =>
    createScriptPage(GADGET_PREFIX + name, readFileSync(join(directory, name), "utf8")),
  );
  const loaderUrl = `/w/index.php?title=${GADGET_PREFIX}mistok.js&action=raw&ctype=text/javascript`;
  return [...gadgetPages, createScriptPage("MediaWiki:Common.js", `mw.loader.load("${loaderUrl}");`)];
}

/** Bundles `name`.ts of this directory as an IIFE whose exports are in the global variable `name`. */
export async function bundleForPage(name: "probe" | "baseline"): Promise<string> {
  const [result] = (await build({
    configFile: false,
    publicDir: false,
    logLevel: "error",
    define: { "process.env.NODE_ENV": '"production"' },
    build: { write: false, lib: { entry: join(import.meta.dirname, `${name}.ts`), name, formats: ["iife"] } },
  })) as Rolldown.RolldownOutput[];
  return result?.output[0].code ?? "";
}
