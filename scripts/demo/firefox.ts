import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import puppeteer from "puppeteer-core";

function findFirefox(): string {
  const directories = (process.env.PATH ?? "").split(delimiter);
  const candidatePaths = ["firefox-esr", "firefox"].flatMap((name) =>
    directories.map((path) => join(path, name)),
  );
  const executablePath = process.env.FIREFOX ?? candidatePaths.find((path) => existsSync(path));
  if (!executablePath) throw new Error("Firefox is missing. Install it, or set FIREFOX to its executable.");
  return executablePath;
}

/** All its traffic goes to the sandbox's proxy, which rejects hosts that it does not serve. */
export function launchFirefox(proxyPort: number, extraPreferences: Record<string, unknown> = {}) {
  return puppeteer.launch({
    browser: "firefox",
    executablePath: findFirefox(),
    acceptInsecureCerts: true,
    defaultViewport: { width: 1280, height: 800 },
    extraPrefsFirefox: {
      ...extraPreferences,
      "network.proxy.type": 1,
      "network.proxy.http": "127.0.0.1",
      "network.proxy.http_port": proxyPort,
      "network.proxy.ssl": "127.0.0.1",
      "network.proxy.ssl_port": proxyPort,
      "network.proxy.failover_direct": false,
      "network.proxy.allow_bypass": false,
      "network.dns.forceResolve": "127.0.0.1",
    },
  });
}
