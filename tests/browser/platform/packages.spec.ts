import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { parse } from "acorn";
import { buildPageUrl } from "../../../lib/wiki/urls";
import { launchFirefox } from "../../../scripts/demo/firefox";
import { demoDataset, START_PAGE } from "../../../scripts/sandbox/demo-dataset";
import { CASTLE_CATEGORY } from "../../../scripts/sandbox/demo-dataset/castles";
import { getCard, hoverLink } from "../card/card";
import { expect, waitForLoader } from "../fixtures";
import {
  expectCard,
  expectNoCard,
  HEADING,
  hoverAcceptAndInsert,
  openSettings,
  RED_LINK,
  STUB_TITLE,
  TEMPLATE_LINK,
  USER,
} from "./journey";
import { installForUser, publishGadget, readInstallGuideLine, test } from "./packages";

const computeGzipKilobytes = (code: string | Buffer) => gzipSync(code).length / 1000;
const readManifest = (directory: string) =>
  JSON.parse(readFileSync(join(directory, "manifest.json"), "utf8"));

function recordGadgetPageRequests(page) {
  const names = [];
  page.on("request", (request) => names.push(...(/mistok-\w+(?=\.js&action=raw)/.exec(request.url()) ?? [])));
  return names;
}

test.use({ dataset: demoDataset, user: USER });

test.describe("package files", () => {
  test("code stays within its gzip budgets", ({ packages: { chrome, gadget } }) => {
    const computeTotalKilobytes = (paths) =>
      paths.reduce((sum, path) => sum + computeGzipKilobytes(readFileSync(join(chrome, path))), 0);
    expect(
      computeTotalKilobytes(readManifest(chrome).content_scripts.flatMap(({ js }) => js)),
    ).toBeLessThanOrEqual(6);
    expect(computeGzipKilobytes(gadget["mistok.js"])).toBeLessThanOrEqual(2);
    // Upper bounds against growth, for the files that every searched link waits for.
    const fileNames = readdirSync(join(chrome, "application"));
    const matcherPath = `application/${fileNames.find((name) => name.startsWith("matcher-scorer-"))}`;
    expect(computeTotalKilobytes(["application/main.js", matcherPath])).toBeLessThanOrEqual(125);
    expect(
      computeGzipKilobytes(gadget["mistok-card.js"]) + computeGzipKilobytes(gadget["mistok-matcher.js"]),
    ).toBeLessThanOrEqual(129);
    // Another static import would cost a round trip.
    const listImports = (path) =>
      parse(readFileSync(join(chrome, path), "utf8"), {
        ecmaVersion: "latest",
        sourceType: "module",
      }).body.flatMap((node) => node.source?.value ?? []);
    expect(["application/main.js", matcherPath].map(listImports)).toEqual([[], ["./main.js"]]);
  });

  test("the gadget's loader is ES5", ({ packages }) => {
    expect(() => parse(packages.gadget["mistok.js"], { ecmaVersion: 5 })).not.toThrow();
  });

  test("the extensions request storage and one wiki, and all packages carry the licences", ({ packages }) => {
    for (const directory of [packages.chrome, packages.firefox]) {
      const { permissions, host_permissions, background, content_scripts } = readManifest(directory);
      expect([permissions, host_permissions, background]).toEqual([["storage"], undefined, undefined]);
      expect(new Set(content_scripts.flatMap(({ matches }) => matches))).toEqual(
        new Set(["https://uk.wikipedia.org/*", "https://uk.m.wikipedia.org/*"]),
      );
      expect(readFileSync(join(directory, "LICENSES.txt"), "utf8")).toMatch(/^preact .*\(MIT\)/m);
    }
    expect(packages.gadget["mistok-licences.js"]).toMatch(/^\/\/ preact .*\(MIT\)/m);
  });

  test("web-ext lint finds no error", ({ packages }) => {
    const options = ["--source-dir", packages.firefox, "--output", "json", "--no-config-discovery"];
    const env = { ...process.env, NO_UPDATE_NOTIFIER: "1" };
    expect(
      JSON.parse(execFileSync("npx", ["web-ext", "lint", ...options], { env, encoding: "utf8" })).errors,
    ).toEqual([]);
  });
});

const chromeZipTest = test.extend({ extension: ({ packages }, use) => use(packages.chrome) });

chromeZipTest("the Chrome zip: hover, accept, insert a hint", hoverAcceptAndInsert);

