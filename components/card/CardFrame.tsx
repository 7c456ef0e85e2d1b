import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { InputModality } from "../../lib/hover/hover-state";
import type { HoverStore } from "../../lib/hover/hover-store";
import css from "./card.css?inline";
import { computeCardPosition } from "./card-position";
import { message } from "./messages";

interface CardFrameProps {
  anchor: HTMLAnchorElement;
  modality: InputModality;
  hoverStore: HoverStore<HTMLAnchorElement>;
  pointerX?: number;
  label: string;
  state: string;
  children(closeCard: () => void): ComponentChildren;
}

const isModalOpen = (root: ShadowRoot) => root.querySelector(":modal") !== null;

/** The sheet's backdrop does not block taps, so cancel the click of the tap that closes it, which could follow a link. */
function suppressNextClick() {
  const controller = new AbortController();
  const options = { capture: true, once: true, signal: controller.signal };
  function suppressClick(event: MouseEvent) {
    if (event.detail === 0) return;
    event.preventDefault();
    event.stopPropagation();
  }
  addEventListener("click", suppressClick, options);
  // A press that turns into a scroll fires no click, so the next press removes the listener.
  addEventListener("pointerdown", () => controller.abort(), options);
}

/** A non-modal dialog next to `anchor`, or a bottom sheet after a tap. It is one Tab stop after `anchor`, until Enter moves the focus inside. */
export function CardFrame({
  anchor,
  modality,
  hoverStore,
  pointerX,
  label,
  state,
  children,
}: CardFrameProps) {
  const cardRef = useRef<HTMLDivElement>(null);
  const [style] = useState(() => (modality === "tap" ? undefined : computeCardPosition(anchor, pointerX)));

  // Set while the card has the focus that Tab gave it. The next Tab then skips its contents.
  const [isAtEntry, setAtEntry] = useState(false);
  const isAtEntryRef = useRef(false);

  function updateEntryState(value: boolean) {
    isAtEntryRef.current = value;
    setAtEntry(value);
  }

  function closeCard() {
    const hadFocus = cardRef.current?.matches(":focus-within");
    hoverStore.dispatch({ type: "dismiss" });
    if (hadFocus) anchor.focus({ preventScroll: true });
  }

  useLayoutEffect(() => {
    const card = cardRef.current;
    if (!card) return;
    const root = card.getRootNode() as ShadowRoot;
    // The top layer is above sticky headers, and is positioned against the page whatever the skin does to `body`.
    card.showPopover();
    if (modality === "tap") card.focus();

    function handleKeyDown(event: KeyboardEvent) {
      if (!card || isModalOpen(root)) return;
      if (event.key === "Escape") return closeCard();
      if (event.key !== "Tab" && event.key !== "Enter") return;
      const tabStops = [
        ...card.querySelectorAll<HTMLElement>("a[href], :is(button, input, select):enabled, summary"),
      ];
      const isCardFocused = root.activeElement === card;
      if (event.key === "Enter") {
        if (!isCardFocused) return;
        event.preventDefault();
        tabStops[0]?.focus();
        return;
      }
      const exitElements = event.shiftKey ? [card, tabStops[0]] : [tabStops.at(-1)];
      if (document.activeElement === anchor && !event.shiftKey) {
        event.preventDefault();
        updateEntryState(true);
        card.focus();
      } else if (
        exitElements.includes(root.activeElement as HTMLElement) ||
        (isCardFocused && isAtEntryRef.current)
      ) {
        // Closing focuses `anchor`. Shift+Tab stops there; Tab continues to the page's next element.
        if (event.shiftKey) event.preventDefault();
        closeCard();
      }
    }

    function handlePointerDown(event: PointerEvent) {
      if (event.composedPath().some((target) => target === root || target === anchor)) return;
      hoverStore.dispatch({ type: "dismiss" });
      if (modality === "tap") suppressNextClick();
    }

    const controller = new AbortController();
    addEventListener("keydown", handleKeyDown, { capture: true, signal: controller.signal });
    addEventListener("pointerdown", handlePointerDown, { capture: true, signal: controller.signal });
    return () => controller.abort();
  }, []);

  // If the focused button unmounts, move the focus to the card instead of `body`.
  const hasHadFocus = useRef(false);
  useLayoutEffect(() => {
    if (hasHadFocus.current && document.activeElement === document.body)
      cardRef.current?.focus({ preventScroll: true });
  });

  return (
    <div
      ref={cardRef}
      class={modality === "tap" ? "card sheet" : "card"}
      style={style}
      role="dialog"
      popover="manual"
      aria-label={label}
      data-state={state}
      tabIndex={-1}
      onPointerEnter={() => hoverStore.dispatch({ type: "enter-card" })}
      onPointerLeave={(event) => hoverStore.dispatch({ type: "leave-card", timestamp: event.timeStamp })}
      aria-description={isAtEntry ? message("enter-hint") : undefined}
      onFocusIn={(event) => {
        if (event.target !== cardRef.current) updateEntryState(false);
        hasHadFocus.current = true;
        hoverStore.dispatch({ type: "pin" });
      }}
    >
      <style>{css}</style>
      {isAtEntry && (
        <span class="card-enter-hint" aria-hidden="true">
          {message("enter-hint")}
        </span>
      )}
      {children(closeCard)}
    </div>
  );
}
