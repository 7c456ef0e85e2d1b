import { createObservable } from "../../lib/base/observable";
import { useSubscription } from "./app-context";

const savedTitles = createObservable<ReadonlySet<string>>(new Set());

/** The red link titles that were edited since page load. The rendered page does not include these edits. */
export function useSavedLinks(): ReadonlySet<string> {
  return useSubscription(savedTitles.subscribe, savedTitles.get);
}

/** `isSaved` is false when the edit has been undone. */
export function markSaved(titles: string[], isSaved: boolean): void {
  const otherTitles = [...savedTitles.get()].filter((title) => !titles.includes(title));
  savedTitles.set(new Set(isSaved ? [...otherTitles, ...titles] : otherTitles));
}
