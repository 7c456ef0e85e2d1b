import { expect } from "@playwright/test";
import type { ElementHandle, Page } from "puppeteer-core";
import { buildPageUrl } from "../../lib/wiki/urls";

/** A new MediaWiki compiles the editor's modules at their first request. */
const TIMEOUT_MS = 90_000;

export const selectByText = (selector: string, text: string) =>
  `${selector}::-p-text(${JSON.stringify(text)})`;
export const selectByLabel = (label: string) => `[aria-label=${JSON.stringify(label)}]`;

/** Without a leading type selector, Puppeteer would match `selector` against `body` instead of its descendants. */
const toDeepSelector = (selector: string) => `body >>> ${selector.replace(/^(?=\W)/, "*")}`;

export type WikiTab = ReturnType<typeof createWikiTab>;

/** Drives Chromium and Firefox alike with trusted input events. Each selector also matches in shadow roots. */
export function createWikiTab(page: Page) {
  page.setDefaultTimeout(TIMEOUT_MS);
  const queryElement = (selector: string) => page.$(toDeepSelector(selector));

  // Puppeteer's `waitForSelector` does not observe mutations inside a shadow root.
  async function waitForElement(selector: string): Promise<ElementHandle> {
    await expect
      .poll(() => queryElement(selector), { message: selector, timeout: TIMEOUT_MS })
      .not.toBeNull();
    return (await queryElement(selector)) as ElementHandle;
  }

  const clickElement = async (selector: string) => (await waitForElement(selector)).asLocator().click();

  async function openMenuItem(name: "panel" | "settings"): Promise<void> {
    // The link is in a collapsed menu.
    await (await waitForElement(`#t-mistok-${name} a`)).evaluate((link) => (link as HTMLElement).click());
    await waitForElement("dialog[open]");
  }

  return {
    page,
    waitForElement,
    clickElement,
    openMenuItem,
    hasElement: async (selector: string) => (await queryElement(selector)) !== null,
    readTexts: (selector: string) =>
      page.$$eval(toDeepSelector(selector), (elements) =>
        elements.map((element) => element.textContent.trim()),
      ),
    async openPage(title: string, query = "") {
      await page.bringToFront();
      await page.mouse.move(0, 0);
      await page.goto(buildPageUrl("uk", title) + query);
      await waitForElement("#t-mistok-settings");
    },
    async hoverRedLink(text: string) {
      await page.keyboard.press("Escape");
      await page.mouse.move(0, 0);
      await expect.poll(() => queryElement(".card"), { message: "the card closes" }).toBeNull();
      await (await waitForElement(selectByText("#mw-content-text a.new", text))).hover();
    },
  };
}
