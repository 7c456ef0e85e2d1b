import { readFileSync } from "node:fs";
import type { InterfaceLanguage } from "../../lib/i18n/messages";
import type { SceneName } from "./scenes";
import { englishListing } from "./text/listing-en";
import { ukrainianListing } from "./text/listing-uk";

/** In the order of the listing. The Chrome Web Store accepts up to five screenshots. */
export const STORE_SCENES = ["card", "panel", "hints", "draft", "workspace"] as const satisfies SceneName[];

export interface ListingText {
  description: string;
  singlePurpose: string;
  /** By the manifest's permission or match pattern. */
  permissions: Record<string, string>;
  remoteCode: string;
  dataUse: string;
  privacyPolicy: string;
  captions: Record<(typeof STORE_SCENES)[number], string>;
}

export interface ExtensionManifest {
  permissions?: string[];
  host_permissions?: string[];
  content_scripts: { matches: string[] }[];
}

type Field = [name: string, text: string, maxLength: number];

export const LISTINGS: Record<InterfaceLanguage, ListingText> = { uk: ukrainianListing, en: englishListing };

export const getScreenshotName = (scene: string, index: number) => `${index + 1}-${scene}.png`;

/** Throws unless `justifications` covers exactly what `manifest` requests. */
export function assertPermissionsJustified(manifest: ExtensionManifest, justifications: object): void {
  const { permissions = [], host_permissions = [], content_scripts } = manifest;
  const matches = content_scripts.flatMap((script) => script.matches);
  const requestedNames = [...new Set([...permissions, ...host_permissions, ...matches])].sort().join(", ");
  const justifiedNames = Object.keys(justifications)
    .flatMap((key) => key.split(" "))
    .sort()
    .join(", ");
  if (requestedNames !== justifiedNames)
    throw new Error(`The manifest requests ${requestedNames}, but the listing justifies ${justifiedNames}`);
}

/** Formats the fields of a store's form. Throws if a field is longer than its `maxLength`. */
export function formatFields(fields: Field[]): string {
  const blocks = fields.map(([name, text, maxLength]) => {
    // A browser submits each line break of a form as two characters.
    const length = text.replaceAll("\n", "\r\n").length;
    if (length > maxLength) throw new Error(`"${name}" has ${length} characters; the limit is ${maxLength}`);
    return `===== ${name} (${length} of ${maxLength} characters) =====\n\n${text}\n`;
  });
  return blocks.join("\n");
}

/** Returns the listing of each store. Both stores read the name and the summary from the package. */
export function buildStoreTexts(language: InterfaceLanguage): Record<"chrome" | "firefox", string> {
  const listing = LISTINGS[language];
  const { name, description } = JSON.parse(readFileSync(`public/_locales/${language}/messages.json`, "utf8"));
  const permissionFields = Object.entries(listing.permissions).map(
    ([permission, text]): Field => [`Justification: ${permission}`, text, 1000],
  );
  const captionFields = STORE_SCENES.map(
    (scene, index): Field => [`Caption: ${getScreenshotName(scene, index)}`, listing.captions[scene], 280],
  );
  return {
    chrome: formatFields([
      ["Name", name.message, 45],
      ["Summary", description.message, 132],
      ["Description", listing.description, 16_000],
      ["Single purpose", listing.singlePurpose, 1000],
      ...permissionFields,
      ["Remote code", listing.remoteCode, 1000],
      ["Data usage", listing.dataUse, 1000],
      ["Privacy policy, to publish at a URL", listing.privacyPolicy, 3000],
    ]),
    firefox: formatFields([
      ["Name", name.message, 45],
      ["Summary", description.message, 250],
      ["Description", listing.description, 15_000],
      ["Privacy policy", listing.privacyPolicy, 3000],
      [
        "Notes to the reviewer",
        [...Object.values(listing.permissions), listing.remoteCode].join("\n\n"),
        3000,
      ],
      ...captionFields,
    ]),
  };
}
