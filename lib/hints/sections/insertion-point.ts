import { computeSum } from "../../base/collections";
import { getHeadingText } from "../../wikitext/plain-text";
import { compareByStart, findSpanAt, mergeSpans, type Span } from "../../wikitext/spans";
import type { Wikitext } from "../../wikitext/types";
import {
  buildOutline,
  type HeadingConcept,
  type HeadingGlossary,
  type OutlineSection,
} from "./heading-glossary";
import type { SectionHint } from "./recommend";
import { findCoveredTopics } from "./topic-coverage";

export interface PositionedSection extends OutlineSection, Span {
  /** Inside a template, a tag, a table or a template block: no new section can go before it. */
  isNested: boolean;
}

export interface SectionLayout {
  sections: PositionedSection[];
  /** The keys of the vocabulary topics that the body covers under any heading. */
  topicKeys: string[];
  /** The start of the trailing navboxes and categories. */
  footerOffset: number;
  glossary: HeadingGlossary;
}

export interface InsertionPoint {
  /** The start of the line that will follow the new section, or the end of the text. */
  offset: number;
  level: number;
  /** For a subsection, the heading of its section. */
  parentHeading?: string;
}

/** A template that closes a block belongs to the text above it, unless the whole block is a footer. */
function findFooterTemplates({ templates, templateBlocks, wikiConfig }: Wikitext): Span[] {
  const { footer, terminator } = wikiConfig.templateNames;
  const blockStartByEnd = new Map(templateBlocks.map(({ start, end }) => [end, start]));
  return templates.flatMap(({ name, parameters, start, end }) => {
    const blockStart = blockStartByEnd.get(end);
    if (footer.test(name)) return { start: blockStart ?? start, end };
    return blockStart === undefined && parameters.length === 0 && !terminator.test(name)
      ? { start, end }
      : [];
  });
}

function findFooterOffset(page: Wikitext): number {
  const { text } = page;
  const footerSpans = [
    ...page.links.filter(({ kind }) => kind === "category" || kind === "language"),
    ...findFooterTemplates(page),
    ...page.tags.filter(({ name }) => name === "references"),
    ...page.regions.comment,
  ].sort(compareByStart);
  const startByEnd = new Map(footerSpans.map(({ start, end }) => [end, start]));
  const lineOffsets = [text.length];
  let offset = text.length;
  for (;;) {
    while (offset > 0 && /\s/.test(text.charAt(offset - 1))) offset--;
    const start = startByEnd.get(offset);
    if (start === undefined) break;
    offset = start;
    if (offset === 0 || text[offset - 1] === "\n") lineOffsets.push(offset);
  }
  // If a section or the page contains only templates, treat them as content up to the first blank line.
  if (offset === 0 || page.headings.some(({ start, end }) => start < offset && offset <= end)) {
    const [firstOffset = text.length, ...laterOffsets] = lineOffsets.toReversed();
    if (text.startsWith("{{", firstOffset) || text[firstOffset] === "<") {
      const isAfterBlankLine = (lineOffset: number) =>
        /\n\s*\n$/.test(text.slice(Math.max(0, lineOffset - 8), lineOffset));
      return (
        laterOffsets.find(
          (lineOffset) => isAfterBlankLine(lineOffset) || text.startsWith("[[", lineOffset),
        ) ?? text.length
      );
    }
  }
  return lineOffsets.at(-1) ?? text.length;
}

function isBlockHeading({ text, regions }: Wikitext, block: Span, heading: Span): boolean {
  const openingTemplate = findSpanAt(regions.template, block.start);
  if (!openingTemplate || (block.start > 0 && text[block.start - 1] !== "\n")) return false;
  let offset = heading.start;
  while (offset > openingTemplate.end && /\s/.test(text.charAt(offset - 1))) offset--;
  return offset === openingTemplate.end;
}

