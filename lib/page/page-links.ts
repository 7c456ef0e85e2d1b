import { createLinkCollector } from "../matching/link-collector";
import type { PageLinks } from "../matching/types";
import { parsePageUrl } from "../wiki/urls";
import type { WikiConfig } from "../wiki/wiki-config";
import { CONTENT_SELECTOR, EDITING_SURFACE_SELECTOR } from "./content";
import { readLinkContext } from "./link-context";
import { getLinkTitle } from "./link-title";

function readCounterparts(): PageLinks["counterparts"] {
  const counterparts: PageLinks["counterparts"] = {};
  for (const link of document.querySelectorAll<HTMLAnchorElement>("a.interlanguage-link-target")) {
    const page = parsePageUrl(link.href);
    if (page && page.site !== "wikidata") counterparts[page.site] = page.title;
  }
  return counterparts;
}

/** Yields after each link, since a page with navboxes has thousands. */
export function* readPageLinks(title: string, wikiConfig: WikiConfig): Generator<void, PageLinks> {
  const collector = createLinkCollector();
  for (const link of document.querySelectorAll<HTMLAnchorElement>(`${CONTENT_SELECTOR} a[href]`)) {
    yield;
    const target = getLinkTitle(link, wikiConfig);
    if (!target || target === title || link.closest(EDITING_SURFACE_SELECTOR)) continue;
    if (link.classList.contains("new")) collector.addRedLink(readLinkContext(link, target, wikiConfig));
    else collector.addBlueLink(target);
  }
  return { title, counterparts: readCounterparts(), ...collector.getLinks() };
}
