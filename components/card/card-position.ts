const WIDTH_PX = 400;
const TYPICAL_HEIGHT_PX = 440;
const GAP_PX = 6;
const MARGIN_PX = 8;

/**
 * Computes the position from the space around `link`, not from the card's size, so that it is stable while the card loads.
 * Prefers the space below, where added content does not move the text at the top of the card.
 */
export function computeCardPosition(link: Element, pointerX = Number.NaN): Record<string, string> {
  const { clientWidth } = document.documentElement;
  // A wrapped link has one rectangle per line. The card covers none of them and aligns with the one at `pointerX`.
  const linkRect = link.getBoundingClientRect();
  const lineRect =
    [...link.getClientRects()].find(({ left, right }) => left <= pointerX && pointerX <= right) ?? linkRect;
  const spaceAbove = linkRect.top - GAP_PX - MARGIN_PX;
  const spaceBelow = innerHeight - linkRect.bottom - GAP_PX - MARGIN_PX;
  const isBelow = spaceBelow >= Math.min(TYPICAL_HEIGHT_PX, spaceAbove);
  const width = Math.min(WIDTH_PX, clientWidth - 2 * MARGIN_PX);
  const left = Math.max(MARGIN_PX, Math.min(lineRect.left, clientWidth - width - MARGIN_PX));
  return {
    width: `${width}px`,
    left: `${left + scrollX}px`,
    top: `${(isBelow ? linkRect.bottom + GAP_PX : linkRect.top - GAP_PX) + scrollY}px`,
    translate: isBelow ? "none" : "0 -100%",
    maxHeight: `${isBelow ? spaceBelow : spaceAbove}px`,
  };
}
