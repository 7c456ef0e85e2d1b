export type InputModality = "pointer" | "focus" | "tap";

/** A shorter hover or focus sends no request. */
export const FETCH_DELAY_MS = 100;
/** Allows the pointer to move from the link to the card. */
export const CLOSE_DELAY_MS = 300;

export interface HoverState<Link> {
  /** The hovered or focused link whose card is not open yet. */
  dwell?: { link: Link; modality: InputModality; pointerX?: number; fetchAt?: number; openAt: number };
  /** `isPinned` is set once the user interacts with the card; it then stays open when the pointer leaves. */
  card?: { link: Link; modality: InputModality; pointerX?: number; isPinned?: boolean; closeAt?: number };
  /** Focus returns to this link after Escape; that must not open its card again. */
  dismissedLink?: Link;
}

export type HoverEvent<Link> =
  | {
      type: "enter";
      link: Link;
      modality: InputModality;
      pointerX?: number;
      timestamp: number;
      delayMs: number;
    }
  | { type: "leave"; link: Link; modality: InputModality; timestamp: number }
  | { type: "enter-card" }
  | { type: "leave-card"; timestamp: number }
  | { type: "pin" }
  | { type: "dismiss" }
  | { type: "tick"; timestamp: number };

function scheduleClose<Link>(card: HoverState<Link>["card"], timestamp: number): HoverState<Link>["card"] {
  return card && !card.isPinned ? { ...card, closeAt: timestamp + CLOSE_DELAY_MS } : card;
}

export function reduceHoverState<Link>(state: HoverState<Link>, event: HoverEvent<Link>): HoverState<Link> {
  const { dwell, card, dismissedLink } = state;
  switch (event.type) {
    case "enter": {
      const { link, modality, pointerX, timestamp } = event;
      if (modality === "tap") return { card: { link, modality, isPinned: true } };
      if (link === dismissedLink && modality === "focus") return state;
      if (link === card?.link) return { card: { ...card, closeAt: undefined } };
      const openAt = timestamp + (modality === "focus" ? FETCH_DELAY_MS : event.delayMs);
      return {
        card,
        dwell: { link, modality, pointerX, fetchAt: Math.min(openAt, timestamp + FETCH_DELAY_MS), openAt },
      };
    }
    case "leave": {
      const isEventTarget = (linkState?: { link: Link; modality: InputModality }) =>
        linkState?.link === event.link && linkState.modality === event.modality;
      return {
        dwell: isEventTarget(dwell) ? undefined : dwell,
        card: isEventTarget(card) ? scheduleClose(card, event.timestamp) : card,
        dismissedLink: dismissedLink === event.link && event.modality === "focus" ? undefined : dismissedLink,
      };
    }
    case "enter-card":
      return { dismissedLink, card: card && { ...card, closeAt: undefined } };
    case "leave-card":
      return card?.modality === "pointer" ? { ...state, card: scheduleClose(card, event.timestamp) } : state;
    case "pin":
      return { dismissedLink, card: card && { ...card, isPinned: true, closeAt: undefined } };
    case "dismiss":
      return { dismissedLink: card?.link };
    case "tick":
      if (dwell && dwell.openAt <= event.timestamp)
        return { card: { link: dwell.link, modality: dwell.modality, pointerX: dwell.pointerX } };
      return {
        dismissedLink,
        dwell:
          dwell?.fetchAt !== undefined && dwell.fetchAt <= event.timestamp
            ? { ...dwell, fetchAt: undefined }
            : dwell,
        card: card?.closeAt !== undefined && card.closeAt <= event.timestamp ? undefined : card,
      };
  }
}

/** The links whose matches should be fetched. */
export function getActiveLinks<Link>({ dwell, card }: HoverState<Link>): Link[] {
  return [...(card ? [card.link] : []), ...(dwell && dwell.fetchAt === undefined ? [dwell.link] : [])];
}

export function getNextDeadline({ dwell, card }: HoverState<unknown>): number {
  return Math.min(...[dwell?.fetchAt, dwell?.openAt, card?.closeAt].filter((time) => time !== undefined));
}
