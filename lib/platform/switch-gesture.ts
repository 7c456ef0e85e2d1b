/** Enough for the label wrapped at a large font size, but not for an overlay that catches every click. */
const MAX_LABEL_HEIGHT_PX = 120;

/**
 * Calls `listener` when the user operates the visible checkbox whose label is one of `labelTexts`.
 * It listens for `mouseup`, which taps also fire, and `keyup`: a script's `click()` fires a trusted `change`.
 */
export function observeSwitchGesture(labelTexts: string[], listener: () => void): void {
  function handleEvent(event: Event) {
    const [target] = event.composedPath();
    const label = event.isTrusted && target instanceof Element && target.closest("label");
    if (
      label &&
      labelTexts.includes(label.textContent) &&
      label.offsetHeight <= MAX_LABEL_HEIGHT_PX &&
      label.checkVisibility({ checkOpacity: true })
    ) {
      listener();
    }
  }
  addEventListener("mouseup", (event) => event.button === 0 && handleEvent(event), true);
  addEventListener("keyup", (event) => event.key === " " && handleEvent(event), true);
}
