import type { WikiConfig } from "../wiki/wiki-config";
import { findHeadings } from "../wikitext/blocks";
import { extractPlainText, getHeadingText } from "../wikitext/plain-text";
import { getCategoryNames, scanWikitext } from "../wikitext/scan";
import { maskTags } from "../wikitext/tags";
import type { Article, ArticleSummary, SectionHeading } from "./types";

/** Enough for a long infobox and the paragraphs after it. */
const MAX_LEAD_CHARACTERS = 12_000;
const MAX_TAIL_CHARACTERS = 4000;

/** Fully scans only the lead and the tail of `wikitext`, because a sample contains megabytes of text. */
export function parseArticleSummary(
  { title, wikitext }: Article,
  wikiConfig: WikiConfig,
): ArticleSummary & { headings: SectionHeading[] } {
  const headings = findHeadings(maskTags(wikitext).maskedText);
  const lead = scanWikitext(
    wikitext.slice(0, Math.min(headings[0]?.start ?? Infinity, MAX_LEAD_CHARACTERS)),
    wikiConfig,
  );
  const tailStart = Math.max(headings.at(-1)?.end ?? lead.text.length, wikitext.length - MAX_TAIL_CHARACTERS);
  const tail = scanWikitext(wikitext.slice(tailStart), wikiConfig);
  return {
    title,
    lead: extractPlainText(lead).trim(),
    categories: [...new Set([...getCategoryNames(lead), ...getCategoryNames(tail)])],
    headings: headings
      .map((heading) => ({
        text: getHeadingText(lead, { ...heading, isNested: false }),
        level: heading.level,
      }))
      .filter(({ text }) => text),
  };
}
