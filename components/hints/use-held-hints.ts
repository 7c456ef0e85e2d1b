import { useRef, useState } from "preact/hooks";
import { type HeldHints, type HintListState, holdHints } from "../../lib/hints/held-hints";

/** Applies `holdHints` to the list that receives `listProps`. */
export function useHeldHints<Hint>(
  state: Omit<HintListState<Hint>, "isInUse">,
  getKey: (hint: Hint) => string,
) {
  const ref = useRef<HTMLUListElement>(null);
  const heldRef = useRef<HeldHints<Hint>>(undefined);
  const [, setRenderToken] = useState({});
  const isInUse = ref.current?.matches(":hover, :focus-within") ?? false;
  const { hints, held } = holdHints(heldRef.current, { ...state, isInUse }, getKey);
  heldRef.current = held;
  // Deferred, because no element has the focus during `focusout`, even if it moves within the list.
  const scheduleRender = () => heldRef.current && setTimeout(() => setRenderToken({}));
  return { hints, listProps: { ref, onPointerLeave: scheduleRender, onFocusOut: scheduleRender } };
}
