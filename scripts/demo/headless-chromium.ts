import { type BrowserContext, chromium } from "@playwright/test";
import { findChromium } from "./chromium";

/** The viewport has the size of a screenshot in the extension stores. */
export function launchHeadlessChromium(
  profileDirectory: string,
  args: string[],
  deviceScaleFactor = 1,
): Promise<BrowserContext> {
  return chromium.launchPersistentContext(profileDirectory, {
    executablePath: findChromium(),
    args,
    ignoreDefaultArgs: ["--disable-extensions", "--hide-scrollbars"],
    viewport: { width: 1280, height: 800 },
    deviceScaleFactor,
  });
}
