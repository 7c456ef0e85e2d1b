import type { RedLink } from "../matching/types";
import { parseForeignName } from "../wiki/foreign-name";
import type { WikiConfig } from "../wiki/wiki-config";
import { iterateFollowingNodes } from "./following-nodes";
import { findMarkerLink, parseTemplateTarget } from "./template-target";

function readParenthesizedName(link: HTMLAnchorElement, wikiConfig: WikiConfig): string | undefined {
  const followingText = Array.from(iterateFollowingNodes(link), (node) =>
    node instanceof Text ? node.data : "",
  ).join("");
  return parseForeignName(followingText, wikiConfig);
}

export function readLinkContext(link: HTMLAnchorElement, title: string, wikiConfig: WikiConfig): RedLink {
  const markerLink = findMarkerLink(link, wikiConfig);
  return {
    title,
    text: link.textContent?.trim(),
    templateTarget: markerLink && parseTemplateTarget(markerLink, wikiConfig),
    // A marker's label, such as «(en)», is not a name.
    foreignName: markerLink ? undefined : readParenthesizedName(link, wikiConfig),
  };
}
