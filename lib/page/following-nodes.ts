export const BLOCK_SELECTOR =
  "p, li, dd, dt, td, th, div, caption, figcaption, blockquote, br, h1, h2, h3, h4, h5, h6";
const MAX_NODES_AHEAD = 24;

/** Yields up to `MAX_NODES_AHEAD` nodes after `link` within its block, except styles and references. */
export function* iterateFollowingNodes(link: Element): Generator<Node> {
  const walker = document.createTreeWalker(link.closest(BLOCK_SELECTOR) ?? document.body);
  walker.currentNode = link;
  while (walker.lastChild());
  for (let nodeCount = 0; nodeCount < MAX_NODES_AHEAD; nodeCount++) {
    const node = walker.nextNode();
    if (!node || (node instanceof Element && node.matches(BLOCK_SELECTOR))) return;
    if (!node.parentElement?.closest("style, .reference")) yield node;
  }
}
