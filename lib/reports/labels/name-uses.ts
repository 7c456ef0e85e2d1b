import type { Article } from "../../similar-articles/types";
import type { ItemId } from "../../wiki/items";
import { isLanguageCode } from "../../wiki/languages";
import { isValidTitle, normalizeTitle } from "../../wiki/titles";
import type { WikiConfig } from "../../wiki/wiki-config";
import { findInterlanguageTemplates, type InterlanguageTemplate } from "../../wikitext/interlanguage";
import { LANGUAGE_PREFIXES } from "../../wikitext/language-prefixes";
import { parseLinkTarget } from "../../wikitext/link-target";
import { scanWikitext } from "../../wikitext/scan";

/** One interlanguage template: an editor's name for the subject of a foreign article or an item. */
export interface NameUse {
  /** The article that contains the template. */
  page: string;
  /** The normalised title of the missing article, with its qualifier. */
  title: string;
  /** The link text as written, whose case shows whether the name is a common noun. */
  text: string;
  target: { item: ItemId } | { language: string; title: string };
}

function parseTarget(
  { item, language, foreignTitle }: InterlanguageTemplate,
  wikiConfig: WikiConfig,
): NameUse["target"] | undefined {
  if (item) return { item };
  const title = normalizeTitle(foreignTitle);
  const isEdition =
    LANGUAGE_PREFIXES.has(language) && isLanguageCode(language) && language !== wikiConfig.language;
  // A section has another subject than its article.
  return isEdition && !foreignTitle.includes("#") && isValidTitle(title) ? { language, title } : undefined;
}

/** The templates of `article` whose title and target each name a whole page, without markup. */
export function extractNameUses({ title: page, wikitext }: Article, wikiConfig: WikiConfig): NameUse[] {
  return findInterlanguageTemplates(scanWikitext(wikitext, wikiConfig)).flatMap((template) => {
    const link = parseLinkTarget(template.title, wikiConfig);
    const target = parseTarget(template, wikiConfig);
    if (!target || link?.kind !== "article" || link.fragment !== undefined || !isValidTitle(link.title))
      return [];
    return [{ page, title: link.title, text: template.text || template.title, target }];
  });
}
