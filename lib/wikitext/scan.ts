import { runToCompletion } from "../base/yielding";
import { getNamespace, normalizeTitle } from "../wiki/titles";
import type { WikiConfig } from "../wiki/wiki-config";
import { findExternalLinks, findHeadings, findHtml, findTables } from "./blocks";
import { type BracketPair, pairBrackets } from "./brackets";
import { parseLinkTarget } from "./link-target";
import { compareByStart, findSpanAt, mergeSpans, type Span } from "./spans";
import { COMMENT_FILLER, maskTags, TAG_KINDS } from "./tags";
import { findTemplateBlocks } from "./template-blocks";
import {
  type Link,
  type Parameter,
  REGION_KINDS,
  type RegionKind,
  type Template,
  type Wikitext,
} from "./types";

const TEMPLATE_NAMESPACE = 10;
const ITEMS_PER_STEP = 100;
/** Longer than any real parameter name; it bounds the work on deeply nested input. */
const MAX_PARAMETER_NAME_LENGTH = 255;

/** A range that MediaWiki parses separately: the page, or the content of a tag such as `ref`. */
interface Fragment {
  text: string;
  maskedText: string;
  /** The offset of `text` in the page. */
  offset: number;
  wikiConfig: WikiConfig;
  trail: RegExp;
}

function sliceWithoutComments({ maskedText }: Fragment, start: number, end: number): string {
  return maskedText.slice(start, end).replaceAll(COMMENT_FILLER, "");
}

function normalizeTemplateName(rawName: string, wikiConfig: WikiConfig): string {
  const name = rawName.trim();
  if (name.startsWith("#")) return name.replace(/:.*/s, "").toLowerCase();
  const isPrefixed = getNamespace(name, wikiConfig) === TEMPLATE_NAMESPACE;
  return normalizeTitle(isPrefixed ? name.slice(name.indexOf(":") + 1) : name);
}