export function* parseSectionLayout(
  page: Wikitext,
  glossary: HeadingGlossary,
): Generator<void, SectionLayout> {
  const containers = mergeSpans([...page.regions.table, ...page.templateBlocks]);
  const headings = page.headings.map((heading) => {
    const text = getHeadingText(page, heading);
    const container = findSpanAt(containers, heading.start);
    if (!container) return { ...heading, text };
    // A section whose heading directly follows an opening template starts at that template.
    return isBlockHeading(page, container, heading)
      ? { ...heading, text, start: container.start }
      : { ...heading, text, isNested: true };
  });
  const sections = buildOutline(headings, glossary);
  const footerOffset = findFooterOffset(page);
  const topicKeys = yield* findCoveredTopics(page.text.slice(0, footerOffset), sections, glossary);
  return { sections, topicKeys, footerOffset, glossary };
}

/**
 * Returns the index among `siblings` that agrees best with similar articles; the vocabulary order breaks
 * ties.
 */
export function findBestGapIndex(
  siblings: readonly HeadingConcept[],
  { key, orderStats }: SectionHint,
  glossary: HeadingGlossary,
): number {
  const order = glossary.getOrder(key);
  const precedenceScores = siblings.map((sibling, i) => {
    const sampleScore = computeSum(
      sibling.coveredKeys.map((siblingKey) => orderStats.precedenceCounts.get(siblingKey) ?? 0),
    );
    const siblingOrder = sibling.coveredKeys.map(glossary.getOrder).find((value) => value !== undefined);
    const vocabularyScore =
      order === undefined || siblingOrder === undefined ? 0 : Math.sign(siblingOrder - order);
    return sampleScore + 0.5 * vocabularyScore + 0.1 * ((i + 0.5) / siblings.length - orderStats.position);
  });
  let bestGap = { index: 0, agreement: 0 };
  let agreement = 0;
  precedenceScores.forEach((precedenceScore, i) => {
    agreement -= precedenceScore;
    if (agreement >= bestGap.agreement) bestGap = { index: i + 1, agreement };
  });
  return bestGap.index;
}

/**
 * Copies the level of `nextSection`: in an article that uses `===` throughout, `==` would become its parent.
 */
function createPointBefore(nextSection: PositionedSection | undefined, footerOffset: number): InsertionPoint {
  return { offset: nextSection?.start ?? footerOffset, level: Math.max(2, nextSection?.level ?? 2) };
}

/**
 * Finds the offset and level for the heading of `hint`. A body section always precedes the closing sections.
 */
export function findInsertionPoint(
  hint: SectionHint,
  { sections, footerOffset, glossary }: SectionLayout,
): InsertionPoint {
  const unnestedSections = sections.filter(({ isNested }) => !isNested);
  const topLevelSections = unnestedSections.filter(({ parentKey }) => !parentKey);
  if (hint.isClosing) {
    const order = glossary.getClosingOrder(hint.key) ?? 0;
    const isLater = (key: string) => (glossary.getClosingOrder(key) ?? -1) > order;
    const nextSection = topLevelSections.find(
      ({ isClosing, coveredKeys }) => isClosing && coveredKeys.some(isLater),
    );
    return createPointBefore(nextSection, footerOffset);
  }
  const firstClosing = topLevelSections.find(({ isClosing }) => isClosing);
  const bodyEnd = firstClosing?.start ?? footerOffset;
  const body = topLevelSections.filter(({ start }) => start < bodyEnd);
  const parentIndex = body.findIndex(({ coveredKeys }) =>
    coveredKeys.some((key) => key === hint.orderStats.parentKey),
  );
  const parent = body[parentIndex];
  if (!parent)
    return createPointBefore(body[findBestGapIndex(body, hint, glossary)] ?? firstClosing, footerOffset);

  const end = body[parentIndex + 1]?.start ?? bodyEnd;
  const level = parent.level + 1;
  const siblings = unnestedSections.filter(
    (section) => section.start > parent.start && section.start < end && section.level === level,
  );
  return {
    offset: siblings[findBestGapIndex(siblings, hint, glossary)]?.start ?? end,
    level,
    parentHeading: parent.text,
  };
}
