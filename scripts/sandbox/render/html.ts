export function escapeHtml(text: string): string {
  return text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** Encodes `title` for a URL as MediaWiki does. */
export function encodeTitle(title: string): string {
  return encodeURIComponent(title.toWellFormed().replaceAll(" ", "_"))
    .replace(/%(3A|2F|2C|3B|40|24)/g, decodeURIComponent)
    .replaceAll("'", "%27");
}

export function buildArticlePath(title: string): string {
  return `/wiki/${encodeTitle(title)}`;
}

export function buildScriptPath(title: string, query: string): string {
  return `/w/index.php?title=${encodeTitle(title)}&${query}`;
}

export function renderAnchor(href: string, html: string, attributes: Record<string, string> = {}): string {
  const serializedAttributes = Object.entries({ href, ...attributes }).map(
    ([name, value]) => `${name}="${escapeHtml(value)}"`,
  );
  return `<a ${serializedAttributes.join(" ")}>${html}</a>`;
}
