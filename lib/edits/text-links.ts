import type { Api } from "../api/client";
import { fetchItems } from "../api/entities";
import { fetchLanguageLinks } from "../api/language-links";
import { fetchMissingTitles } from "../api/link-targets";
import { createLinkCollector } from "../matching/link-collector";
import { getTemplateTarget } from "../matching/retrieval/wikitext";
import type { PageLinks, RedLink } from "../matching/types";
import { parseForeignName } from "../wiki/foreign-name";
import type { ItemId } from "../wiki/items";
import { isValidTitle, normalizeTitle } from "../wiki/titles";
import { findInterlanguageTemplates } from "../wikitext/interlanguage";
import { getAnchorText } from "../wikitext/plain-text";
import { compareByStart, type Span } from "../wikitext/spans";
import type { Wikitext } from "../wikitext/types";

/** A link to an article, or an {{нп}} call, in wikitext. */
export interface TextLink extends Span {
  link: RedLink;
}

const LOOKAHEAD_LENGTH = 130;

function readForeignName({ text, wikiConfig }: Wikitext, offset: number): string | undefined {
  const followingText = text
    .slice(offset, offset + LOOKAHEAD_LENGTH)
    .replace(/\{\{lang-[a-z]+\|([^{}|]*)\}\}|'{2,}/gi, "$1");
  const name = parseForeignName(followingText, wikiConfig);
  return name && !/[[{<]/.test(name) ? name : undefined;
}

/** Lists the links of `page` in reading order, whether or not their targets exist. */
export function findTextLinks(page: Wikitext): TextLink[] {
  const links = page.links
    .filter(({ kind }) => kind === "article")
    .map((link): TextLink => {
      // Quotation marks are part of the trail too, but not of the link's text.
      const end = link.end + link.trail.replace(/\P{L}.*/u, "").length;
      const context = { text: getAnchorText(page, link), foreignName: readForeignName(page, end) };
      return { start: link.start, end, link: { title: link.title, ...context } };
    });
  const calls = findInterlanguageTemplates(page).map((call): TextLink => {
    const context = { text: call.text || call.title, templateTarget: getTemplateTarget(call) };
    return { start: call.start, end: call.end, link: { title: normalizeTitle(call.title), ...context } };
  });
  return [...links, ...calls].filter(({ link }) => isValidTitle(link.title)).sort(compareByStart);
}

/** Title → its first link in `textLinks`. */
export function indexFirstLinks(textLinks: readonly TextLink[]): Map<string, TextLink> {
  const firstLinks = new Map<string, TextLink>();
  for (const textLink of textLinks)
    if (!firstLinks.has(textLink.link.title)) firstLinks.set(textLink.link.title, textLink);
  return firstLinks;
}

async function fetchCounterparts(
  api: Api,
  title: string,
  draftItem?: ItemId,
): Promise<PageLinks["counterparts"]> {
  if (!draftItem) return fetchLanguageLinks(api, api.home, title);
  const items = await fetchItems(api, [draftItem], { languages: [api.home], props: ["sitelinks"] });
  return Object.fromEntries(
    Object.entries(items.get(draftItem)?.articles ?? {}).filter(([language]) => language !== api.home),
  );
}

/**
 * Builds the matcher's input for the page `title`, as `readPageLinks` does from the DOM. It sends the titles of
 * `textLinks` to the wiki. A page that does not exist yet takes its counterparts from `draftItem`.
 */
export async function fetchPageLinks(
  api: Api,
  title: string,
  textLinks: readonly TextLink[],
  draftItem?: ItemId,
): Promise<PageLinks> {
  const links = textLinks.flatMap(({ link }) => (link.title === title ? [] : link));
  const [counterparts, redTitles] = await Promise.all([
    fetchCounterparts(api, title, draftItem),
    fetchMissingTitles(api, [...new Set(links.map((link) => link.title))]),
  ]);
  const collector = createLinkCollector();
  for (const link of links) {
    if (redTitles.has(link.title)) collector.addRedLink(link);
    else collector.addBlueLink(link.title);
  }
  return { title, counterparts, ...collector.getLinks() };
}