function parseTemplate(fragment: Fragment, pair: BracketPair): Template {
  const { text, maskedText, offset, wikiConfig } = fragment;
  const closingOffset = pair.end - 2;
  let position = 0;
  const parameters = pair.separators.map(({ pipeOffset, equalsOffset }, index): Parameter => {
    const end = pair.separators[index + 1]?.pipeOffset ?? closingOffset;
    const isNamed = equalsOffset !== undefined;
    const name = isNamed
      ? sliceWithoutComments(
          fragment,
          pipeOffset + 1,
          Math.min(equalsOffset, pipeOffset + MAX_PARAMETER_NAME_LENGTH),
        ).trim()
      : String(++position);
    const value = text.slice((equalsOffset ?? pipeOffset) + 1, end).trim();
    return { start: offset + pipeOffset + 1, end: offset + end, name, isNamed, value };
  });
  const nameStart = pair.start + 2;
  const name = pair.hasComputedName
    ? (/^\s*(#\w+):/.exec(maskedText.slice(nameStart, nameStart + 20))?.[1] ?? "")
    : sliceWithoutComments(fragment, nameStart, pair.separators[0]?.pipeOffset ?? closingOffset);
  return {
    start: offset + pair.start,
    end: offset + pair.end,
    name: normalizeTemplateName(name, wikiConfig),
    parameters,
  };
}

function parseLink(fragment: Fragment, pair: BracketPair): Link | undefined {
  const { text, maskedText, offset, wikiConfig, trail } = fragment;
  const pipeOffset = pair.separators[0]?.pipeOffset;
  const targetStart = pair.start + 2;
  const targetEnd = pipeOffset ?? pair.end - 2;
  // Only the namespace of a computed target is known, which suffices to distinguish a caption from prose.
  const staticTarget = pair.hasComputedName
    ? (/^[^:[{]*:/.exec(maskedText.slice(targetStart, targetStart + 30))?.[0] ?? "")
    : sliceWithoutComments(fragment, targetStart, targetEnd);
  const parsedTarget = parseLinkTarget(staticTarget, wikiConfig);
  if (!parsedTarget) return undefined;
  const { kind, title, fragment: section } = parsedTarget;
  const isEmbedded = kind === "file" || kind === "category" || kind === "language";
  if ((pair.hasComputedName && !isEmbedded) || (pair.hasInnerLink && kind !== "file")) return undefined;
  let { end } = pair;
  // In `[[a|[b]]]` the first of the three brackets belongs to the label.
  if (pipeOffset !== undefined && maskedText[end] === "]") {
    // Starting after the last inner link keeps the search linear on nested file links.
    const searchStart = pair.hasInnerLink
      ? Math.max(pipeOffset, maskedText.lastIndexOf("]]", end - 4))
      : pipeOffset;
    const bracketOffset = searchStart + maskedText.slice(searchStart, end).lastIndexOf("[");
    if (bracketOffset > searchStart && maskedText[bracketOffset - 1] !== "[") end++;
  }
  trail.lastIndex = end;
  return {
    kind,
    title,
    fragment: section,
    start: offset + pair.start,
    end: offset + end,
    target: text.slice(targetStart, targetEnd),
    label: pipeOffset === undefined ? undefined : text.slice(pipeOffset + 1, end - 2),
    trail: isEmbedded ? "" : (trail.exec(maskedText)?.[0] ?? ""),
  };
}

function* scanFragment(page: Wikitext, bounds: Span, trail: RegExp): Generator<void> {
  const offset = bounds.start;
  const text = page.text.slice(offset, bounds.end);
  const { maskedText, comments, tags } = maskTags(text);
  const fragment = { text, maskedText, offset, wikiConfig: page.wikiConfig, trail };
  const toPageSpan = ({ start, end }: Span) => ({ start: offset + start, end: offset + end });
  const addRegion = (kind: RegionKind, span: Span) => page.regions[kind].push(toPageSpan(span));

  const bracePairs: Span[] = [];
  for (const [index, pair] of pairBrackets(maskedText).entries()) {
    if (index % ITEMS_PER_STEP === ITEMS_PER_STEP - 1) yield;
    if (pair.kind === "link") {
      const link = parseLink(fragment, pair);
      if (link) page.links.push(link);
      else addRegion("brackets", pair);
      if (link?.kind === "file") page.regions.file.push(link);
    } else {
      bracePairs.push(pair);
      if (pair.kind === "template") page.templates.push(parseTemplate(fragment, pair));
    }
  }
  const templates = mergeSpans(bracePairs);
  for (const span of templates) addRegion("template", span);
  for (const span of comments) addRegion("comment", span);
  for (const span of findTables(maskedText, templates)) addRegion("table", span);
  for (const span of findExternalLinks(maskedText)) addRegion("external", span);
  for (const span of findHtml(maskedText)) addRegion(span.kind, span);
  for (const heading of findHeadings(maskedText)) {
    const isNested = offset > 0 || findSpanAt(templates, heading.start) !== undefined;
    page.headings.push({ ...heading, ...toPageSpan(heading), isNested });
    addRegion("heading", heading);
  }
  for (const [index, tag] of tags.entries()) {
    if (index % ITEMS_PER_STEP === ITEMS_PER_STEP - 1) yield;
    const kind = TAG_KINDS.get(tag.name) as RegionKind;
    const content = toPageSpan(tag.content);
    page.tags.push({ name: tag.name, ...toPageSpan(tag), content });
    addRegion(kind, tag);
    // A tag cannot contain a tag with the same name, which bounds the recursion depth.
    if (kind !== "literal" && content.end > content.start) yield* scanFragment(page, content, trail);
  }
}

/**
 * Scans `text` in linear time, even if its markup is unbalanced. Expands no templates and preserves offsets.
 */
export function scanWikitext(text: string, wikiConfig: WikiConfig): Wikitext {
  return runToCompletion(scanWikitextInSteps(text, wikiConfig));
}

/** `scanWikitext` for `runChunked`. */
export function* scanWikitextInSteps(text: string, wikiConfig: WikiConfig): Generator<void, Wikitext> {
  const regions = {} as Wikitext["regions"];
  for (const kind of REGION_KINDS) regions[kind] = [];
  const page: Wikitext = {
    text,
    wikiConfig,
    links: [],
    templates: [],
    templateBlocks: [],
    headings: [],
    tags: [],
    regions,
  };
  yield* scanFragment(page, { start: 0, end: text.length }, new RegExp(`[${wikiConfig.linkTrail}]+`, "y"));
  yield;
  for (const list of [page.links, page.templates, page.headings]) list.sort(compareByStart);
  page.templateBlocks = findTemplateBlocks(page);
  for (const block of page.templateBlocks) if (block.family === "quotation") regions.quote.push(block);
  for (const kind of REGION_KINDS) regions[kind] = mergeSpans(regions[kind]);
  return page;
}

/** Returns the kinds of the regions that contain `offset`; empty in running text. */
export function getRegionKindsAt(page: Wikitext, offset: number): RegionKind[] {
  return REGION_KINDS.filter((kind) => findSpanAt(page.regions[kind], offset));
}

/** Category names, without the namespace. */
export function getCategoryNames(page: Wikitext): string[] {
  return [
    ...new Set(page.links.filter((link) => link.kind === "category" && link.title).map((link) => link.title)),
  ];
}
