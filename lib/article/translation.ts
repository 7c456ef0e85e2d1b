import type { ArticleRef } from "../matching/types";
import { toLanguageCode } from "../wiki/languages";
import { buildIndexUrl } from "../wiki/urls";

/**
 * Content Translation is a beta feature: without `campaign`, a user who has it off gets an error page.
 * Its dashboard discards `targettitle`, so for a new article the caller must also show `title` to the editor.
 */
export function buildTranslationUrl(
  home: string,
  title: string,
  source: ArticleRef,
  section?: string,
): string {
  return buildIndexUrl(home, {
    title: "Special:ContentTranslation",
    from: toLanguageCode(source.language),
    to: toLanguageCode(home),
    page: source.title,
    targettitle: title,
    ...(section && { section }),
    campaign: "specialcx",
  });
}
