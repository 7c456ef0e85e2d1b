import { type BrowserContext, expect, type Locator } from "@playwright/test";
import type { InterfaceLanguage } from "../../lib/i18n/messages";
import { createSceneDriver, SCENES, type SceneName } from "./scenes";

/** Opens the scene in a new tab, waits until it is stable, and passes its element to `saveImages`. */
export async function captureScene(
  browser: BrowserContext,
  sceneName: SceneName,
  language: InterfaceLanguage,
  saveImages: (element: Locator) => Promise<unknown>,
): Promise<void> {
  const page = await browser.newPage();
  try {
    const driver = createSceneDriver(page, language);
    const element = await SCENES[sceneName](driver);
    let previousImage: Buffer | undefined;
    // Stable means that nothing is loading, and that two consecutive screenshots are equal.
    const isStable = async () => {
      const image = (await driver.isIdle()) ? await page.screenshot({ scale: "css" }) : undefined;
      const isUnchanged = image !== undefined && previousImage?.equals(image);
      previousImage = image;
      return isUnchanged;
    };
    await expect
      .poll(isStable, { message: "the page is stable", intervals: [200], timeout: 20_000 })
      .toBe(true);
    await expect(page.locator(".notice.error"), "error notices").toHaveCount(0);
    await saveImages(element);
    // Resets the request log, which would make Mistok throttle the next scenes.
    await page.evaluate(() => localStorage.clear());
  } catch (error) {
    throw new Error(`Scene "${sceneName}" (${language}) failed: ${(error as Error).message}`, {
      cause: error,
    });
  } finally {
    await page.close();
  }
}
