/**
 * Moves the focus from the element of `elements` that contains `event.target` to the previous or next one on
 * ArrowUp or ArrowDown, and to the first or last one on Home or End (except in a text field). Does not wrap around.
 * With `childSelector`, focuses that descendant of the element. Returns whether it handled `event`.
 */
export function moveFocusByArrowKey(
  event: KeyboardEvent,
  elements: Iterable<HTMLElement>,
  childSelector?: string,
): boolean {
  const focusTargets = [...elements];
  const currentIndex = focusTargets.findIndex((element) => element.contains(event.target as Node));
  const isInTextField = event.target instanceof HTMLInputElement && event.target.type !== "checkbox";
  const nextIndex = {
    ArrowDown: currentIndex + 1,
    ArrowUp: currentIndex - 1,
    ...(isInTextField ? {} : { Home: 0, End: focusTargets.length - 1 }),
  }[event.key];
  if (currentIndex < 0 || nextIndex === undefined) return false;
  event.preventDefault();
  const nextElement = focusTargets[nextIndex];
  (childSelector ? nextElement?.querySelector<HTMLElement>(childSelector) : nextElement)?.focus();
  return true;
}
