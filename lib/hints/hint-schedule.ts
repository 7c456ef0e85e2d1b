import { createObservable } from "../base/observable";

/** The longest wait of link hints for the first section result. */
export const MAX_LINK_DELAY_MS = 1500;
/** The longest wait of the section hints' refinement for the first link hints. */
export const MAX_REFINEMENT_DELAY_MS = 700;

export type HintSchedule = ReturnType<typeof createHintSchedule>;

/**
 * Orders the work that competes for the request slots and the main thread: the first section hints, then the
 * first link hints, then the refinement of the section hints.
 */
export function createHintSchedule({
  sectionHints,
  linkHints,
}: {
  sectionHints: boolean;
  linkHints: boolean;
}) {
  const canStartLinks = createObservable(!sectionHints);
  let allowRefinement = () => {};
  const refinementPromise = new Promise<void>((resolve) => {
    allowRefinement = resolve;
  });

  /** Without `hasHints`, the user waits for the refinement, so it is not delayed. */
  function reportFirstSections(hasHints: boolean): void {
    canStartLinks.set(true);
    if (hasHints && linkHints) setTimeout(allowRefinement, MAX_REFINEMENT_DELAY_MS);
    else allowRefinement();
  }

  setTimeout(() => canStartLinks.get() || reportFirstSections(false), MAX_LINK_DELAY_MS);
  if (!sectionHints) allowRefinement();
  return { canStartLinks, refinementPromise, reportFirstSections, reportFirstLinks: allowRefinement };
}
