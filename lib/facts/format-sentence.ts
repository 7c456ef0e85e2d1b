import type { SentencePart } from "../wiki/locale/prose";
import { isValidTitle } from "../wiki/titles";
import { escapeText } from "../wikitext/escape";
import { formatLink } from "../wikitext/format-link";
import { type CitationContext, formatCitations, removeEarlierCitations } from "./citations";

export interface SentenceContext extends CitationContext {
  /** The title of the article that receives the sentence, which must not link to itself. */
  title: string;
}

function formatPart({ text, property, item, style }: SentencePart, context: SentenceContext): string {
  // A part without `property` and `style` is the pattern's literal text, which needs no escaping.
  if (!property && !style) return text;
  const articleTitle = item && context.items.get(item)?.articles[context.home];
  const isLink = articleTitle && articleTitle !== context.title && isValidTitle(articleTitle);
  const emphasisMarkup = style === "name" ? "'''" : style === "latin" ? "''" : "";
  return text.replace(
    /\S(.*\S)?/s,
    (trimmedText) =>
      emphasisMarkup +
      (isLink ? formatLink(articleTitle, trimmedText) : escapeText(trimmedText)) +
      emphasisMarkup,
  );
}

/** Puts a non-breaking space before each dash of `wikitext`, except inside links, templates and citations. */
function protectDashes(wikitext: string): string {
  return wikitext.replace(/<ref [^>]*[^/]>.*?<\/ref>|\[\[.*?\]\]|\{\{.*?\}\}| — /g, (match) =>
    match === " — " ? "&nbsp;— " : match,
  );
}

/** Cites each source of `sentence` once, after the last value that it supports, and protects the dashes. */
export const tidySentence = (sentence: string) => protectDashes(removeEarlierCitations(sentence));

/** Formats `parts` as wikitext, with links to the values' articles and citations of their sources. */
export function formatSentence(parts: readonly SentencePart[], context: SentenceContext): string {
  return tidySentence(
    parts.map((part) => formatPart(part, context) + formatCitations(part.statements ?? [], context)).join(""),
  );
}
