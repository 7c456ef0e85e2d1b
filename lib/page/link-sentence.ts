import { getOrInsert } from "../base/collections";
import type { WikiConfig } from "../wiki/wiki-config";
import { type Sentence, trimToSentence } from "../wikitext/sentence";
import { EDITING_SURFACE_SELECTOR, RED_LINK_SELECTOR } from "./content";
import { BLOCK_SELECTOR } from "./following-nodes";
import { getLinkTitle } from "./link-title";

/** Bounds the work for a link in a long paragraph. */
const MAX_NODE_COUNT = 60;

/** Returns the visible text on one side of `anchor`, up to the boundary of its block. */
function readSide(anchor: Element, direction: "previousNode" | "nextNode"): string {
  const block = anchor.closest(BLOCK_SELECTOR) ?? anchor;
  const walker = document.createTreeWalker(block);
  walker.currentNode = anchor;
  const texts: string[] = [];
  for (let nodeCount = 0; nodeCount < MAX_NODE_COUNT; nodeCount++) {
    const node = walker[direction]();
    const element = node instanceof Element ? node : node?.parentElement;
    if (!node || element?.closest(BLOCK_SELECTOR) !== block) break;
    if (node instanceof Text && !anchor.contains(node) && !element.closest("style, sup, .noprint"))
      texts.push(node.data);
  }
  return (direction === "previousNode" ? texts.reverse() : texts).join("").replaceAll("\n", " ");
}

/** Returns a function that reads the sentence around the first rendered red link to a title. */
export function createSentenceReader(wikiConfig: WikiConfig): (title: string) => Sentence | undefined {
  const firstAnchors = new Map<string | undefined, Element>();
  const unreadAnchors = [...document.querySelectorAll<HTMLAnchorElement>(RED_LINK_SELECTOR)]
    .filter((anchor) => !anchor.closest(EDITING_SURFACE_SELECTOR))
    .reverse();
  return (title) => {
    // Titles are read on demand, because rows are rendered over several frames.
    while (!firstAnchors.has(title) && unreadAnchors.length > 0) {
      const nextAnchor = unreadAnchors.pop() as HTMLAnchorElement;
      getOrInsert(firstAnchors, getLinkTitle(nextAnchor, wikiConfig), () => nextAnchor);
    }
    const anchor = firstAnchors.get(title);
    return anchor && trimToSentence(readSide(anchor, "previousNode"), readSide(anchor, "nextNode"));
  };
}