chromeZipTest("with the gadget too, only the extension runs", async ({ page, openPage, wiki, packages }) => {
  await installForUser(wiki, packages.gadget, USER);
  const requestedPages = recordGadgetPageRequests(page);
  await Promise.all([page.waitForResponse(/mistok\.js&action=raw/), openPage(START_PAGE)]);
  await expectCard(page);
  await expect(page.locator("html")).toHaveAttribute("data-mistok", "extension");
  await expect(page.locator("#t-mistok-settings")).toHaveCount(1);
  expect(requestedPages).toEqual([]);
});

test("the Firefox zip: hover, accept, insert a hint, persist a setting, disable and enable", async ({
  packages,
  server,
  sandbox,
}) => {
  const firefox = await launchFirefox(server.proxyPort);
  try {
    await firefox.installExtension(packages.firefox);
    await firefox.setCookie({
      name: "sandboxUser",
      value: encodeURIComponent(USER),
      domain: ".wikipedia.org",
      path: "/",
    });
    const page = await firefox.newPage();
    // Puppeteer's `waitForSelector` does not observe mutations inside a shadow root.
    async function waitForElement(selector) {
      await expect.poll(() => page.$(`body >>> ${selector}`), { message: selector }).not.toBeNull();
      return page.$(`body >>> ${selector}`);
    }
    const clickElement = async (selector) => (await waitForElement(selector)).asLocator().click();
    async function openArticle() {
      await page.goto(buildPageUrl("uk", START_PAGE));
      await page.waitForSelector("html[data-mistok]");
    }

    await openArticle();
    await page.locator(`a.new::-p-text(${RED_LINK})`).hover();
    await waitForElement('.card:is([data-state="sure"], [data-state="likely"])');
    await clickElement("button::-p-text(язати посилання)");
    await clickElement(".dialog-footer .primary:enabled");
    await expect.poll(() => sandbox.getWiki("uk").getText(START_PAGE)).toMatch(TEMPLATE_LINK);

    await page.goto(`${buildPageUrl("uk", STUB_TITLE)}?action=edit`);
    await clickElement(`button[aria-label="Додати розділ «${HEADING}»"]`);
    await expect
      .poll(() => page.$eval("#wpTextbox1", (textarea) => textarea.value))
      .toContain(`== ${HEADING} ==`);

    await openArticle();
    await (await page.waitForSelector("#t-mistok-settings a")).evaluate((link) => link.click());
    await clickElement('input[name="editing"]');
    // The loader hides the entry only once storage has reported the change.
    await page.waitForSelector('#t-mistok-panel[style*="none"]');
    await clickElement('input[name="editing"]');
    await page.waitForSelector('#t-mistok-panel:not([style*="none"])');
    await clickElement('input[name="enabled"]');
    await page.waitForSelector('#t-mistok-panel[style*="none"]');
    await clickElement('input[name="enabled"]');
    await page.waitForSelector('#t-mistok-panel:not([style*="none"])');
  } finally {
    await firefox.close();
  }
});

