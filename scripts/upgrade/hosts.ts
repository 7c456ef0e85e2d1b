import { join } from "node:path";
import { expect } from "@playwright/test";
import puppeteer, { type Browser, type Page } from "puppeteer-core";
import { extractZip, getZipPath, readGadgetPages } from "../build/package-files";
import { buildChromiumArgs, findChromium } from "../demo/chromium";
import { launchFirefox } from "../demo/firefox";
import { demoDataset } from "../sandbox/demo-dataset";
import { startMediaWiki } from "../sandbox/mediawiki/mediawiki";
import { createSandbox } from "../sandbox/sandbox";
import type { SandboxServer } from "../sandbox/server";
import type { Release } from "./build-commit";

const USER = "Оксана";

/** A browser in which one package is installed. */
export interface Host {
  page: Page;
  /** Performs the upgrade step of docs/guide/install.md. */
  upgrade(release: Release): Promise<void>;
  /** Returns the raw stored data. Undefined in Firefox, whose driver cannot open an extension's page. */
  readStorage?(): Promise<unknown>;
  close(): Promise<void>;
}

type HostFactory = (release: Release, server: SandboxServer, temporaryDirectory: string) => Promise<Host>;

function launchChromium(server: SandboxServer, extensionDirectory?: string): Promise<Browser> {
  return puppeteer.launch({
    executablePath: findChromium(),
    enableExtensions: true,
    args: ["--no-sandbox", ...buildChromiumArgs(extensionDirectory), ...server.chromiumArgs],
    defaultViewport: { width: 1280, height: 800 },
  });
}

async function openSignedInPage(browser: Browser, sessionCookies: { name: string; value: string }[] = []) {
  const cookies = [{ name: "sandboxUser", value: encodeURIComponent(USER) }, ...sessionCookies];
  await browser.setCookie(...cookies.map((cookie) => ({ ...cookie, domain: ".wikipedia.org", path: "/" })));
  return browser.newPage();
}

/** An unpacked extension: its directory's contents are replaced, and its tile's reload button is clicked. */
const startChrome: HostFactory = async (oldRelease, server, temporaryDirectory) => {
  const extractRelease = ({ distDirectory, version }: Release) =>
    extractZip(getZipPath(distDirectory, "chrome", version), join(temporaryDirectory, "extension"));
  const browser = await launchChromium(server, extractRelease(oldRelease));
  const extensionsPage = await browser.newPage();
  await extensionsPage.goto("chrome://extensions");
  await extensionsPage.locator("body >>> #devMode").click();
  const listExtensions = () =>
    extensionsPage.evaluate(`chrome.developerPrivate.getExtensionsInfo().then((extensions) =>
      extensions.filter(({ location }) => location === "UNPACKED").map(({ id, version, state }) => ({ id, version, state })))`) as Promise<
      { id: string }[]
    >;
  const [{ id } = { id: "" }] = await listExtensions();
  return {
    page: await openSignedInPage(browser),
    async upgrade(release) {
      extractRelease(release);
      await extensionsPage.bringToFront();
      await extensionsPage.locator(`body >>> extensions-item#${id} >>> #dev-reload-button`).click();
      await expect
        .poll(listExtensions, { message: "the extension keeps its id", timeout: 30_000 })
        .toEqual([{ id, version: release.version, state: "ENABLED" }]);
    },
    async readStorage() {
      const extensionPage = await browser.newPage();
      await extensionPage.goto(`chrome-extension://${id}/manifest.json`);
      const entries = await extensionPage.evaluate("chrome.storage.local.get()");
      await extensionPage.close();
      return entries;
    },
    close: () => browser.close(),
  };
};

/** A permanently installed zip, over which the new zip is installed. */
const startFirefox: HostFactory = async (oldRelease, server) => {
  const browser = await launchFirefox(server.proxyPort, { "xpinstall.signatures.required": false });
  // Puppeteer's `installExtension` makes only temporary installations, so this uses its BiDi connection.
  const { connection } = browser as unknown as {
    connection: { send(method: string, params: object): Promise<{ result: { extension: string } }> };
  };
  async function installRelease({ distDirectory, version }: Release): Promise<string> {
    const extensionData = { type: "archivePath", path: getZipPath(distDirectory, "firefox", version) };
    const response = await connection.send("webExtension.install", { extensionData, "moz:permanent": true });
    return response.result.extension;
  }
  const id = await installRelease(oldRelease);
  return {
    page: await openSignedInPage(browser),
    upgrade: async (release) => expect(await installRelease(release), "the extension keeps its id").toBe(id),
    close: () => browser.close(),
  };
};

/** A user script on real MediaWiki, whose pages are all saved again. */
const startGadget: HostFactory = async (oldRelease, server) => {
  const wiki = await startMediaWiki();
  await wiki.seed(demoDataset);
  server.use(createSandbox(demoDataset), { upstream: wiki.url });
  async function publishRelease({ distDirectory }: Release): Promise<void> {
    for (const [name, text] of Object.entries(readGadgetPages(distDirectory)))
      await wiki.save(`User:Admin/${name}`, text);
  }
  await publishRelease(oldRelease);
  const loaderUrl = "/w/index.php?title=User:Admin/mistok.js&action=raw&ctype=text/javascript";
  await wiki.save(`User:${USER}/common.js`, `mw.loader.load('${loaderUrl}');`, USER);
  const browser = await launchChromium(server);
  const page = await openSignedInPage(browser, await wiki.signIn(USER));
  return {
    page,
    async upgrade(release) {
      await publishRelease(release);
      // `action=raw` lets the browser cache the old loader, until the user reloads with Ctrl+F5.
      await (await page.createCDPSession()).send("Network.clearBrowserCache");
    },
    readStorage: () =>
      page.evaluate(() =>
        Object.fromEntries(Object.entries(localStorage).filter(([key]) => key.startsWith("mistok|"))),
      ),
    async close() {
      await browser.close();
      await wiki.stop();
    },
  };
};

export const HOST_FACTORIES: Record<string, HostFactory> = {
  chrome: startChrome,
  firefox: startFirefox,
  gadget: startGadget,
};
