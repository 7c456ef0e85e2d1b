import { readFileSync } from "node:fs";
import manifest from "../../package.json" with { type: "json" };
import { readMessage } from "./interface-messages";

/** The widest image that fits beside both sidebars of Vector 2022. */
const MAX_IMAGE_WIDTH = 720;

export const GUIDE_SOURCE_PATH = "scripts/listing/text/guide.uk.wikitext";

/** A wiki treats the underscores in a file name as spaces. */
export const getGuideImageName = (scene: string) => `Mistok_guide_uk_${scene}.png`;

/**
 * Expands the directives of the guide's source: `@version()`, `@label(MESSAGE_ID)` and `@image(SCENE|CAPTION)`.
 * `imageWidths` holds the width of each scene's image in CSS pixels.
 */
export function buildGuide(
  imageWidths: Record<string, number>,
  source = readFileSync(GUIDE_SOURCE_PATH, "utf8"),
): string {
  return source.replace(/@(\w+)\((.*?)\)/g, (directive, name: string, argument: string) => {
    if (name === "version") return manifest.version;
    if (name === "label") {
      const label = readMessage("uk", argument);
      return `«${/[{}[\]<>]|''/.test(label) ? `<nowiki>${label}</nowiki>` : label}»`;
    }
    const [scene = "", caption] = argument.split("|");
    const width = imageWidths[scene];
    if (name !== "image" || !width || !caption)
      throw new Error(`Invalid directive in the guide: ${directive}`);
    return `[[Файл:${getGuideImageName(scene)}|thumb|none|${Math.min(width, MAX_IMAGE_WIDTH)}px|${caption}]]`;
  });
}
