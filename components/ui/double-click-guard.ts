/** Cancels the second and later clicks of a multi-click, except in an input, where they select text. */
function cancelRepeatedClick(event: MouseEvent): void {
  if (event.detail < 2 || event.target instanceof HTMLInputElement) return;
  event.preventDefault();
  event.stopPropagation();
}

/**
 * Props for a button or a container: `<Button {...DOUBLE_CLICK_GUARD} onClick={…}>`. The second click of a double
 * click neither activates nor focuses the element, which may have moved under the pointer after the first click.
 */
export const DOUBLE_CLICK_GUARD = { onMouseDown: cancelRepeatedClick, onClickCapture: cancelRepeatedClick };
