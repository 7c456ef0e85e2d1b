import type { ForeignSource } from "../../../lib/edits/link-markup";
import { type RewriteResult, rewriteLinks } from "../../../lib/edits/rewrite";
import type { WikiConfig } from "../../../lib/wiki/wiki-config";
import { getWikiConfig } from "../../../lib/wikis/wiki-config";
import { scanWikitext } from "../../../lib/wikitext/scan";
import { applyReplacements } from "../../../lib/wikitext/spans";
import type { Link, Wikitext } from "../../../lib/wikitext/types";

export interface Conversion extends RewriteResult {
  page: Wikitext;
  /** All links to articles, including the skipped ones. */
  links: Link[];
  sources: Map<string, ForeignSource>;
  after: string;
}

/** One source for each form of the call: positional parameters, named parameters, and an item id. */
const SOURCES: ForeignSource[] = [
  { language: "en", title: "Grey Tower (castle)" },
  { language: "de", title: "E=mc²" },
  { language: "d", title: "Q123" },
];

/**
 * Returns the configuration of `language` with the Ukrainian interlanguage template, which other wikis lack.
 */
export function getConversionConfig(language: string): WikiConfig {
  const { interlanguageTemplates, interlanguageParameters } = getWikiConfig("uk");
  return { ...getWikiConfig(language), interlanguageTemplates, interlanguageParameters };
}

/** Converts every article link in `text` to an {{нп}} call, as if it were an accepted red link. */
export function convertAllLinks(text: string, wikiConfig: WikiConfig): Conversion {
  const page = scanWikitext(text, wikiConfig);
  const links = page.links.filter(({ kind, title }) => kind === "article" && title);
  const sources = new Map(
    links.map(({ title }, index) => [title, SOURCES[index % SOURCES.length] as ForeignSource]),
  );
  const changes = Array.from(sources, ([title, source]) => ({
    title,
    action: { kind: "template", source } as const,
  }));
  const rewrite = rewriteLinks(page, changes);
  return { ...rewrite, page, links, sources, after: applyReplacements(text, rewrite.replacements) };
}
