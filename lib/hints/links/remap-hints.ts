import type { LinkHint } from "./link-hints";
import { getHintKey } from "./visible-hints";

/**
 * Shifts `hints` from `oldText` to `newText` without rescoring, and drops those that the edit touches. Returns
 * `undefined` if the edit has markup that can turn other prose into a template, a quotation or a heading.
 */
export function remapHintOffsets(
  hints: LinkHint[],
  oldText: string,
  newText: string,
): LinkHint[] | undefined {
  const minLength = Math.min(oldText.length, newText.length);
  let prefixLength = 0;
  while (prefixLength < minLength && oldText[prefixLength] === newText[prefixLength]) prefixLength++;
  let suffixLength = 0;
  while (
    suffixLength < minLength - prefixLength &&
    oldText.at(-1 - suffixLength) === newText.at(-1 - suffixLength)
  )
    suffixLength++;
  const oldEditEnd = oldText.length - suffixLength;
  const changedText =
    oldText.slice(prefixLength, oldEditEnd) + newText.slice(prefixLength, newText.length - suffixLength);
  if (/[{}<>«»„“”"=\n]/.test(changedText)) return undefined;
  const shift = newText.length - oldText.length;
  return hints.flatMap((hint) => {
    if (hint.end < prefixLength) return hint;
    return hint.start > oldEditEnd ? { ...hint, start: hint.start + shift, end: hint.end + shift } : [];
  });
}

/**
 * Moves the hints with `earlyKeys` before the other missing links, unless their confidence is now low. Links to
 * disambiguation pages are errors, and stay first.
 */
export function moveEarlyHintsFirst(hints: LinkHint[], earlyKeys: readonly string[]): LinkHint[] {
  const retainedHints = earlyKeys.flatMap(
    (key) => hints.find((hint) => getHintKey(hint) === key && hint.confidence !== "low") ?? [],
  );
  const errorHints = hints.filter(({ disambiguationTitle }) => disambiguationTitle);
  return [...new Set([...errorHints, ...retainedHints, ...hints])];
}

/** Keeps the relative order of the hints that are also in `previousHints`, so that rescoring does not reorder them. */
export function preserveHintOrder(hints: LinkHint[], previousHints: LinkHint[]): LinkHint[] {
  const hintsByKey = new Map(hints.map((hint) => [getHintKey(hint), hint]));
  const retainedHints = previousHints.flatMap((hint) => hintsByKey.get(getHintKey(hint)) ?? []);
  const retainedSet = new Set(retainedHints);
  let nextIndex = 0;
  return hints.map((hint) => (retainedSet.has(hint) ? (retainedHints[nextIndex++] ?? hint) : hint));
}
