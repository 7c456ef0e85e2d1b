import { computeMean, findMode } from "../../base/collections";
import { yieldToMainThread } from "../../base/yielding";
import type { ItemId } from "../../wiki/items";
import type { SummarySentence } from "../../wiki/locale/summaries";
import { getQualifierDate } from "../../wiki/statements";
import { classifyClosingHeading } from "../../wikitext/closing-sections";
import { getHeadingText } from "../../wikitext/plain-text";
import { applyReplacements } from "../../wikitext/spans";
import { isFixedTextSupported, type Vocabulary } from "./fixed-text";
import { normalizeWikitext } from "./normalize-wikitext";
import {
  fillTemplate,
  getAligner,
  groupObservations,
  MIN_EXAMPLE_COUNT,
  type Observation,
} from "./slot-templates";
import type { AnalyzedEntity, Example, FilledText } from "./types";

export interface LearnedSentence extends FilledText {
  /** Absent in the lead. */
  heading?: string;
  /** The first sentence of the article. */
  isDefinition: boolean;
}

interface SentenceObservation extends Observation {
  heading?: string;
  /** The index of the sentence in its article. */
  index: number;
}

/** Formulaic sentences stand at the start of an article and of its sections. */
const MAX_SECTION_COUNT = 10;
const MAX_SENTENCES_PER_SECTION = 8;
const MAX_SECTION_LENGTH = 20_000;
const MAX_SENTENCE_LENGTH = 600;
const BRACKET_OR_SENTENCE_END = /[[{(]|[\]})]|(?<!(?:^|[\s.])\p{L})\.(?= [^\p{Ll}]|$)/gu;

/** Splits `paragraph` at each full stop that is outside brackets and does not follow an initial. */
function splitSentences(paragraph: string): string[] {
  const sentences: string[] = [];
  let depth = 0;
  let start = 0;
  for (const { 0: token, index } of paragraph.matchAll(BRACKET_OR_SENTENCE_END)) {
    if (token !== ".") depth += "[{(".includes(token) ? 1 : -1;
    else if (depth === 0) {
      sentences.push(paragraph.slice(start, index + 1).trim());
      start = index + 1;
    }
  }
  return sentences;
}

function observeSentences(example: Example, { prose }: Vocabulary): SentenceObservation[] {
  const { page } = example;
  const alignText = getAligner(example, "prose");
  const headings = page.headings.filter(({ isNested }) => !isNested);
  const sentences = [undefined, ...headings].slice(0, MAX_SECTION_COUNT).flatMap((headingSpan, index) => {
    const heading = headingSpan && getHeadingText(page, headingSpan);
    if (heading && classifyClosingHeading(heading, page.wikiConfig)) return [];
    const start = headingSpan?.end ?? 0;
    const end = Math.min(headings[index]?.start ?? Infinity, start + MAX_SECTION_LENGTH);
    // A template at the start of a line is an infobox or a notice.
    const removals = page.regions.template
      .filter((span) => span.start >= start && span.end <= end)
      .filter((span) => /^[\n}]?$/.test(page.text.charAt(span.start - 1)))
      .map((span) => ({ start: span.start - start, end: span.end - start, text: "" }));
    return normalizeWikitext(applyReplacements(page.text.slice(start, end), removals), page.wikiConfig)
      .split("\n")
      .filter((line) => !/^[*#:;|!]/.test(line))
      .flatMap(splitSentences)
      .slice(0, MAX_SENTENCES_PER_SECTION)
      .map((text) => ({ text, heading }));
  });
  return sentences.flatMap(({ text, heading }, index) =>
    text.length > MAX_SENTENCE_LENGTH ? [] : { ...alignText(prose.removeAgreement(text)), heading, index },
  );
}

/** Returns the heading of `group`, unless few examples use it or it holds a value: a number or a proper name. */
function selectHeading(group: SentenceObservation[]): string | undefined {
  const heading = findMode(group.map((observation) => observation.heading));
  const userCount = group.filter((observation) => observation.heading === heading).length;
  return heading && userCount >= MIN_EXAMPLE_COUNT && !/\d|.\p{Lu}/u.test(heading) ? heading : undefined;
}

/** A measurement with a point in time (P585) must not be stated without it. */
function omitsPointInTime({ slots }: FilledText): boolean {
  return slots.some(
    ({ property, statements: [statement] }) =>
      statement?.value.type === "quantity" &&
      getQualifierDate(statement, "P585") &&
      !slots.some(({ source }) => source === `${property}/P585`),
  );
}

/** The examples' names may be indeclinable, so that they equal the nominative where another case is required. */
function hasUninflectedName({ segments, slots }: FilledText, { prose }: Vocabulary): boolean {
  return slots.some(
    ({ isNominative }, index) => isNominative && prose.requiresObliqueCase(segments[index] ?? ""),
  );
}

/** Identifies each item value separately, because one property may give several: a district and its region. */
function getValueKeys(property: string | undefined, items: ItemId[] | undefined): string[] {
  if (!property) return [];
  return items?.map((item) => `${property}=${item}`) ?? [property];
}

/**
 * Fills the sentences that `examples` share with the values of `subject`, in their usual order. `examples` must
 * have the subject's class, gender and tense, because the fixed words agree with them. Each sentence
 * states a new value; if none is a definition, the values of `patternDefinition` count as stated.
 */
export async function fillSharedSentences(
  examples: readonly Example[],
  subject: AnalyzedEntity,
  vocabulary: Vocabulary,
  patternDefinition: SummarySentence,
): Promise<LearnedSentence[]> {
  const observations: SentenceObservation[] = [];
  for (const example of examples) {
    await yieldToMainThread();
    observations.push(...observeSentences(example, vocabulary));
  }
  const candidates = groupObservations(observations).flatMap((group) => {
    const filledText = fillTemplate(group, subject, "prose");
    if (!filledText || omitsPointInTime(filledText) || !isFixedTextSupported(filledText, vocabulary))
      return [];
    if (hasUninflectedName(filledText, vocabulary)) return [];
    return {
      ...filledText,
      heading: selectHeading(group),
      isDefinition: (filledText.segments[0] ?? "").includes("'''"),
      meanIndex: computeMean(group.map(({ index }) => index)),
    };
  });
  // Among variants of one sentence, the one with the most slots is selected.
  candidates.sort(
    (a, b) => Number(b.isDefinition) - Number(a.isDefinition) || b.slots.length - a.slots.length,
  );
  const statedKeys = new Set(
    candidates[0]?.isDefinition
      ? []
      : patternDefinition.flatMap(({ property, item }) => (item ? getValueKeys(property, [item]) : [])),
  );
  return candidates
    .filter(({ slots, isDefinition }, index) => {
      const keys = slots.flatMap(({ property, items }) => getValueKeys(property, items));
      const isNew = isDefinition ? index === 0 : keys.some((key) => !statedKeys.has(key));
      if (isNew) for (const key of keys) statedKeys.add(key);
      return isNew;
    })
    .sort((a, b) => Number(b.isDefinition) - Number(a.isDefinition) || a.meanIndex - b.meanIndex);
}
