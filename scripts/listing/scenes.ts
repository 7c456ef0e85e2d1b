import { expect, type Locator, type Page } from "@playwright/test";
import type { InterfaceLanguage } from "../../lib/i18n/messages";
import { buildWorkspaceUrl } from "../../lib/reports/workspace-url";
import { buildPageUrl, getSiteOrigin } from "../../lib/wiki/urls";
import { START_PAGE } from "../sandbox/demo-dataset";
import { CASTLE_CATEGORY } from "../sandbox/demo-dataset/castles";
import { COUNTRY_CATEGORY } from "../sandbox/demo-dataset/countries";
import { readMessage } from "./interface-messages";

/** The markup of `Progress`, and the other loading states. */
const PENDING_SELECTOR = [
  '[aria-busy="true"]',
  '.card[data-state="loading"]',
  "div.subtle[role=status]",
  "progress",
  ".panel-verdict .subtle",
].join(", ");

export type SceneDriver = ReturnType<typeof createSceneDriver>;

export function createSceneDriver(page: Page, language: InterfaceLanguage) {
  let pendingRequestCount = 0;
  page.on("request", () => pendingRequestCount++);
  page.on("requestfinished", () => pendingRequestCount--);
  page.on("requestfailed", () => pendingRequestCount--);

  async function openUrl(href: string): Promise<void> {
    const url = new URL(href, getSiteOrigin("uk"));
    url.searchParams.set("uselang", language);
    await page.goto(url.href);
    await page.locator("#t-mistok-settings").waitFor({ state: "attached" });
  }

  const openArticle = (title: string, query = "") => openUrl(buildPageUrl("uk", title) + query);

  return {
    page,
    openArticle,
    isIdle: async () => pendingRequestCount === 0 && (await page.locator(PENDING_SELECTOR).count()) === 0,
    clickButton: (messageId: string) =>
      page
        .getByRole("button", { name: readMessage(language, messageId) })
        .first()
        .click(),
    async openCard(linkText: string): Promise<Locator> {
      await openArticle(START_PAGE);
      await page.locator("#mw-content-text a.new", { hasText: linkText }).first().hover();
      await page.locator(".card-actions button").first().waitFor();
      return page.locator(".card");
    },
    async openMenuDialog(name: "panel" | "settings"): Promise<Locator> {
      await openArticle(START_PAGE);
      await page.locator(`#t-mistok-${name} a`).dispatchEvent("click");
      return page.locator("dialog");
    },
    async openWorkspace(source: string, tab?: string): Promise<Locator> {
      await openUrl(buildWorkspaceUrl({ scope: { kind: "category", source, depth: 0 }, tab }));
      return page.locator("#mistok-workspace");
    },
  };
}

async function waitForContent(container: Locator, selector: string): Promise<Locator> {
  await container.locator(selector).first().waitFor();
  return container;
}

/** Each scene operates one feature on the demo wiki, and returns the element that shows it. */
export const SCENES = {
  card: async (driver) => waitForContent(await driver.openCard("Шотландська книга"), "img"),
  async facts(driver) {
    const card = await driver.openCard("Гуго Штейнгауз");
    await driver.clickButton("components/card/i18n:facts");
    return waitForContent(card, "table");
  },
  async preview(driver) {
    await driver.openCard("Гуго Штейнгауз");
    await driver.clickButton("components/edit/i18n/entry:accept");
    return waitForContent(driver.page.locator("dialog"), ".edit-diff");
  },
  panel: async (driver) => waitForContent(await driver.openMenuDialog("panel"), ".panel-verdict.sure"),
  async placeholder(driver) {
    await driver.openArticle("Станіслав Мазур");
    return waitForContent(driver.page.locator("#mistok-new-article"), ".placeholder-backlinks");
  },
  async draft(driver) {
    await driver.openCard("Станіслав Мазур");
    await driver.clickButton("components/article/i18n/entry:start");
    return waitForContent(driver.page.locator("dialog"), "iframe");
  },
  async hints(driver) {
    await driver.openArticle("Стефан Банах", "?action=edit");
    return waitForContent(driver.page.locator("#mistok-hints"), ".link-hint");
  },
  async workspace(driver) {
    const workspace = await driver.openWorkspace(CASTLE_CATEGORY);
    await waitForContent(workspace, ".report-row");
    await expect.poll(driver.isIdle, { timeout: 20_000 }).toBe(true);
    await driver.clickButton("components/reports/red-links/i18n:select-likely");
    await workspace.evaluate((element) => element.scrollIntoView());
    return workspace;
  },
  async queue(driver) {
    await driver.openCard("Гуго Штейнгауз");
    await driver.clickButton("components/edit/i18n/entry:other-pages");
    return waitForContent(driver.page.locator("dialog"), ".edit-diff");
  },
  relations: async (driver) =>
    waitForContent(await driver.openWorkspace(COUNTRY_CATEGORY, "relations"), ".category-outline li"),
  labels: async (driver) => {
    const workspace = await driver.openWorkspace(COUNTRY_CATEGORY, "labels");
    await workspace.getByRole("checkbox").first().check();
    return workspace;
  },
  settings: async (driver) => waitForContent(await driver.openMenuDialog("settings"), ".settings"),
} satisfies Record<string, (driver: SceneDriver) => Promise<Locator>>;

export type SceneName = keyof typeof SCENES;
