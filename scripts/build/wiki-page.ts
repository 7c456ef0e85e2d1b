const MAX_PAGE_BYTES = 2048 * 1024;

function escapeCodeUnits(text: string): string {
  return text.replace(/[\s\S]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

/**
 * Formats `code` so that saving it as a wiki page does not change it. MediaWiki expands `{{subst:}}` and `~~~~`
 * outside nowiki even in scripts, composes Unicode and replaces control characters.
 */
export function formatWikiPage(header: string, code: string): string {
  const escapedCode = code
    .trim()
    .replace(/(?<=<\/?)n(?=owiki)/gi, escapeCodeUnits)
    .replace(/[^\n -~]/gu, (character) =>
      /[\p{M}\p{C}\u1100-\u11ff]/u.test(character) || character !== character.normalize()
        ? escapeCodeUnits(character)
        : character,
    );
  const page = `// <nowiki>\n${header.replace(/^/gm, "// ")}\n${escapedCode}\n// </nowiki>`;
  if (Buffer.byteLength(page) > MAX_PAGE_BYTES)
    throw new Error(`The page "${header}" exceeds ${MAX_PAGE_BYTES} bytes`);
  return page;
}
