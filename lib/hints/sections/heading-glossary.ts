import { memoizeByKey } from "../../base/collections";
import { loadStemExtractor, type StemExtractor } from "../../similar-articles/stem-extractor";
import type { SectionHeading } from "../../similar-articles/types";
import type { SectionConfig } from "../../wiki/section-config";
import type { WikiConfig } from "../../wiki/wiki-config";
import { HEADING_CONJUNCTION } from "../../wikis/default-config";
import { getSectionConfig } from "../../wikis/sections";
import { normalizeTypography, toComparisonKey } from "../../wikis/text-folding";
import { classifyClosingHeading, classifyOutline } from "../../wikitext/closing-sections";

/** The identity of a section, shared by all synonymous headings. */
export interface HeadingConcept {
  /** Equal for synonyms. */
  key: string;
  /** The keys of the concepts that it includes: «Життя і творчість» includes «Біографія» and «Творчість». */
  coveredKeys: string[];
  isClosing: boolean;
}

/** A heading with its concept and its parent section. */
export interface OutlineSection extends HeadingConcept, SectionHeading {
  /** The key of the top-level section that contains it. */
  parentKey?: string;
}

export interface HeadingGlossary {
  wikiConfig: WikiConfig;
  sectionConfig: SectionConfig;
  extractStems: StemExtractor;
  getConcept(heading: string): HeadingConcept;
  /** The keys of the concepts that an unlisted `heading` mentions: «Історія освіти» mentions «Історія». */
  findMentionedConcepts(heading: string): string[];
  /**
   * The home headings for a foreign `heading`. There can be several: "Work" differs for a poet and a
   * chemist.
   */
  translateHeading(heading: string): string[];
  /** 0…1: the relative position of `key` in the vocabulary's reading order. */
  getOrder(key: string): number | undefined;
  /** The index of `key` among the wiki's closing sections. */
  getClosingOrder(key: string): number | undefined;
}

export function normalizeHeading(heading: string): string {
  return normalizeTypography(heading).replace(/ ?:$/, "");
}

function createGlossary(wikiConfig: WikiConfig, extractStems: StemExtractor): HeadingGlossary {
  const sectionConfig = getSectionConfig(wikiConfig.language);
  const ignoredSuffix = new RegExp(` ?[:.]$| \\((?:${sectionConfig.selectionRemarks.join("|")})\\)$`);
  const foldHeading = (heading: string) => toComparisonKey(heading).replace(ignoredSuffix, "");
  const keyBySynonym = new Map<string, string>();
  const translations = new Map<string, string[]>();
  const orderByKey = new Map<string, number>();
  const keyByStems = new Map<string, string>();
  const lines = sectionConfig.vocabulary.split("\n").filter(Boolean);
  lines.forEach((line, i) => {
    const [homeHeadings = [], foreignHeadings = []] = line.split(" = ").map((list) => list.split("|"));
    const [canonicalHeading = ""] = homeHeadings;
    const key = foldHeading(canonicalHeading);
    for (const name of homeHeadings) {
      keyBySynonym.set(foldHeading(name), key);
      keyByStems.set(extractStems(name).join(" "), key);
    }
    for (const name of foreignHeadings.map(foldHeading))
      translations.set(name, [canonicalHeading, ...(translations.get(name) ?? [])]);
    orderByKey.set(key, i / lines.length);
  });
  const closingOrderByKey = new Map<string, number>();
  wikiConfig.closingSections.forEach(([canonicalHeading = "", ...synonyms], i) => {
    for (const name of synonyms) keyBySynonym.set(foldHeading(name), foldHeading(canonicalHeading));
    closingOrderByKey.set(foldHeading(canonicalHeading), i);
  });
  const getCanonicalKey = (foldedHeading: string) => keyBySynonym.get(foldedHeading) ?? foldedHeading;

  return {
    wikiConfig,
    sectionConfig,
    extractStems,
    getOrder: (key) => orderByKey.get(key),
    getClosingOrder: (key) => closingOrderByKey.get(key),
    getConcept: memoizeByKey((heading) => {
      const foldedHeading = foldHeading(heading);
      const parts = [...new Set(foldedHeading.split(HEADING_CONJUNCTION).map(getCanonicalKey))];
      // Both parts of «Нагороди та відзнаки» are synonyms, so the heading has their key.
      const key =
        keyBySynonym.get(foldedHeading) ?? (parts.length === 1 ? (parts[0] ?? foldedHeading) : foldedHeading);
      const closingHeading = classifyClosingHeading(heading, wikiConfig);
      const coveredKeys = [
        ...new Set([key, ...parts, ...(closingHeading?.usualHeadings.map(foldHeading) ?? [])]),
      ];
      return { key, coveredKeys, isClosing: closingHeading !== undefined };
    }),
    findMentionedConcepts(heading) {
      if (keyBySynonym.has(foldHeading(heading))) return [];
      const words = extractStems(foldHeading(heading));
      const ngrams = words.flatMap((word, i) => [word, `${word} ${words[i + 1]}`]);
      return [...ngrams, words.join(" ")].map((ngram) => keyByStems.get(ngram) ?? ngram);
    },
    translateHeading(heading) {
      const foldedHeading = foldHeading(heading);
      // Fall back to the first part of a compound heading such as "Early life and education".
      return (
        translations.get(foldedHeading) ??
        translations.get(foldedHeading.split(HEADING_CONJUNCTION)[0] ?? "") ??
        []
      );
    },
  };
}

const glossaries = new WeakMap<WikiConfig, HeadingGlossary>();

export async function loadHeadingGlossary(wikiConfig: WikiConfig): Promise<HeadingGlossary> {
  const extractStems = await loadStemExtractor(wikiConfig);
  const glossary = glossaries.get(wikiConfig) ?? createGlossary(wikiConfig, extractStems);
  glossaries.set(wikiConfig, glossary);
  return glossary;
}

/**
 * Adds the concept and `parentKey` to each of `headings`. Subsections of a closing section are closing too.
 */
export function buildOutline<Heading extends SectionHeading>(
  headings: readonly Heading[],
  glossary: HeadingGlossary,
): (Heading & OutlineSection)[] {
  const outline = classifyOutline(headings, glossary.wikiConfig);
  const concepts = headings.map(({ text }) => glossary.getConcept(text));
  return headings.map((heading, index) => {
    const { parentIndex, closingKind } = outline[index] ?? {};
    const concept = concepts[index] as HeadingConcept;
    const section = { ...heading, ...concept, isClosing: closingKind !== undefined };
    if (parentIndex === undefined) return section;
    const parentKey = concepts[parentIndex]?.key;
    // A topic subsection («Література» in «Культура») does not replace the closing section of that name.
    const isTopic = concept.isClosing && !section.isClosing;
    return isTopic
      ? { ...section, parentKey, key: `${parentKey}/${concept.key}`, coveredKeys: [] }
      : { ...section, parentKey };
  });
}

/** Excludes closing sections, and topic subsections, whose heading would be a closing one at the top level. */
export function isSuggestibleBodySection({ isClosing, coveredKeys }: OutlineSection): boolean {
  return !isClosing && coveredKeys.length > 0;
}
