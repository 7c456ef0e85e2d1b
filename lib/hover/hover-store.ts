import { createObservable } from "../base/observable";
import { getNextDeadline, type HoverEvent, type HoverState, reduceHoverState } from "./hover-state";

export type HoverStore<Link> = ReturnType<typeof createHoverStore<Link>>;

/** Runs `reduceHoverState` with a timer for its deadlines, on the `performance.now()` clock. */
export function createHoverStore<Link>() {
  const { get, set, subscribe } = createObservable<HoverState<Link>>({});
  let timer: ReturnType<typeof setTimeout> | undefined;

  function dispatch(event: HoverEvent<Link>): void {
    const state = reduceHoverState(get(), event);
    const deadline = getNextDeadline(state);
    clearTimeout(timer);
    if (Number.isFinite(deadline)) {
      // Each overdue deadline gets its own task, so that a link's requests leave before its card is rendered.
      const dispatchTick = () => dispatch({ type: "tick", timestamp: deadline });
      timer = setTimeout(dispatchTick, deadline - performance.now());
    }
    set(state);
  }

  return { get, subscribe, dispatch };
}
