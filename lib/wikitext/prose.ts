import { findClosingSections } from "./closing-sections";
import { findPatternSpans, mergeSpans, type Span } from "./spans";
import { REGION_KINDS, type Wikitext } from "./types";

/** Preformatted lines, terms, rows of tables that templates open, list marks, emphasis, entities, switches. */
const NON_PROSE_PATTERN =
  /^(?: +\S|[;|!]).*|^[*#:]+|^-{4,}|'{2,}|&#?\w{1,10};|__[\p{Lu}_]{3,40}__|\b(?:ISBN|RFC|PMID) [\dXx -]+|[[\]{}|<>]+/gmu;

/**
 * Finds the ranges of running text and lists in which a link may be added. They contain no markup and
 * exclude links with their trails, all regions and closing sections. A range may end inside a word, for
 * example before a comment or an entity. Quotation marks do not end a range.
 */
export function findProseRanges(page: Wikitext): Span[] {
  const { text } = page;
  const excludedSpans = mergeSpans([
    ...REGION_KINDS.flatMap((kind) => page.regions[kind]),
    ...page.links.map(({ start, end, trail }) => ({ start, end: end + trail.length })),
    ...findClosingSections(page),
    ...findPatternSpans(text, NON_PROSE_PATTERN),
    { start: text.length, end: text.length },
  ]);
  return excludedSpans
    .map(({ start }, index) => ({ start: excludedSpans[index - 1]?.end ?? 0, end: start }))
    .filter(({ start, end }) => /\S/.test(text.slice(start, end)));
}
