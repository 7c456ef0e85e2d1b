import type { Page } from "@playwright/test";
import { expect, waitForLoader } from "../fixtures";

export const getCard = (page: Page) => page.locator("#mistok-root .card");

export const getRedLink = (page: Page, text: string) =>
  page.locator("#mw-content-text a.new").filter({ hasText: text }).first();

/** Closes any open card, which could cover the link, then hovers the red link that contains `text`. */
export async function hoverLink(page: Page, text: string) {
  await waitForLoader(page);
  await page.keyboard.press("Escape");
  await page.mouse.move(0, 0);
  await getRedLink(page, text).hover();
  return getCard(page);
}

export async function expectState(page: Page, state: string | RegExp, timeout?: number) {
  await expect(getCard(page)).toHaveAttribute("data-state", state, { timeout });
}

export const SURE_OR_LIKELY = /^(sure|likely)$/;
