import type { InputModality } from "../hover/hover-state";
import type { HoverStore } from "../hover/hover-store";
import type { WikiConfig } from "../wiki/wiki-config";
import { findRedLinkElement } from "./content";
import { getLinkTitle } from "./link-title";

interface WatchOptions {
  hover: HoverStore<HTMLAnchorElement>;
  wikiConfig: WikiConfig;
  /** Milliseconds, or undefined while cards are disabled. */
  getHoverDelay(): number | undefined;
}

/**
 * Dispatches DOM events to `hover` for the lifetime of the page. The listeners capture on `window`, so they
 * cover links added later and run before Minerva's click handler. Returns a function that replays the
 * loader's activation event.
 */
export function watchRedLinks({ hover, wikiConfig, getHoverDelay }: WatchOptions) {
  let restoreTooltip: (() => void) | undefined;
  let pointerType = "";
  let lastMoveEvent: PointerEvent | undefined;

  function findArticleLink(target: EventTarget | null): HTMLAnchorElement | undefined {
    const link = getHoverDelay() === undefined ? undefined : findRedLinkElement(target);
    return link && getLinkTitle(link, wikiConfig) ? link : undefined;
  }

  function dispatchEnter(
    link: HTMLAnchorElement,
    modality: InputModality,
    timestamp: number,
    pointerX?: number,
  ) {
    if (modality === "pointer") {
      restoreTooltip?.();
      const { title } = link;
      link.removeAttribute("title");
      restoreTooltip = () => {
        link.title ||= title;
      };
    }
    hover.dispatch({ type: "enter", link, modality, pointerX, timestamp, delayMs: getHoverDelay() ?? 0 });
  }

  function addLinkListener<Type extends keyof WindowEventMap>(
    type: Type,
    handleEvent: (link: HTMLAnchorElement, event: WindowEventMap[Type]) => void,
  ) {
    const listener = (event: WindowEventMap[Type]) => {
      const link = findArticleLink(event.target);
      if (link) handleEvent(link, event);
    };
    addEventListener(type, listener, true);
  }

  const isMoveWithinLink = (link: Element, event: MouseEvent) =>
    link.contains(event.relatedTarget as Node | null);

  /** True if a pinned card shrank and exposed a link under a stationary pointer, or has a focused input. */
  function shouldKeepCard({ clientX, clientY }: PointerEvent): boolean {
    if (!hover.get().card?.isPinned) return false;
    const isPointerStationary = clientX === lastMoveEvent?.clientX && clientY === lastMoveEvent.clientY;
    return (
      isPointerStationary || document.activeElement?.shadowRoot?.activeElement instanceof HTMLInputElement
    );
  }

  addEventListener(
    "pointermove",
    (event) => {
      lastMoveEvent = event;
    },
    true,
  );
  addLinkListener("pointerover", (link, event) => {
    const isHover = event.pointerType !== "touch" && !event.buttons && !event.shiftKey;
    if (isHover && !isMoveWithinLink(link, event) && !shouldKeepCard(event))
      dispatchEnter(link, "pointer", event.timeStamp, event.clientX);
  });
  addLinkListener("pointerout", (link, event) => {
    if (isMoveWithinLink(link, event)) return;
    restoreTooltip?.();
    hover.dispatch({ type: "leave", link, modality: "pointer", timestamp: event.timeStamp });
  });
  // Stop `mouseover`, which opens the popups of other gadgets, unless Shift is held.
  addLinkListener("mouseover", (_, event) => event.shiftKey || event.stopPropagation());
  addLinkListener(
    "focusin",
    (link, event) => link.matches(":focus-visible") && dispatchEnter(link, "focus", event.timeStamp),
  );
  addLinkListener("focusout", (link, event) =>
    hover.dispatch({ type: "leave", link, modality: "focus", timestamp: event.timeStamp }),
  );
  addLinkListener("pointerdown", (_, event) => {
    pointerType = event.pointerType;
  });
  addLinkListener("click", (link, event) => {
    // A click without `detail` comes from the keyboard or from the sheet's own "follow the link".
    if (pointerType !== "touch" || event.detail === 0) return;
    event.preventDefault();
    event.stopPropagation();
    dispatchEnter(link, "tap", event.timeStamp);
  });

  return function replayEvent(
    link: HTMLAnchorElement,
    modality: InputModality,
    timestamp: number,
    pointerX?: number,
  ): void {
    if (!findArticleLink(link)) {
      // The loader prevented the default action of a tap on a link that gets no card.
      if (modality === "tap") link.click();
    } else if (modality === "tap" || link.matches(modality === "focus" ? ":focus" : ":hover")) {
      // Another gadget has received `mouseover` for this link; `mouseout` cancels its popup.
      if (modality === "pointer") link.dispatchEvent(new MouseEvent("mouseout", { bubbles: true }));
      dispatchEnter(link, modality, timestamp, pointerX);
    }
  };
}
