/** The rows of a hint list as they were rendered while more evidence was loading. */
export interface HeldHints<Hint> {
  hints: Hint[];
  /** The user's inputs to the list, such as the text and the rejections. */
  inputs: readonly unknown[];
}

export interface HintListState<Hint> extends HeldHints<Hint> {
  isLoading: boolean;
  /** The pointer or the focus is in the list. */
  isInUse: boolean;
}

/**
 * Returns the rows to render and the `held` value for the next call. While the list is in use, the rows that
 * were rendered during loading keep their content and index, and new rows follow them. A change of `inputs`
 * releases the rows.
 */
export function holdHints<Hint>(
  held: HeldHints<Hint> | undefined,
  { hints, inputs, isLoading, isInUse }: HintListState<Hint>,
  getKey: (hint: Hint) => string,
): { hints: Hint[]; held?: HeldHints<Hint> } {
  if (!held?.hints.length || !isInUse || inputs.some((input, index) => input !== held.inputs[index]))
    return { hints, held: isLoading ? { hints, inputs } : undefined };
  const heldKeys = new Set(held.hints.map(getKey));
  const mergedHints = [...held.hints, ...hints.filter((hint) => !heldKeys.has(getKey(hint)))];
  return { hints: mergedHints, held: isLoading ? { hints: mergedHints, inputs } : held };
}
