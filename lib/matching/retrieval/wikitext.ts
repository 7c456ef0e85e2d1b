// Loaded on demand: only an ambiguous interactive link needs the wikitext scanner.
import { yieldToMainThread } from "../../base/yielding";
import { normalizeTitle } from "../../wiki/titles";
import type { WikiConfig } from "../../wiki/wiki-config";
import { getWikiConfig } from "../../wikis/wiki-config";
import { findInterlanguageTemplates, type InterlanguageTemplate } from "../../wikitext/interlanguage";
import { scanWikitext } from "../../wikitext/scan";

export function getTemplateTarget({
  item,
  language,
  foreignTitle,
}: Pick<InterlanguageTemplate, "item" | "language" | "foreignTitle">) {
  return item ? { item } : { language, title: foreignTitle };
}

/** Red title → the target of its first interlanguage template in `text`. */
export async function findTemplateTargets(text: string, wikiConfig: WikiConfig) {
  await yieldToMainThread();
  const templates = findInterlanguageTemplates(scanWikitext(text, wikiConfig));
  return new Map(
    templates.toReversed().map((template) => [normalizeTitle(template.title), getTemplateTarget(template)]),
  );
}

export async function extractLinkedTitles(text: string, language: string): Promise<string[]> {
  await yieldToMainThread();
  return scanWikitext(text, getWikiConfig(language)).links.flatMap((link) =>
    link.kind === "article" ? link.title : [],
  );
}
