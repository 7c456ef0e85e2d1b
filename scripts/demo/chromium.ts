import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** Google Chrome is excluded because it ignores `--load-extension`. */
const COMMANDS = ["chromium", "chromium-browser"];
const MACOS_EXECUTABLE = "/Applications/Chromium.app/Contents/MacOS/Chromium";

export function findChromium(): string {
  const directories = (process.env.PATH ?? "").split(delimiter);
  const defaultPaths = [
    ...COMMANDS.flatMap((command) => directories.map((path) => join(path, command))),
    MACOS_EXECUTABLE,
  ];
  const configuredPath = process.env.CHROMIUM;
  const executablePath = (configuredPath ? [configuredPath] : defaultPaths).find((path) => existsSync(path));
  if (executablePath) return executablePath;
  throw new Error(
    configuredPath
      ? `The path in CHROMIUM does not exist: ${configuredPath}`
      : "Chromium is missing. Install it, or set CHROMIUM to its executable.",
  );
}

export function buildChromiumArgs(extension?: string): string[] {
  return [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    ...(extension
      ? [`--disable-extensions-except=${extension}`, `--load-extension=${extension}`]
      : ["--disable-extensions"]),
  ];
}

/** Opens a browser window without automation. Resolves when the window is closed. */
export async function openChromium(profileDirectory: string, args: string[], url: string): Promise<void> {
  // Chromium does not start as root with its own sandbox on.
  const rootFlags = process.getuid?.() === 0 ? ["--no-sandbox"] : [];
  const flags = [
    `--user-data-dir=${profileDirectory}`,
    "--no-first-run",
    "--no-default-browser-check",
    "--disable-features=Translate",
    ...rootFlags,
  ];
  const browser = spawn(findChromium(), [...flags, ...args, url], { stdio: ["ignore", "ignore", "pipe"] });
  let lastErrorLine = "";
  browser.stderr.on("data", (output) => {
    lastErrorLine = String(output).trim().split("\n").at(-1) ?? "";
  });
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => browser.kill());
  const [exitCode] = await once(browser, "exit");
  if (exitCode !== 0 && !browser.killed) throw new Error(`Chromium stopped: ${lastErrorLine}`);
}
