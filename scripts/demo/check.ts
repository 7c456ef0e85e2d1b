import { launchHeadlessChromium } from "./headless-chromium";

/** Opens `url` headlessly, hovers over the first red link and returns the text of the card. */
export async function checkDemo(
  profileDirectory: string,
  args: string[],
  url: string,
  screenshotPath?: string,
): Promise<string> {
  const browser = await launchHeadlessChromium(profileDirectory, args);
  try {
    const page = await browser.newPage();
    await page.goto(url);
    await page.locator("html[data-mistok]").waitFor({ state: "attached" });
    const link = page.locator("#mw-content-text a.new").first();
    if ((await link.count()) === 0) throw new Error("The page has no red link. Choose another with --page.");
    await link.hover();
    const card = page.locator('.card:not([data-state="loading"])');
    const state = await card.getAttribute("data-state");
    const text = await card.innerText();
    if (screenshotPath) await page.screenshot({ path: screenshotPath });
    if (state === "failed") throw new Error(`The card reports an error: ${text.replace(/\s+/g, " ")}`);
    return `${await link.innerText()} → ${state}\n${text.replace(/\n+/g, "\n")}`;
  } finally {
    await browser.close();
  }
}
