import { getOrInsert } from "../base/collections";
import { formatSentence, tidySentence } from "../facts/format-sentence";
import type { HeadingGlossary } from "../hints/sections/heading-glossary";
import type { ItemId } from "../wiki/items";
import type { SentencePart } from "../wiki/locale/prose";
import type { SummarySentence } from "../wiki/locale/summaries";
import type { Claims } from "../wiki/statements";
import { splitQualifier } from "../wiki/titles";
import { getDraftConfig } from "../wikis/draft-config";
import { escapeText } from "../wikitext/escape";
import type { Citer } from "./citer";
import type { DraftSection } from "./draft";
import { toSummaryInput } from "./learning/analyze-entity";
import { hasSameGrammar } from "./learning/comparable-examples";
import type { TrainingData } from "./learning/fetch-training-data";
import type { Vocabulary } from "./learning/fixed-text";
import { formatLanguageTemplate } from "./learning/original-name";
import { fillSharedSentences } from "./learning/sentences";
import { MIN_EXAMPLE_COUNT } from "./learning/slot-templates";
import type { Example } from "./learning/types";
import { omitClauses } from "./omit-clauses";

export interface BodyInput {
  title: string;
  summary: SummarySentence[];
  /** The item's description in the home language. It defines the subject if no sentence does. */
  description?: string;
  /** The suggested sections, in reading order. */
  headings: string[];
  glossary: HeadingGlossary;
  learning?: TrainingData & { vocabulary: Vocabulary };
}

interface BodySentence {
  properties: string[];
  /** The items that a pattern names. Absent for a learned sentence. */
  items?: ItemId[];
  /** Absent in the lead. */
  heading?: string;
  /** Called only for a sentence that is used, because it records the sentence's claims. */
  formatWikitext(): string;
}

/** Attaches to the last part of each value the statements that the value comes from. */
function attachStatements(parts: SummarySentence, { subject, prose }: TrainingData): SentencePart[] {
  return parts.map((part, index) => {
    const { property, item } = part;
    const isLast = !parts
      .slice(index + 1)
      .some((laterPart) => laterPart.property === property && laterPart.item === item);
    if (!property || !isLast) return part;
    const statements = item
      ? subject.claims[property]?.filter(({ value }) => value.type === "item" && value.id === item)
      : prose.selectStatements(subject, property).filter(({ value }) => value.type !== "item");
    return item || statements?.length ? { ...part, statements: statements ?? [] } : part;
  });
}

/** Inserts `originalName` after the subject's name, into the existing parentheses if there are any. */
function insertOriginalName(
  [name, nextPart, ...remainingParts]: SentencePart[],
  originalName: string,
): SentencePart[] {
  if (!name || !nextPart) return name ? [name] : [];
  const hasParentheses = nextPart.text.startsWith(" (");
  return [
    name,
    { text: hasParentheses ? ` (${originalName}; ` : ` (${originalName})` },
    { ...nextPart, text: nextPart.text.slice(hasParentheses ? 2 : 0) },
    ...remainingParts,
  ];
}

/** Returns the name and a dash, followed by `description` or by a line break for the editor's own definition. */
function createFallbackDefinition({ title, description }: BodyInput): SentencePart[] {
  const predicate = description ? `${escapeText(description).replace(/\.$/, "")}.` : "\n\n";
  return [{ text: splitQualifier(title).name, style: "name" }, { text: ` — ${predicate}` }];
}

/** A taxon's name is italic if it is the scientific name; another name, if most `examples` italicize theirs. */
function isNameItalic(name: string, claims: Claims, examples: Example[]): boolean {
  if (claims.P225) return claims.P225.some(({ value }) => value.type === "text" && value.text === name);
  const italicCount = examples.filter(({ title, page }) =>
    page.text.includes(`'''''${splitQualifier(title).name}'''''`),
  ).length;
  return italicCount >= MIN_EXAMPLE_COUNT && italicCount > examples.length / 2;
}

function italicizeName(parts: SentencePart[], claims: Claims, examples: Example[]): SentencePart[] {
  return parts.flatMap((part) =>
    part.style === "name" && isNameItalic(part.text, claims, examples)
      ? [{ text: "''" }, part, { text: "''" }]
      : part,
  );
}

