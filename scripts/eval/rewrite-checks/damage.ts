import { normalizeTitle } from "../../../lib/wiki/titles";
import { findInterlanguageTemplates } from "../../../lib/wikitext/interlanguage";
import { extractPlainText, getLinkLabel } from "../../../lib/wikitext/plain-text";
import { scanWikitext } from "../../../lib/wikitext/scan";
import type { Wikitext } from "../../../lib/wikitext/types";
import type { Conversion } from "./convert-all";

function collapseSpaces(text: string): string {
  return text.replace(/[ \t]+/g, " ").replace(/^ | $/gm, "");
}

/** Serializes the structure of `page` that a conversion must preserve. */
function serializeStructure(page: Wikitext, isConverted: (start: number) => boolean): string {
  const filterUnconverted = <Part extends { start: number }>(parts: Part[]) =>
    parts.filter(({ start }) => !isConverted(start));
  return JSON.stringify([
    filterUnconverted(page.links).map(({ kind, title }) => [kind, title]),
    filterUnconverted(page.templates).map(({ name, parameters }) => [
      name,
      parameters.map((parameter) => parameter.name),
    ]),
    page.headings.map(({ level, title }) => [level, title]),
    page.tags.map(({ name }) => name),
    [page.regions.table.length, page.regions.comment.length],
  ]);
}

/** Rescans the converted text and describes each unintended change. Empty if there is none. */
export function findDamage({ page, links, sources, replacements, after }: Conversion): string[] {
  const { text, wikiConfig } = page;
  const newPage = scanWikitext(after, wikiConfig);
  const linksByOffset = new Map(links.map((link) => [link.start, link]));
  const callsByOffset = new Map(findInterlanguageTemplates(newPage).map((call) => [call.start, call]));
  // Wrap `label` in a link, so that it is not parsed as the start of a line.
  const getVisibleText = (label: string) =>
    collapseSpaces(extractPlainText(scanWikitext(`[[A|${label}]]`, wikiConfig)));
  const unintendedChanges: string[] = [];
  const callStarts = new Set<number>();
  let oldEnd = 0;
  let newEnd = 0;
  for (const { start, end, text: newText } of replacements) {
    const link = linksByOffset.get(start);
    const gap = text.slice(oldEnd, start);
    const call = callsByOffset.get(newEnd + gap.length + newText.search(/\S/));
    const source = link && sources.get(link.title);
    const trailLetters = text.slice(link?.end, end);
    const isIntact =
      link &&
      call &&
      start >= oldEnd &&
      after.startsWith(gap, newEnd) &&
      /^\p{L}*$/u.test(trailLetters) &&
      after.slice(call.start, call.end) === newText.trim() &&
      normalizeTitle(call.title) === link.title &&
      call.language === source?.language &&
      call.foreignTitle === source.title &&
      getVisibleText(call.text || call.title) === getVisibleText(getLinkLabel(link) + trailLetters);
    if (!isIntact) unintendedChanges.push(`${text.slice(start, end)} became ${newText}`);
    if (call) callStarts.add(call.start);
    oldEnd = end;
    newEnd += gap.length + newText.length;
  }
  if (unintendedChanges.length > 0) return unintendedChanges;

  const linkStarts = new Set(replacements.map(({ start }) => start));
  if (after.slice(newEnd) !== text.slice(oldEnd)) return ["the text after the last link changed"];
  if (
    serializeStructure(page, (start) => linkStarts.has(start)) !==
    serializeStructure(newPage, (start) => callStarts.has(start))
  )
    return ["other links, templates, headings or tags changed"];
  return collapseSpaces(extractPlainText(page)) === collapseSpaces(extractPlainText(newPage))
    ? []
    : ["the visible text changed"];
}
