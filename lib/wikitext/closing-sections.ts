import type { WikiConfig } from "../wiki/wiki-config";
import { getHeadingText } from "./plain-text";
import type { Span } from "./spans";
import type { Wikitext } from "./types";

/** Notes, references, bibliographies and external links are all `sources`. */
export type ClosingKind = "see-also" | "sources";

export interface ClosingHeading {
  kind: ClosingKind;
  /** The usual headings, from `wikiConfig.closingSections`, of the sections that this heading replaces. */
  usualHeadings: string[];
}

export interface OutlineHeading {
  /** Plain text. */
  text: string;
  level: number;
}

export interface OutlineEntry {
  /** Index of the top-level heading that contains this one. */
  parentIndex?: number;
  /** Undefined for a body section. */
  closingKind?: ClosingKind;
}

export interface ClosingSection extends Span {
  kind: ClosingKind;
}

interface HeadingVocabulary {
  headings: Map<string, ClosingHeading>;
  nouns: Map<string, ClosingHeading>;
  modifiers: Set<string>;
  topics: Set<string>;
}

const ARTICLE_HEADING_LEVEL = 2;

/** A trailing remark in parentheses, as in «Література (вибірково)». */
const PARENTHETICAL_SUFFIX = / \([^()]*\)[.:]?$/;

function buildVocabulary({ closingSections, closingHeadings, textFolding }: WikiConfig): HeadingVocabulary {
  const { toWordKey } = textFolding;
  const headings = new Map<string, ClosingHeading>();
  const addHeadings = (names: string[], kind: ClosingKind, usualHeadings: string[]) => {
    for (const name of names) headings.set(toWordKey(name), { kind, usualHeadings });
  };
  addHeadings(closingHeadings.seeAlso, "see-also", closingSections[0]?.slice(0, 1) ?? []);
  addHeadings(closingHeadings.sources, "sources", []);
  closingSections.forEach((synonyms, index) => {
    addHeadings(synonyms, index === 0 ? "see-also" : "sources", synonyms.slice(0, 1));
  });
  const nouns = new Map<string, ClosingHeading>();
  for (const [usualHeading, forms] of Object.entries(closingHeadings.sourceNouns))
    for (const form of forms) nouns.set(toWordKey(form), { kind: "sources", usualHeadings: [usualHeading] });
  return {
    headings,
    nouns,
    modifiers: new Set(closingHeadings.sourceModifiers.map(toWordKey)),
    topics: new Set(closingHeadings.topics.map(toWordKey)),
  };
}

const vocabularies = new WeakMap<WikiConfig["closingHeadings"], HeadingVocabulary>();

function getVocabulary(wikiConfig: WikiConfig): HeadingVocabulary {
  const vocabulary = vocabularies.get(wikiConfig.closingHeadings) ?? buildVocabulary(wikiConfig);
  vocabularies.set(wikiConfig.closingHeadings, vocabulary);
  return vocabulary;
}

/**
 * Classifies `text` regardless of its position. Each part of a closing heading is a listed heading or
 * consists of source nouns and modifiers: «Список використаної літератури», but not «Художня література».
 */
export function classifyClosingHeading(text: string, wikiConfig: WikiConfig): ClosingHeading | undefined {
  const { headings, nouns, modifiers } = getVocabulary(wikiConfig);
  const { toComparisonKey, toWordKey } = wikiConfig.textFolding;
  const matches: ClosingHeading[] = [];
  const parts = toComparisonKey(text).replace(PARENTHETICAL_SUFFIX, "").split(wikiConfig.headingConjunction);
  for (const part of parts.map(toWordKey)) {
    const listedHeading = headings.get(part);
    if (listedHeading) matches.push(listedHeading);
    for (const word of listedHeading ? [] : part.split(" ")) {
      const noun = nouns.get(word);
      if (noun) matches.push(noun);
      else if (!modifiers.has(word)) return undefined;
    }
  }
  if (matches.length === 0) return undefined;
  return {
    kind: matches.some(({ kind }) => kind === "sources") ? "sources" : "see-also",
    usualHeadings: [...new Set(matches.flatMap(({ usualHeadings }) => usualHeadings))],
  };
}

/**
 * Returns one entry for each of `headings`. A subsection inherits the kind of the section that contains it.
 * A topic heading in a body section («Література» in «Культура») is closing only next to a list of sources.
 */
export function classifyOutline(headings: readonly OutlineHeading[], wikiConfig: WikiConfig): OutlineEntry[] {
  const { topics } = getVocabulary(wikiConfig);
  const ancestors: { index: number; level: number; closingKind?: ClosingKind }[] = [];
  return headings.map(({ text, level }, index) => {
    const previousKind = ancestors.at(-1)?.closingKind;
    const isTopLevel = level <= ARTICLE_HEADING_LEVEL;
    while (ancestors.length > 0 && (isTopLevel || level <= (ancestors.at(-1)?.level ?? 0))) ancestors.pop();
    const parent = ancestors.at(-1);
    const nextHeading = headings[index + 1];
    const isTopic =
      parent &&
      !parent.closingKind &&
      topics.has(wikiConfig.textFolding.toWordKey(text.replace(PARENTHETICAL_SUFFIX, ""))) &&
      previousKind !== "sources" &&
      !(
        nextHeading?.level === level &&
        classifyClosingHeading(nextHeading.text, wikiConfig)?.kind === "sources"
      );
    const headingKind = isTopic ? undefined : classifyClosingHeading(text, wikiConfig)?.kind;
    const closingKind = parent?.closingKind === "sources" ? "sources" : (headingKind ?? parent?.closingKind);
    const parentIndex = ancestors[0]?.index;
    ancestors.push({ index, level, closingKind });
    return { parentIndex, closingKind };
  });
}

/** One span for each closing heading, up to the next heading of any level. Sorted, and not overlapping. */
export function findClosingSections(page: Wikitext): ClosingSection[] {
  const headings = page.headings
    .filter(({ isNested }) => !isNested)
    .map((heading) => ({ ...heading, text: getHeadingText(page, heading) }));
  const outline = classifyOutline(headings, page.wikiConfig);
  return headings.flatMap(({ start }, index) => {
    const kind = outline[index]?.closingKind;
    return kind ? { kind, start, end: headings[index + 1]?.start ?? page.text.length } : [];
  });
}
