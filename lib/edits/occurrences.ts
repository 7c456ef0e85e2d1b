import { getOrInsert } from "../base/collections";
import { yieldToMainThread } from "../base/yielding";
import { extractPlainText } from "../wikitext/plain-text";
import { scanWikitext } from "../wikitext/scan";
import { extractSentence, type Sentence } from "../wikitext/sentence";
import { compareByStart, findSpanAt, type Span } from "../wikitext/spans";
import type { Parameter, Wikitext } from "../wikitext/types";

/** One link to a red title in the page's wikitext. */
export interface Occurrence extends Span {
  title: string;
  /** The link's visible text. */
  label: string;
  sentence: Sentence;
}

/** For each of the sorted `spans`, the innermost template parameter that contains it. */
function findEnclosingParameters(page: Wikitext, spans: readonly Span[]): (Parameter | undefined)[] {
  const parameters = page.templates.flatMap((template) => template.parameters).sort(compareByStart);
  const stack: Parameter[] = [];
  let index = 0;
  return spans.map(({ start }) => {
    for (
      let parameter = parameters[index];
      parameter && parameter.start <= start;
      parameter = parameters[++index]
    )
      stack.push(parameter);
    while ((stack.at(-1)?.end ?? Infinity) <= start) stack.pop();
    return stack.at(-1);
  });
}

function extractOccurrenceSentence(page: Wikitext, link: Span, parameter: Parameter | undefined): Sentence {
  const { file, gallery } = page.regions;
  const media = findSpanAt(file, link.start) ?? findSpanAt(gallery, link.start);
  const isCaption = media && media.start > (parameter?.start ?? -1);
  // Without its delimiters, a file link or a gallery is scanned as text.
  const bounds = isCaption ? { start: media.start + 2, end: media.end - 2 } : parameter;
  const { before, after } = extractSentence(page, link, bounds);
  if (isCaption) return { before: before.replace(/.*\|\s*/, ""), after: after.replace(/\||<\/galler.*/, "") };
  return { before: parameter?.isNamed ? before.replace(/\s*=\s*/, ": ") : before, after };
}

/** `links` must be sorted by offset. */
export async function describeOccurrences(
  page: Wikitext,
  links: readonly (Span & { title: string })[],
): Promise<Occurrence[]> {
  const parameters = findEnclosingParameters(page, links);
  const occurrences: Occurrence[] = [];
  for (const [index, { title, start, end }] of links.entries()) {
    await yieldToMainThread();
    // The span of a retargeted link excludes its trail.
    const [trail = ""] = /^\p{Ll}*/u.exec(page.text.slice(end, end + 20)) ?? [];
    const span = { start, end: end + trail.length };
    const label = extractPlainText(scanWikitext(page.text.slice(start, span.end), page.wikiConfig)).trim();
    const sentence = extractOccurrenceSentence(page, span, parameters[index]);
    occurrences.push({ title, start, end, label, sentence });
  }
  return occurrences;
}

export function groupByTitle<Entry extends Occurrence>(occurrences: readonly Entry[]): Map<string, Entry[]> {
  const groups = new Map<string, Entry[]>();
  for (const occurrence of occurrences) getOrInsert(groups, occurrence.title, () => []).push(occurrence);
  return groups;
}
