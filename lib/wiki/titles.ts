import type { WikiConfig } from "./wiki-config";

const MAX_TITLE_BYTES = 255;

/** A title as MediaWiki stores it: no fragment, single spaces, a capital first letter. */
export function normalizeTitle(text: string): string {
  return text
    .normalize("NFC")
    .replace(/#.*/s, "")
    .replace(/[\u200e\u200f\u202a-\u202e]/g, "")
    .replace(/[\s_]+/g, " ")
    .replace(/^ ?:? ?| $/g, "")
    .replace(/^./u, (firstLetter) => {
      // MediaWiki keeps "ß", whose capital is two letters, and Georgian, whose titles have no capitals.
      const upperCaseLetter = firstLetter.toUpperCase();
      return upperCaseLetter.length === firstLetter.length && !/\p{Script=Georgian}/u.test(firstLetter)
        ? upperCaseLetter
        : firstLetter;
    });
}

export function isValidTitle(title: string): boolean {
  return (
    title !== "" &&
    !/[#<>[\]|{}\p{Cc}\ufffd]|%[\da-f]{2}|&(?:\w+|#\w+);|~~~|(?:^|\/)\.\.?(?:\/|$)/iu.test(title) &&
    // A UTF-16 code unit takes at most three bytes.
    (3 * title.length <= MAX_TITLE_BYTES || new TextEncoder().encode(title).length <= MAX_TITLE_BYTES)
  );
}

export function getNamespace(title: string, wikiConfig: WikiConfig): number {
  const colonIndex = title.indexOf(":", 1);
  if (colonIndex < 0) return 0;
  const prefix = normalizeTitle(title.slice(0, colonIndex)).toLowerCase();
  return Object.hasOwn(wikiConfig.namespaces, prefix) ? (wikiConfig.namespaces[prefix] ?? 0) : 0;
}

export function isArticleTitle(title: string, wikiConfig: WikiConfig): boolean {
  return isValidTitle(title) && getNamespace(title, wikiConfig) === 0;
}

/** «Ніцца (округ)» → «Ніцца» and «округ». */
export function splitQualifier(title: string): { name: string; qualifier?: string } {
  const [, name, qualifier] = /^(.+?) \(([^()]+)\)$/.exec(title) ?? [];
  return name ? { name, qualifier } : { name: title };
}
