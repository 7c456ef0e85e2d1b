import type { AnchorPosition } from "../edits/anchor-position";
import type { WikiConfig } from "../wiki/wiki-config";
import { RED_LINK_SELECTOR } from "./content";
import { BLOCK_SELECTOR } from "./following-nodes";
import { getLinkTitle } from "./link-title";

function readAdjacentText(anchor: Element, side: "before" | "after"): string {
  const range = document.createRange();
  range.selectNodeContents(anchor.closest(BLOCK_SELECTOR) ?? anchor);
  if (side === "before") range.setEndBefore(anchor);
  else range.setStartAfter(anchor);
  const fragment = range.cloneContents();
  for (const element of fragment.querySelectorAll("style, sup, .noprint")) element.remove();
  return fragment.textContent ?? "";
}

export function readAnchorPosition(
  anchor: HTMLAnchorElement,
  revision: number,
  wikiConfig: WikiConfig,
): AnchorPosition {
  const title = getLinkTitle(anchor, wikiConfig) ?? "";
  const anchors = [...document.querySelectorAll<HTMLAnchorElement>(RED_LINK_SELECTOR)].filter(
    (otherAnchor) => getLinkTitle(otherAnchor, wikiConfig) === title,
  );
  return {
    title,
    revision,
    index: anchors.indexOf(anchor),
    count: anchors.length,
    before: readAdjacentText(anchor, "before"),
    after: readAdjacentText(anchor, "after"),
  };
}