test.describe("the gadget", () => {
  test.use({ extension: false });

  test("each user has their own settings; `enabled: false` persists across a restart, and can be undone", async ({
    page,
    openPage,
    wiki,
    packages,
    restartBrowser,
  }) => {
    await installForUser(wiki, packages.gadget, USER);
    await installForUser(wiki, {}, "Тарас");
    await openPage(START_PAGE);
    await (await openSettings(page)).getByLabel("Місток увімкнено").uncheck();
    await expect(page.locator("#t-mistok-panel")).toHaveCSS("display", "none");

    await wiki.signIn("Тарас");
    await openPage(START_PAGE);
    await expectCard(page);

    await wiki.signIn(USER);
    const tab = await restartBrowser();
    const requestedPages = recordGadgetPageRequests(tab);
    await openPage(START_PAGE, {}, tab);
    await expectNoCard(tab);
    expect(requestedPages).toEqual([]);
    await (await openSettings(tab)).getByLabel("Місток увімкнено").check();
    await tab.keyboard.press("Escape");
    await expectCard(tab);
  });

  test("works with storage denied, and reports an error if the account cannot store the settings either", async ({
    page,
    openPage,
    wiki,
    packages,
    sandbox,
  }) => {
    await installForUser(wiki, packages.gadget, USER);
    sandbox.addFault({ when: ({ params }) => params.action === "options", status: 500 });
    await page.addInitScript(() =>
      Object.defineProperty(window, "localStorage", {
        get() {
          throw new DOMException("Denied", "SecurityError");
        },
      }),
    );
    await openPage(START_PAGE);
    await expectCard(page);
    const settings = await openSettings(page);
    await settings.getByLabel("Місток увімкнено").uncheck();
    await expect(settings.getByRole("alert")).toContainText("Не вдалося зберегти");
  });

  test("a page that fails to load is reported, and requested again", async ({
    page,
    openPage,
    wiki,
    packages,
  }) => {
    await installForUser(wiki, packages.gadget, USER);
    await openPage(START_PAGE);
    await page.route(/mistok-card/, (route) => route.abort(), { times: 1 });
    await hoverLink(page, RED_LINK);
    await expect(page.getByText("Місток не завантажився")).toBeVisible();
    await expect(getCard(page)).toHaveCount(0);
    await expectCard(page);
  });

  test("its menu item opens a category's report", async ({ page, openPage, wiki, packages }) => {
    await installForUser(wiki, packages.gadget, USER);
    await openPage(CASTLE_CATEGORY);
    await page.locator("#t-mistok-workspace a").dispatchEvent("click");
    await expect(page.locator(".report-row").first()).toContainText("Mary of Guise");
  });

  test("on an unsupported wiki it sends nothing, stores nothing and shows the reason", async ({
    page,
    openPage,
    wiki,
    packages,
    sandbox,
  }) => {
    await installForUser(wiki, packages.gadget, USER);
    await openPage(START_PAGE);
    await page.evaluate(() => mw.config.set("wgDBname", "ukwikisource"));
    await expectNoCard(page);
    await expect(page.getByText("Місток не працює в цій вікі (ukwikisource)")).toBeVisible();
    await page.locator("#t-mistok-panel a").dispatchEvent("click");
    await expect(page.locator("#mistok-root")).toHaveCount(0);
    expect(sandbox.log).toEqual([]);
    expect(await page.evaluate(async () => [localStorage.length, await indexedDB.databases()])).toEqual([
      0,
      [],
    ]);
  });

  test.describe("on real MediaWiki", () => {
    test.use({ home: "mediawiki", userOptions: { "gadget-mistok": 1 } });

    test("from common.js: is unchanged by saving; hover, accept, insert a hint", async ({
      page,
      openPage,
      wiki,
      packages,
    }) => {
      await installForUser(wiki, packages.gadget, USER);
      for (const [name, text] of Object.entries(packages.gadget)) {
        expect((await wiki.getText(`Користувач:Admin/${name}`)) === text, name).toBe(true);
      }
      await hoverAcceptAndInsert({ page, openPage, wiki });
    });

    test("settings of 0.1.0 move to the account, where `enabled: false` persists after site data is cleared", async ({
      page,
      openPage,
      wiki,
      packages,
      sandbox,
    }) => {
      await installForUser(wiki, packages.gadget, USER);
      await openPage(START_PAGE);
      await page.evaluate((user) => {
        localStorage[`mistok|${user}|version`] = "1";
        localStorage[`mistok|${user}|enabled`] = "false";
      }, USER);
      await openSettings(page);
      await expect
        .poll(() => sandbox.log.filter(({ params }) => params.action === "options"))
        .toMatchObject([{ status: 200, error: undefined }]);

      await page.evaluate(() => localStorage.clear());
      sandbox.log.length = 0;
      const requestedPages = recordGadgetPageRequests(page);
      await openPage(START_PAGE);
      await expectNoCard(page);
      expect([requestedPages, sandbox.log]).toEqual([[], []]);
      await expect((await openSettings(page)).getByLabel("Місток увімкнено")).not.toBeChecked();
    });

    test("as a site gadget: loads nothing until used", async ({
      page,
      openPage,
      wiki,
      packages,
      sandbox,
    }) => {
      await publishGadget(wiki, packages.gadget, "MediaWiki:Gadget-");
      await wiki.save("MediaWiki:Gadgets-definition", readInstallGuideLine("* mistok"));
      // The list of modules, which earlier tests fetched without the gadget, is cached for five minutes.
      await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
      const requestedPages = recordGadgetPageRequests(page);
      await openPage(START_PAGE);
      await waitForLoader(page);
      await page.locator("#t-mistok-settings").waitFor({ state: "attached" });
      expect([requestedPages, sandbox.log]).toEqual([[], []]);
      await expectCard(page);
      // The page pass, which follows the first verdict, may already have requested the translations.
      const firstVerdictPages = requestedPages.filter((name) => name !== "mistok-translations");
      expect(firstVerdictPages.sort()).toEqual(["mistok-card", "mistok-facts", "mistok-matcher"]);
    });
  });
});
