import type { RedLink } from "../matching/types";
import { isItemId } from "../wiki/items";
import { getSiteLanguage, isLanguageCode } from "../wiki/languages";
import { isArticleTitle, normalizeTitle } from "../wiki/titles";
import { parsePageUrl } from "../wiki/urls";
import type { WikiConfig } from "../wiki/wiki-config";
import { iterateFollowingNodes } from "./following-nodes";

type TemplateTarget = RedLink["templateTarget"];

const MARKER_ELEMENTS = "sup, sub, small, .noprint";

/** Whether `element` is set in a smaller font than `redLink`, or raised above the baseline. */
function hasMarkerStyle(element: Element, redLink: Element): boolean {
  const { fontSize, verticalAlign } = getComputedStyle(element);
  const redLinkFontSize = Number.parseFloat(getComputedStyle(redLink).fontSize);
  return verticalAlign === "super" || Number.parseFloat(fontSize) < redLinkFontSize;
}

/** Parsoid gives each top-level node of one transclusion the same `about`. A block, such as an infobox, does not count. */
function getInlineTransclusionId(element: Element): string | undefined {
  return element.closest("a[about], span[about]")?.getAttribute("about") ?? undefined;
}

/** Whether `link` is set off from running text, by an element around it or around its label. */
function isMarkerLink(link: HTMLAnchorElement, redLink: HTMLAnchorElement): boolean {
  const transclusionId = getInlineTransclusionId(link);
  if (transclusionId && transclusionId === getInlineTransclusionId(redLink)) return true;
  const elements = [...link.querySelectorAll("*")].filter(
    ({ textContent }) => textContent === link.textContent,
  );
  for (
    let element: Element | null = link;
    element && !element.contains(redLink);
    element = element.parentElement
  )
    elements.push(element);
  return (
    elements.some((element) => element.matches(MARKER_ELEMENTS)) ||
    elements.some((element) => hasMarkerStyle(element, redLink))
  );
}

/** The link to another wiki that {{нп}} renders directly after `redLink`. A link in running text is not one. */
export function findMarkerLink(
  redLink: HTMLAnchorElement,
  wikiConfig: WikiConfig,
): HTMLAnchorElement | undefined {
  for (const node of iterateFollowingNodes(redLink)) {
    if (node instanceof Text && /[^\s[(\p{Cf}]/u.test(node.data)) return undefined;
    if (!(node instanceof HTMLAnchorElement)) continue;
    const site = parsePageUrl(node.href)?.site;
    return site && site !== wikiConfig.language && isMarkerLink(node, redLink) ? node : undefined;
  }
  return undefined;
}

function parseItemTarget(id: string): TemplateTarget {
  const item = id.trim().toUpperCase();
  return isItemId(item) ? { item } : undefined;
}

/** Undefined for a section of a wider article, which has no item of its own. */
function parseArticleTarget(
  language: string,
  titleWithFragment: string,
  wikiConfig: WikiConfig,
): TemplateTarget {
  const title = normalizeTitle(titleWithFragment);
  const isForeign = isLanguageCode(language) && language !== wikiConfig.language;
  const isWholeArticle = !/#./.test(titleWithFragment) && isArticleTitle(title, wikiConfig);
  return isForeign && isWholeArticle ? { language, title } : undefined;
}

/** Wikidata's special pages take their arguments from the subpage path or from the query string. */
function parseWikidataTarget(title: string, url: URL, wikiConfig: WikiConfig): TemplateTarget {
  const [pageName = "", firstArgument = "", ...otherArguments] = title.split("/");
  const secondArgument = otherArguments.join("/");
  switch (pageName.toLowerCase()) {
    case "special:entitypage":
      return parseItemTarget(firstArgument);
    case "special:gotolinkedpage":
      return parseItemTarget(url.searchParams.get("itemid") ?? secondArgument);
    case "special:itembytitle": {
      const site = url.searchParams.get("site") ?? firstArgument;
      // `#sitelinks-wikipedia` is an anchor of the item's page; any other fragment belongs to the title.
      const fragment = url.hash.startsWith("#sitelinks") ? "" : url.hash;
      const language = getSiteLanguage(site.replaceAll(" ", "_")) ?? site;
      return parseArticleTarget(
        language,
        (url.searchParams.get("page") ?? secondArgument) + fragment,
        wikiConfig,
      );
    }
    default:
      return parseItemTarget(title);
  }
}

/** The article or item that `markerLink` names. Only its URL counts: the label differs between template versions. */
export function parseTemplateTarget(markerLink: HTMLAnchorElement, wikiConfig: WikiConfig): TemplateTarget {
  const page = parsePageUrl(markerLink.href);
  if (!page) return undefined;
  const url = new URL(markerLink.href);
  return page.site === "wikidata"
    ? parseWikidataTarget(page.title, url, wikiConfig)
    : parseArticleTarget(page.site, page.title + url.hash, wikiConfig);
}
