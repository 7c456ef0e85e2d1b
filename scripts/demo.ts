import { mkdirSync, mkdtempSync } from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { runCommand } from "./command";
import { checkDemo } from "./demo/check";
import { buildChromiumArgs, openChromium } from "./demo/chromium";
import { createLiveSite, type Site, serveDataset } from "./demo/site";

const USAGE = `Usage: npm run demo -- [--world DIRECTORY | --live] [--page TITLE] [--check [--screenshot FILE]]

  (no option)        the bundled demo wiki, offline
  --world DIRECTORY  another dataset, offline
  --live             the Ukrainian Wikipedia itself: what you save there is really saved
  --page TITLE       the page to open
  --check            open no window: hover over a red link, print its card and exit
  --screenshot FILE  with --check, also save a screenshot of the page`;

function readOptions(args: string[]) {
  const stringOption = { type: "string" } as const;
  const booleanOption = { type: "boolean" } as const;
  const options = {
    world: stringOption,
    page: stringOption,
    screenshot: stringOption,
    live: booleanOption,
    check: booleanOption,
    help: booleanOption,
  };
  const { values } = parseArgs({ args, options });
  if (values.live && (values.world !== undefined || values.check)) {
    throw new Error("--live cannot be combined with --world or --check.");
  }
  if (values.screenshot !== undefined && !values.check) throw new Error("--screenshot needs --check.");
  return values;
}

/** Resolves `path` against the caller's directory: npm runs scripts in the project root. */
const resolveCallerPath = (path?: string) =>
  path === undefined ? path : resolve(process.env.INIT_CWD ?? ".", path);

async function buildExtension(site: Site): Promise<string> {
  // The build module reads both variables on import. A separate directory keeps another wiki's build out of
  // the packages.
  process.env.MISTOK_HOME = site.home;
  process.env.MISTOK_BUILD_DIR ||= ".cache/demo/build";
  return (await import("./build/targets")).buildTarget("chrome");
}

await runCommand(async (args) => {
  const { world: datasetDirectory, live, page, check, screenshot, help } = readOptions(args);
  if (help) return console.log(USAGE);
  if (!check && process.platform === "linux" && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY) {
    throw new Error("There is no display to open a window on. `npm run demo -- --check` needs none.");
  }
  const site = live ? createLiveSite(page) : await serveDataset(resolveCallerPath(datasetDirectory), page);
  // With `--live` the profile persists, to keep the session and the settings.
  const profileDirectory = live
    ? resolve(".cache/demo/profile")
    : mkdtempSync(join(tmpdir(), "mistok-demo-"));
  mkdirSync(profileDirectory, { recursive: true });
  try {
    const flags = [...buildChromiumArgs(await buildExtension(site)), ...site.chromiumArgs];
    if (check)
      return console.log(
        await checkDemo(profileDirectory, flags, site.startUrl, resolveCallerPath(screenshot)),
      );
    console.log("Hover over a red link, or edit an article. Close the browser to stop.");
    await openChromium(profileDirectory, flags, site.startUrl);
  } finally {
    await site.close();
    if (!live) await rm(profileDirectory, { recursive: true, force: true, maxRetries: 3 });
  }
});
