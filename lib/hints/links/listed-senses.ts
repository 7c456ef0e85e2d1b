import type { WikiConfig } from "../../wiki/wiki-config";
import { findClosingSections } from "../../wikitext/closing-sections";
import { extractPlainText } from "../../wikitext/plain-text";
import { scanWikitext } from "../../wikitext/scan";

/** An entry of a disambiguation page. */
export interface ListedSense {
  title: string;
  /** The plain text of the entry. */
  gloss: string;
}

const MAX_LISTED_SENSES = 60;

/** Takes the first link of each list item, unless a dash or comma before it puts it in the description. */
export function parseListedSenses(wikitext: string, wikiConfig: WikiConfig): ListedSense[] {
  const body = wikitext.slice(0, findClosingSections(scanWikitext(wikitext, wikiConfig))[0]?.start);
  return (body.match(/^[*#].*/gm) ?? []).slice(0, MAX_LISTED_SENSES).flatMap((line) => {
    const entry = scanWikitext(line, wikiConfig);
    const link = entry.links.find(({ kind, title }) => kind === "article" && title);
    const isInDescription = link && /\s[—–-]\s|&nbsp;[—–]|,/.test(line.slice(0, link.start));
    return link && !isInDescription ? [{ title: link.title, gloss: extractPlainText(entry) }] : [];
  });
}
