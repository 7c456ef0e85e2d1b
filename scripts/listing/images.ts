import { readFileSync } from "node:fs";
import type { BrowserContext, Locator } from "@playwright/test";

/** Saves the card with the article around it, from the heading down. Returns the width in CSS pixels. */
export async function saveCardImage(card: Locator, path: string): Promise<number> {
  const contentBox = await card.page().locator("#content").boundingBox();
  const cardBox = await card.boundingBox();
  if (!contentBox || !cardBox) throw new Error("The card or the article is not visible");
  const clip = {
    x: contentBox.x - 16,
    y: contentBox.y,
    width: contentBox.width + 32,
    height: cardBox.y + cardBox.height + 16 - contentBox.y,
  };
  await card.page().screenshot({ path, clip });
  return Math.round(clip.width);
}

/** Returns the width in CSS pixels. */
export async function saveElementImage(element: Locator, path: string): Promise<number> {
  const clip = await element.evaluate((target) => {
    const { left, top, right, bottom } = target.getBoundingClientRect();
    // Rounded inwards: at a fractional position, the image would include a strip of the page behind `target`.
    const [x, y] = [Math.ceil(left), Math.ceil(top)];
    return { x, y, width: Math.floor(right) - x, height: Math.floor(bottom) - y };
  });
  await element.page().screenshot({ path, clip });
  return clip.width;
}

/** Saves the Chrome Web Store's small promotional tile, which has one version for all languages. */
export async function savePromotionalTile(browser: BrowserContext, path: string): Promise<void> {
  const page = await browser.newPage();
  await page.setViewportSize({ width: 440, height: 280 });
  await page.setContent(`<style>
    body { margin: 0; height: 280px; display: flex; gap: 28px; align-items: center; justify-content: center;
      background: #36c; color: #fff; font: bold 52px sans-serif }
    svg { width: 144px }
    small { display: block; font: 30px sans-serif }
  </style>${readFileSync("public/icon/mistok.svg", "utf8")}<div>Місток<small>Mistok</small></div>`);
  await page.screenshot({ path, scale: "css" });
  await page.close();
}