function createPatternSentence(
  parts: SentencePart[],
  title: string,
  citer: Citer,
  heading?: string,
): BodySentence {
  const properties = parts.flatMap(({ property }) => property ?? []);
  return {
    properties,
    items: parts.flatMap(({ item }) => item ?? []),
    heading,
    formatWikitext() {
      // A part that holds only a period has no `property`; it belongs to the sentence's first one.
      for (const { property = properties[0], statements } of parts)
        if (statements) citer.recordClaim(property, statements);
      return formatSentence(parts, { ...citer.context, title });
    },
  };
}

/** Returns the definition, then the learned sentences, then patterns for the remaining properties. */
async function listSentences(input: BodyInput, citer: Citer): Promise<BodySentence[]> {
  const { title, summary, headings, glossary, learning } = input;
  if (!learning) {
    const [definition = createFallbackDefinition(input), ...summaryDetails] = summary;
    return [definition, ...summaryDetails].map((parts) => createPatternSentence(parts, title, citer));
  }
  const { subject, examples, originalName, items, prose, vocabulary } = learning;
  const draftConfig = getDraftConfig(citer.context.home);
  const findHeading = (candidates: string[]) =>
    candidates
      .map((candidate) => glossary.getConcept(candidate).key)
      .flatMap((key) =>
        headings.filter((heading) => glossary.getConcept(heading).coveredKeys.includes(key)),
      )[0];

  const comparableExamples = examples.filter((example) => hasSameGrammar(example, subject));
  const learnedSentences = await fillSharedSentences(
    comparableExamples,
    subject,
    vocabulary,
    summary[0] ?? [],
  );
  const sentences: BodySentence[] = learnedSentences.map(({ segments, slots, heading }) => ({
    properties: slots.flatMap(({ property }) => property ?? []),
    heading: heading && (findHeading([heading]) ?? heading),
    formatWikitext() {
      const values = slots.map(({ wikitext }) => wikitext);
      return tidySentence(citer.citeSentence({ segments: prose.restoreAgreement(segments, values), slots }));
    },
  }));
  const [definition = createFallbackDefinition(input), ...summaryDetails] = summary.map((parts) =>
    attachStatements(parts, learning),
  );
  if (!learnedSentences[0]?.isDefinition) {
    const nameTemplate = originalName && formatLanguageTemplate(originalName, draftConfig);
    const parts = nameTemplate ? insertOriginalName(definition, nameTemplate) : definition;
    sentences.unshift(
      createPatternSentence(italicizeName(parts, subject.claims, comparableExamples), title, citer),
    );
  }
  const details = prose
    .generateDetails(toSummaryInput(subject, items))
    // A town's municipality may have the town's name, and the sentence would then say nothing.
    .filter(
      ({ parts }) =>
        !parts.some(({ property, text }) => property === "P131" && text === splitQualifier(title).name),
    )
    .map(({ concept, parts }) =>
      createPatternSentence(parts, title, citer, findHeading(draftConfig.conceptHeadings[concept] ?? [])),
    );
  const statedProperties = sentences.flatMap(({ properties }) => properties);
  const fallbackSentences = [
    ...details.filter(({ heading }) => heading),
    ...summaryDetails
      .map((parts) => omitClauses(parts, statedProperties))
      .flatMap((parts) => (parts.length > 0 ? createPatternSentence(parts, title, citer) : [])),
    ...details.filter(({ heading }) => !heading),
  ];
  for (const sentence of fallbackSentences) {
    const overlappingSentences = sentences.filter(({ properties }) =>
      properties.some((property) => sentence.properties.includes(property)),
    );
    // The definition names one post, and the list of posts may name others.
    const hasNewItem =
      details.includes(sentence) &&
      sentence.items?.some((item) =>
        overlappingSentences.every(({ items }) => items?.includes(item) === false),
      );
    if (overlappingSentences.length === 0 || hasNewItem) sentences.push(sentence);
  }
  return sentences;
}

/** Writes the lead and the sections that have at least one sentence. */
export async function composeBody(
  input: BodyInput,
  citer: Citer,
): Promise<{ lead: string; sections: DraftSection[] }> {
  const textsByHeading = new Map<string | undefined, string[]>(
    input.headings.map((heading) => [heading, []]),
  );
  for (const { heading, formatWikitext } of await listSentences(input, citer))
    getOrInsert(textsByHeading, heading, () => []).push(formatWikitext());
  return {
    lead: (textsByHeading.get(undefined) ?? [])
      .join(" ")
      .replace(/\n\n(?: |$)/, (gap) => (gap.endsWith(" ") ? "\n\n" : "")),
    sections: [...textsByHeading].flatMap(([heading, texts]) =>
      heading && texts.length > 0 ? { heading, text: texts.join(" ") } : [],
    ),
  };
}
