import { getOrInsert } from "../base/collections";
import { findSpanAt, type Span } from "./spans";
import type { Heading } from "./types";

const MAX_HEADING_LEVEL = 6;

/** Finds lines such as `== Title ==`. Comments may precede or follow the equals signs. */
export function findHeadings(maskedText: string): Omit<Heading, "isNested">[] {
  const headings: Omit<Heading, "isNested">[] = [];
  for (const { 0: line, index: start } of maskedText.matchAll(/(?<![^\n])\ufdd0*=[^\r\n]*/g)) {
    const trimmedLine = line.replaceAll("\ufdd0", "").trimEnd();
    let level = 0;
    while (level < MAX_HEADING_LEVEL && 2 * level + 2 < trimmedLine.length) {
      if (trimmedLine[level] !== "=" || trimmedLine.at(-1 - level) !== "=") break;
      level++;
    }
    if (level === 0) continue;
    const title = trimmedLine.slice(level, -level).replaceAll("\ufdd1", "").trim();
    headings.push({ start, end: start + line.length, level, title });
  }
  return headings;
}

/** Finds the outermost tables. An unclosed table extends to the end of the text, as in MediaWiki. */
export function findTables(maskedText: string, templates: readonly Span[]): Span[] {
  const tables: Span[] = [];
  let depth = 0;
  let start = 0;
  for (const { 0: line, 1: openingToken, index } of maskedText.matchAll(
    /(?<![^\n])[ \t:\ufdd0]*(?:(\{\|)|\|\})/g,
  )) {
    if (findSpanAt(templates, index)) continue;
    if (openingToken) {
      if (depth++ === 0) start = index;
    } else if (depth > 0 && --depth === 0) tables.push({ start, end: index + line.length });
  }
  if (depth > 0) tables.push({ start, end: maskedText.length });
  return tables;
}

/** Finds bare URLs and bracketed external links, whose label may contain wikilinks. */
export function findExternalLinks(maskedText: string): Span[] {
  const spans: Span[] = [];
  const startPattern =
    /(\[)(?:(?:https?|ftps?|irc):\/\/|\/\/|mailto:)|\b(?:https?|ftps?):\/\/[^\s<>[\]"|{}\ufdd1]+/gi;
  const delimiterPattern = /\[\[|\]\]?|\n/g;
  for (let match = startPattern.exec(maskedText); match; match = startPattern.exec(maskedText)) {
    if (match[1]) {
      let isInsideWikilink = false;
      delimiterPattern.lastIndex = startPattern.lastIndex;
      let delimiter = delimiterPattern.exec(maskedText);
      for (
        ;
        delimiter && (delimiter[0] === "[[" || (isInsideWikilink && delimiter[0] === "]]"));
        delimiter = delimiterPattern.exec(maskedText)
      )
        isInsideWikilink = delimiter[0] === "[[";
      startPattern.lastIndex = delimiter
        ? delimiter.index + Number(delimiter[0] !== "\n")
        : maskedText.length;
    }
    spans.push({ start: match.index, end: startPattern.lastIndex });
  }
  return spans;
}

const HTML_TAG = new RegExp(
  `<(/?)(${"abbr b bdi bdo big blockquote br caption center cite code data dd del dfn div dl dt em font h[1-6] hr i ins kbd li mark noinclude ol onlyinclude p q rb rp rt ruby s samp small span strike strong sub sup table td th time tr tt u ul var wbr".replaceAll(" ", "|")})(?=[\\s/>])[^<>]*>`,
  "gi",
);

type ElementKind = "quote" | "code" | "heading" | "table";
type HtmlSpan = Span & { kind: ElementKind | "markup" };

function classifyElement(name: string): ElementKind | undefined {
  if (/^(?:blockquote|q|cite)$/.test(name)) return "quote";
  if (/^(?:code|tt|kbd|samp|var)$/.test(name)) return "code";
  if (/^h\d$/.test(name)) return "heading";
  return name === "table" ? "table" : undefined;
}

/** Finds HTML tags, and the elements whose content is not prose. */
export function findHtml(maskedText: string): HtmlSpan[] {
  const spans: HtmlSpan[] = [];
  const openOffsetsByName = new Map<string, number[]>();
  for (const { 0: tag, 1: closingSlash, 2: rawName = "", index } of maskedText.matchAll(HTML_TAG)) {
    const end = index + tag.length;
    spans.push({ kind: "markup", start: index, end });
    const name = rawName.toLowerCase();
    const kind = classifyElement(name);
    if (!kind) continue;
    const openOffsets = getOrInsert(openOffsetsByName, name, () => []);
    if (!closingSlash) openOffsets.push(index);
    else spans.push({ kind, start: openOffsets.pop() ?? index, end });
  }
  // MediaWiki closes an unclosed `blockquote` at the end of the text.
  for (const start of openOffsetsByName.get("blockquote") ?? [])
    spans.push({ kind: "quote", start, end: maskedText.length });
  return spans;
}
