import type { TextRange } from "./editor";
import type { Surface } from "./page-globals";

/** Runs `applyChange` as an undo step separate from the typing before and after it. */
export function runAsUndoStep(surface: Surface, applyChange: () => void): void {
  // An active view would take the focus when it redraws. The second argument preserves the browser's
  // selection; otherwise the view clears it on a timer, after the caret has been set.
  surface.getView().deactivate(false, true);
  surface.getModel().breakpoint();
  applyChange();
  surface.getModel().breakpoint();
}

/** `range` is in VisualEditor's document offsets. */
export function selectSurfaceRange(surface: Surface, range: TextRange): void {
  // Focus before `activate`, because the view reads the browser's selection when it activates.
  surface.getView().$attachedRootNode[0].focus({ preventScroll: true });
  surface.getView().activate();
  surface.getModel().setLinearSelection(range);
  surface.scrollSelectionIntoView();
}
