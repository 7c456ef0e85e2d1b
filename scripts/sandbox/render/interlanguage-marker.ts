import { toSiteId } from "../../../lib/wiki/languages";
import type { InterlanguageMarkup } from "../dataset/dataset";
import type { ForeignPage } from "../store/expand-templates";
import type { RenderContext } from "./render-context";

/** The wikitext of an {{нп}} call whose article is missing, in the dataset's `interlanguageMarkup`. */
export function formatInterlanguageLink(
  { sites }: RenderContext,
  redLink: string,
  { language, title }: ForeignPage,
): string {
  const label = `&#91;${language}&#93;`;
  const target = `:${language}:${title}`;
  const item = language === "d" ? title : sites.getWiki(language).resolve(title)?.source.item;
  const formatSuperscript = (linkTarget: string, text = label) =>
    `${redLink}<sup class="noprint">[[${linkTarget}|${text}]]</sup>`;
  const markups: Record<InterlanguageMarkup, string> = {
    superscript: formatSuperscript(target),
    "superscript-label": `${redLink}[[${target}|<sup>${label}</sup>]]`,
    "small-span": `${redLink}<span style="font-size:85%"> ([[${target}|${language}]])</span>`,
    "shared-about": `<span about="#mwt1">${redLink}</span><span about="#mwt1"> ([[${target}|${language}]])</span>`,
    "item-by-title": formatSuperscript(
      language === "d" ? target : `:d:Special:ItemByTitle/${toSiteId(language)}/${title}`,
    ),
    "linked-page": formatSuperscript(item ? `:d:Special:GoToLinkedPage/enwiki/${item}` : target),
    "other-languages": formatSuperscript(item ? `:d:${item}#sitelinks-wikipedia` : target, "(інші мови)"),
  };
  return markups[sites.dataset.interlanguageMarkup ?? "superscript"];
}
