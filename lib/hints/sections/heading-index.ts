import { findMode, getOrInsert } from "../../base/collections";
import { yieldToMainThread } from "../../base/yielding";
import type { ArticleSample, SimilarArticle } from "../../similar-articles/types";
import {
  buildOutline,
  type HeadingGlossary,
  isSuggestibleBodySection,
  normalizeHeading,
  type OutlineSection,
} from "./heading-glossary";

/** A similar article that has at least one body section. Other articles are not indexed. */
export interface ArticleWithSections extends SimilarArticle {
  /** The first section of each concept, in reading order. */
  body: OutlineSection[];
}

export interface HeadingOccurrence {
  /** Index into `HeadingIndex.articles`. */
  articleIndex: number;
  section: OutlineSection;
  /** 0…1: the relative position among the article's sections. */
  position: number;
}

export interface HeadingIndex {
  /** Most similar first. */
  articles: ArticleWithSections[];
  /** Concept key → occurrences, in the order of `articles`. */
  body: Map<string, HeadingOccurrence[]>;
  closing: Map<string, HeadingOccurrence[]>;
}

/** Excludes sentences (over 80 characters) and headings without a word: years, numbers and index letters. */
function isReusable(heading: string): boolean {
  return heading.length <= 80 && /\p{L}{2}/u.test(heading);
}

/** The first section of each concept in `outline` whose heading another article could use. */
export function selectReusableSections(outline: readonly OutlineSection[]): OutlineSection[] {
  const seenKeys = new Set<string>();
  return outline.filter(({ key, text }) => isReusable(text) && !seenKeys.has(key) && seenKeys.add(key));
}

function addOccurrences(
  occurrencesByKey: Map<string, HeadingOccurrence[]>,
  articleIndex: number,
  sections: OutlineSection[],
): void {
  for (const [index, section] of sections.entries()) {
    const position = (index + 0.5) / sections.length;
    getOrInsert(occurrencesByKey, section.key, () => []).push({ articleIndex, section, position });
  }
}

export async function buildHeadingIndex(
  { subject, articles }: ArticleSample,
  glossary: HeadingGlossary,
): Promise<HeadingIndex> {
  const headingIndex: HeadingIndex = { articles: [], body: new Map(), closing: new Map() };
  // A list of countries shares categories with the countries, but none of their sections.
  const isList = (title: string) => glossary.sectionConfig.listTitle?.test(title);
  for (const article of articles.filter(({ title }) => isList(title) === isList(subject.title))) {
    await yieldToMainThread();
    const sections = selectReusableSections(buildOutline(article.headings, glossary));
    const body = sections.filter(isSuggestibleBodySection);
    if (body.length === 0) continue;
    const articleIndex = headingIndex.articles.push({ ...article, body }) - 1;
    const closingSections = sections.filter(({ isClosing, parentKey }) => isClosing && !parentKey);
    addOccurrences(headingIndex.body, articleIndex, body);
    addOccurrences(headingIndex.closing, articleIndex, closingSections);
  }
  return headingIndex;
}

/** Returns the most frequent heading text among `occurrences`. */
export function findCommonSpelling(occurrences: readonly HeadingOccurrence[]): string {
  return findMode(occurrences.map(({ section }) => normalizeHeading(section.text))) ?? "";
}
