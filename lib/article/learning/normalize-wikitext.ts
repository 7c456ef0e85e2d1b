import { isValidTitle } from "../../wiki/titles";
import type { WikiConfig } from "../../wiki/wiki-config";
import { getDraftConfig } from "../../wikis/draft-config";
import { formatLinkMarkup } from "../../wikitext/format-link";
import { scanWikitext } from "../../wikitext/scan";
import { applyReplacements, mergeSpans } from "../../wikitext/spans";

/** Unifies the spaces, apostrophes and line break tags of `text`, and removes stress marks. */
export function normalizeCharacters(text: string): string {
  return text
    .normalize("NFC")
    .replace(/\u0301|\u00ad|&#769;|&#x301;|&shy;/g, "")
    .replace(/&mdash;|&#8212;/g, "—")
    .replace(/[’ʼ]/g, "'")
    .replace(/(?:&nbsp;|&#160;|&thinsp;|[^\S\n])+/g, " ")
    .replace(/ ?<br ?\/?> ?/gi, "<br>");
}

/** Removes comments, references, files and tables, expands text templates, and rewrites each link as `formatLinkMarkup` writes it. */
export function normalizeWikitext(wikitext: string, wikiConfig: WikiConfig): string {
  const { regions } = scanWikitext(wikitext, wikiConfig);
  const removedSpans = mergeSpans([...regions.comment, ...regions.ref, ...regions.file, ...regions.table]);
  const removals = removedSpans.map((span) => ({ ...span, text: "" }));
  const textTemplates = new Map(Object.entries(getDraftConfig(wikiConfig.language).textTemplates));
  const expandedText = applyReplacements(wikitext, removals).replace(
    /\{\{([^{}|]+)\}\}/g,
    (template, name: string) => textTemplates.get(name.trim().toLowerCase()) ?? template,
  );
  // A hyphen or an en dash after the bold name or its parentheses stands for a dash.
  const text = normalizeCharacters(expandedText).replace(/(?<='''|[)»]) [-–] /g, " — ");
  const replacements = scanWikitext(text, wikiConfig)
    .links.filter(({ kind, title, fragment }) => kind === "article" && !fragment && isValidTitle(title))
    .map(({ start, end, title, target, label, trail }) => {
      // A link trail may include a closing quotation mark, which is not a part of the word.
      const suffix = trail.replace(/\P{L}.*/u, "");
      return { start, end: end + suffix.length, text: formatLinkMarkup(title, (label ?? target) + suffix) };
    });
  return applyReplacements(text, replacements).trim();
}
