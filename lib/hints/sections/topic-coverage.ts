import { normalizeTypography } from "../../wikis/text-folding";
import type { Span } from "../../wikitext/spans";
import type { HeadingGlossary, OutlineSection } from "./heading-glossary";

/** A section's text covers a topic if both minimums hold for the words that match the topic's pattern. */
const MIN_MATCH_COUNT = 3;
const MIN_MATCH_SHARE = 0.025;
/** The start of a section is enough to identify its topic. */
const MAX_SECTION_CHARACTERS = 8000;

const foldText = (text: string) => normalizeTypography(text).toLowerCase();

function isTopicFrequent(text: string, pattern: RegExp): boolean {
  const matchCount = text.match(pattern)?.length ?? 0;
  if (matchCount < MIN_MATCH_COUNT) return false;
  return matchCount >= MIN_MATCH_SHARE * (text.match(/\p{L}+/gu)?.length ?? 0);
}

/** Returns the keys of the vocabulary topics that a body section covers, by its heading or by its own text. */
export function* findCoveredTopics(
  wikitext: string,
  sections: readonly (OutlineSection & Span)[],
  glossary: HeadingGlossary,
): Generator<void, string[]> {
  const { topics = {}, subjectHeadings } = glossary.sectionConfig;
  // A biography or a history mentions every topic of its subject, and replaces the section of none.
  const narrativeKeys = Object.values(subjectHeadings ?? {}).map(
    (heading) => glossary.getConcept(heading).key,
  );
  const uncoveredTopics = new Map(Object.entries(topics));
  const coveredKeys: string[] = [];
  for (const [index, { text: heading, end, key, parentKey, isClosing }] of sections.entries()) {
    if (isClosing) continue;
    const textEnd = Math.min(sections[index + 1]?.start ?? wikitext.length, end + MAX_SECTION_CHARACTERS);
    const text = narrativeKeys.includes(parentKey ?? key) ? "" : foldText(wikitext.slice(end, textEnd));
    const foldedHeading = foldText(heading);
    for (const [topic, patterns] of uncoveredTopics) {
      yield;
      if (patterns.heading?.test(foldedHeading) || (patterns.text && isTopicFrequent(text, patterns.text))) {
        uncoveredTopics.delete(topic);
        coveredKeys.push(glossary.getConcept(topic).key);
      }
    }
  }
  return coveredKeys;
}
