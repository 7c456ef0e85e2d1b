import type { WikiConfig } from "../wiki/wiki-config";
import { compareByStart, findSpanAt, mergeSpans } from "./spans";
import type { TemplateBlock, Wikitext } from "./types";

function getBlockFamily(name: string, { blockTemplates }: WikiConfig): string {
  const stem = name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
  return Object.entries(blockTemplates.families).find(([, pattern]) => pattern.test(stem))?.[0] ?? stem;
}

/**
 * Pairs templates whose names differ only in an opening or closing marker: `{{refbegin}}` and `{{refend}}`.
 * The opening one may have no marker, as `{{div col}}`. An unclosed quotation extends to the end of the
 * extension tag that contains it, or else of the text.
 */
export function findTemplateBlocks({ templates, tags, text, wikiConfig }: Wikitext): TemplateBlock[] {
  const { openingMarker, closingMarker } = wikiConfig.blockTemplates;
  if (!templates.some(({ name }) => openingMarker.test(name) || closingMarker.test(name))) return [];
  const blocks: TemplateBlock[] = [];
  const openStarts = new Map<string, number[]>();
  const unmarkedStarts = new Map<string, number>();
  for (const { name, start, end } of templates) {
    if (openingMarker.test(name)) {
      const family = getBlockFamily(name.replace(openingMarker, ""), wikiConfig);
      const starts = openStarts.get(family) ?? [];
      openStarts.set(family, starts);
      starts.push(start);
    } else if (closingMarker.test(name)) {
      const family = getBlockFamily(name.replace(closingMarker, ""), wikiConfig);
      const markedStart = openStarts.get(family)?.pop();
      const blockStart = markedStart ?? unmarkedStarts.get(family);
      if (markedStart === undefined) unmarkedStarts.delete(family);
      // `family` is empty for `{{end}}`, and also for unrelated templates such as `{{!}}`.
      if (family && blockStart !== undefined) blocks.push({ family, start: blockStart, end });
    } else unmarkedStarts.set(getBlockFamily(name, wikiConfig), start);
  }
  const tagSpans = mergeSpans(tags);
  for (const start of openStarts.get("quotation") ?? [])
    blocks.push({ family: "quotation", start, end: findSpanAt(tagSpans, start)?.end ?? text.length });
  return blocks.sort(compareByStart);
}
