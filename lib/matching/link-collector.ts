import type { PageLinks, RedLink } from "./types";

type GroupedLinks = Pick<PageLinks, "redLinks" | "blueLinks">;

/** Merges the links of a page, added in reading order, into one entry per title. */
export function createLinkCollector() {
  const redLinks = new Map<string, RedLink>();
  const blueLinks = new Set<string>();
  let blueBefore: string | undefined;
  let pendingRedLinks: RedLink[] = [];
  return {
    addRedLink(link: RedLink): void {
      const firstOccurrence = redLinks.get(link.title);
      if (!firstOccurrence) {
        const redLink = { ...link, blueBefore };
        redLinks.set(link.title, redLink);
        pendingRedLinks.push(redLink);
        return;
      }
      firstOccurrence.templateTarget ??= link.templateTarget;
      if (
        link.templateTarget &&
        JSON.stringify(link.templateTarget) !== JSON.stringify(firstOccurrence.templateTarget)
      )
        firstOccurrence.hasHomonyms = true;
      firstOccurrence.foreignName ??= link.foreignName;
    },
    addBlueLink(title: string): void {
      blueLinks.add(title);
      blueBefore = title;
      for (const pendingLink of pendingRedLinks) pendingLink.blueAfter = title;
      pendingRedLinks = [];
    },
    getLinks: (): GroupedLinks => ({ redLinks: [...redLinks.values()], blueLinks: [...blueLinks] }),
  };
}
