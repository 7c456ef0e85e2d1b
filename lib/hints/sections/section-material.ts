import type { Api } from "../../api/client";
import { fetchFullExtract } from "../../api/pages";
import type { MistokError } from "../../base/errors";
import { collectSettledResults } from "../../base/settled-results";
import { fetchSourcedSentences, type SourcedSentence } from "../../facts/sourced-sentences";
import type { ItemId } from "../../wiki/items";
import { toComparisonKey } from "../../wikis/text-folding";
import { findHeadings } from "../../wikitext/blocks";
import type { SectionLayout } from "./insertion-point";
import type { SectionHint } from "./recommend";

const MAX_EXCERPT_CHARACTERS = 400;

/** The start of a section of another article, as plain text. It is for reading and is never inserted. */
export interface SectionExcerpt {
  language: string;
  title: string;
  heading: string;
  text: string;
}

export interface SectionMaterial {
  /** Every statement in these has a citation. */
  sentences: SourcedSentence[];
  excerpt?: SectionExcerpt;
  /** Set if a request failed; the other fields are then based on the other responses. */
  error?: MistokError;
}

/** Returns the start of the section `heading` of a plain-text `extract`, without its subheadings. */
export function extractSectionStart(extract: string, heading: string): string {
  const headings = findHeadings(extract);
  const index = headings.findIndex(({ title }) => toComparisonKey(title) === toComparisonKey(heading));
  const section = headings[index];
  if (!section) return "";
  const nextSection = headings.slice(index + 1).find(({ level }) => level <= section.level);
  const text = extract
    .slice(section.end, nextSection?.start)
    .split("\n")
    .filter((line) => line.trim() && !line.startsWith("=="))
    .join("\n");
  if (text.length <= MAX_EXCERPT_CHARACTERS) return text;
  return `${text.slice(0, MAX_EXCERPT_CHARACTERS).replace(/\s\S*$/, "")}…`;
}

/** Reads the section in the first counterpart or, without one, in the most similar article that has it. */
async function fetchExcerpt(
  api: Api,
  { sources, support }: SectionHint,
): Promise<SectionExcerpt | undefined> {
  const [source] = sources;
  const [example] = support?.examples ?? [];
  const section = source
    ? { language: source.language, title: source.title, heading: source.text }
    : example && { language: api.home, ...example };
  if (!section) return undefined;
  const text = extractSectionStart(
    await fetchFullExtract(api, section.language, section.title),
    section.heading,
  );
  return text ? { ...section, text } : undefined;
}

/** Whether `hint` is among the headings of `sentence`, and the article has no more specific one. */
function belongsToHint(sentence: SourcedSentence, hint: SectionHint, { sections, glossary }: SectionLayout) {
  const availableKeys = [hint, ...sections].flatMap(({ coveredKeys }) => coveredKeys);
  const bestKey = sentence.headings
    .map((heading) => glossary.getConcept(heading).key)
    .find((key) => availableKeys.includes(key));
  return bestKey !== undefined && hint.coveredKeys.includes(bestKey);
}

/**
 * Fetches what an editor can write under `hint`, in at most three requests. `layout` only selects among the
 * fetched sentences, so no request depends on unsaved text.
 */
export async function fetchSectionMaterial(
  api: Api,
  { title, itemId }: { title: string; itemId?: ItemId },
  hint: SectionHint,
  layout: SectionLayout,
): Promise<SectionMaterial> {
  const [sentences, excerpts] = await Promise.all([
    collectSettledResults(
      itemId ? [fetchSourcedSentences(api, itemId, title, { requiresSources: true })] : [],
    ),
    collectSettledResults([fetchExcerpt(api, hint)]),
  ]);
  return {
    sentences: sentences.values.flat().filter((sentence) => belongsToHint(sentence, hint, layout)),
    excerpt: excerpts.values[0],
    error: sentences.error ?? excerpts.error,
  };
}
