import { expandTemplates } from "./expand-templates";
import { INTERWIKI, type Page } from "./page";
import { CATEGORY, FILE, parseTitle } from "./titles";

const NAMED_ENTITIES: Record<string, string> = { nbsp: "\u00a0", amp: "&", lt: "<", gt: ">", quot: '"' };

/** Returns the visible prose of `page`, with headings kept as `== Heading ==`. */
export function extractPageText(page: Page, wikitext = page.text): string {
  const replaceLink = (_: string, target: string, label?: string) => {
    if (target.includes(":") && !target.startsWith(":")) {
      const { ns } = parseTitle(target, page.wiki.wikiConfig);
      if (ns === CATEGORY || ns === FILE || INTERWIKI.test(target)) return "";
    }
    return label ?? target;
  };
  const linkPattern = /\[\[([^[\]|]*)(?:\|([^[\]]*))?\]\]/g;
  const text = /\{\{|<!--|<nowiki/.test(wikitext) ? expandTemplates(wikitext, page.wiki).text : wikitext;
  // The second pass handles images whose captions contain links.
  const textWithoutLinks = text.replace(linkPattern, replaceLink);
  return (
    textWithoutLinks.includes("[[") ? textWithoutLinks.replace(linkPattern, replaceLink) : textWithoutLinks
  )
    .replace(
      /<(ref|sup|table|gallery)\b[^>]*(?<!\/)>.*?<\/\1>|^\{\|.*?^\|\}|<\/?[a-z][^<>]*>|'{2,}|__[A-Z]+__/gms,
      "",
    )
    .replace(/&(?:#(\d+)|(\w+));/g, (entity, code?: string, name = "") =>
      code ? String.fromCharCode(Number(code)) : (NAMED_ENTITIES[name] ?? entity),
    );
}
