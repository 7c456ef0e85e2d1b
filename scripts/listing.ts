import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import type { BrowserContext } from "@playwright/test";
import { DIST_DIR } from "./build/directories";
import { extractZip, getZipPath } from "./build/package-files";
import { runCommand } from "./command";
import { buildChromiumArgs } from "./demo/chromium";
import { launchHeadlessChromium } from "./demo/headless-chromium";
import { serveDataset } from "./demo/site";
import { captureScene } from "./listing/capture-scene";
import { buildGuide, getGuideImageName } from "./listing/guide";
import { saveCardImage, saveElementImage, savePromotionalTile } from "./listing/images";
import { SCENES, type SceneName } from "./listing/scenes";
import {
  assertPermissionsJustified,
  buildStoreTexts,
  getScreenshotName,
  LISTINGS,
  STORE_SCENES,
} from "./listing/store-text";

const OUTPUT_DIRECTORY = join(DIST_DIR, "listing");
const GUIDE_DIRECTORY = join(OUTPUT_DIRECTORY, "guide");
const LANGUAGES = ["uk", "en"] as const;
/** The guide's images have twice the pixels, for high-density screens. */
const DEVICE_SCALE_FACTOR = 2;

function writeStoreTexts(extensionDirectory: string): void {
  const manifest = JSON.parse(readFileSync(join(extensionDirectory, "manifest.json"), "utf8"));
  for (const language of LANGUAGES) {
    assertPermissionsJustified(manifest, LISTINGS[language].permissions);
    mkdirSync(join(OUTPUT_DIRECTORY, language), { recursive: true });
    for (const [store, text] of Object.entries(buildStoreTexts(language)))
      writeFileSync(join(OUTPUT_DIRECTORY, language, `${store}.txt`), text);
  }
}

/** Saves the stores' screenshots and the guide's images. Returns the width of each of the latter. */
async function captureImages(browser: BrowserContext): Promise<Record<string, number>> {
  const imageWidths: Record<string, number> = {};
  for (const language of LANGUAGES) {
    for (const scene of language === "uk" ? (Object.keys(SCENES) as SceneName[]) : STORE_SCENES) {
      await captureScene(browser, scene, language, async (element) => {
        const storeIndex = (STORE_SCENES as readonly string[]).indexOf(scene);
        const path = join(OUTPUT_DIRECTORY, language, getScreenshotName(scene, storeIndex));
        if (storeIndex >= 0) await element.page().screenshot({ path, scale: "css" });
        if (language !== "uk") return;
        const saveImage = scene === "card" ? saveCardImage : saveElementImage;
        imageWidths[scene] = await saveImage(element, join(GUIDE_DIRECTORY, getGuideImageName(scene)));
      });
    }
  }
  await savePromotionalTile(browser, join(OUTPUT_DIRECTORY, "tile.png"));
  return imageWidths;
}

await runCommand(async (args) => {
  const { values } = parseArgs({ args, options: { "update-docs": { type: "boolean" } } });
  const temporaryDirectory = mkdtempSync(join(tmpdir(), "mistok-listing-"));
  const site = await serveDataset(undefined, undefined, { perMinute: Number.POSITIVE_INFINITY });
  let browser: BrowserContext | undefined;
  try {
    const extensionDirectory = extractZip(
      getZipPath(DIST_DIR, "chrome"),
      join(temporaryDirectory, "extension"),
    );
    rmSync(OUTPUT_DIRECTORY, { recursive: true, force: true });
    writeStoreTexts(extensionDirectory);
    const flags = [...buildChromiumArgs(extensionDirectory), ...site.chromiumArgs];
    browser = await launchHeadlessChromium(join(temporaryDirectory, "profile"), flags, DEVICE_SCALE_FACTOR);
    // Signs in.
    await browser.pages()[0]?.goto(site.startUrl);
    const imageWidths = await captureImages(browser);
    writeFileSync(join(GUIDE_DIRECTORY, "guide.wikitext"), buildGuide(imageWidths));
    cpSync("scripts/listing/text/uploading.uk.txt", join(GUIDE_DIRECTORY, "README.txt"));
    cpSync("public/icon/128.png", join(OUTPUT_DIRECTORY, "icon.png"));
    if (values["update-docs"])
      cpSync(join(GUIDE_DIRECTORY, getGuideImageName("card")), "docs/guide/card.png");
    console.log(OUTPUT_DIRECTORY);
  } finally {
    await browser?.close();
    await site.close();
    rmSync(temporaryDirectory, { recursive: true, force: true, maxRetries: 3 });
  }
});
