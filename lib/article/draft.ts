import { mergeRepeatedCitations } from "../facts/citations";
import { isValidTitle, splitQualifier } from "../wiki/titles";
import type { WikiConfig } from "../wiki/wiki-config";
import { getDraftConfig } from "../wikis/draft-config";
import { escapeText, escapeValue } from "../wikitext/escape";

export interface Infobox {
  name: string;
  /** The value is wikitext, or "" for a field that the editor must fill. */
  fields: [name: string, value: string][];
  /** Whether the infobox displays the item's image, from a field or from Wikidata. */
  hasImage: boolean;
}

export interface DraftSection {
  /** Plain text. */
  heading: string;
  /** Wikitext. */
  text: string;
}

export interface DraftPlan {
  title: string;
  infobox?: Infobox;
  /** A valid file name without the namespace prefix. */
  image?: string;
  /** Wikitext. */
  lead: string;
  sections: DraftSection[];
  /** Used instead of `<references />`. */
  referenceListTemplate?: string;
  closingTemplates: string[];
  sortKey?: string;
  /** Category names without the namespace prefix. */
  categories: string[];
}

function formatInfobox({ name, fields }: Infobox): string {
  const lines = fields.map(([parameter, value]) => `\n| ${parameter} = ${value}`);
  return `{{${name}${lines.join("")}${lines.length > 0 ? "\n" : ""}}}`;
}

export function formatDraft(plan: DraftPlan, wikiConfig: WikiConfig): string {
  const { infobox, image, sortKey, referenceListTemplate } = plan;
  const { prefixes, closingSections, language } = wikiConfig;
  const name = splitQualifier(plan.title).name;
  const thumbnail = `[[${prefixes.file}:${image}|${getDraftConfig(language).thumbnailOption}|${escapeValue(name)}]]`;
  const bodyBlocks = [
    [infobox && formatInfobox(infobox), image && !infobox?.hasImage && thumbnail, plan.lead],
    ...plan.sections.map(({ heading, text }) => [`== ${escapeText(heading)} ==`, text]),
  ];
  // An infobox without fields may add footnotes from Wikidata.
  const hasFootnotes = infobox?.fields.length === 0 || bodyBlocks.join().includes("<ref ");
  const referenceList = referenceListTemplate ? `{{${referenceListTemplate}}}` : "<references />";
  const blocks = [
    ...bodyBlocks,
    hasFootnotes ? [`== ${closingSections[1]?.[0]} ==`, referenceList] : [],
    plan.closingTemplates.map((template) => `{{${template}}}`),
    [
      sortKey && `{{DEFAULTSORT:${escapeValue(sortKey)}}}`,
      ...[...new Set(plan.categories)]
        .filter(isValidTitle)
        .map((category) => `[[${prefixes.category}:${category}]]`),
    ],
  ];
  const texts = blocks.map((lines) => lines.filter(Boolean).join("\n")).filter(Boolean);
  return `${mergeRepeatedCitations(texts.join("\n\n"))}\n`;
}
