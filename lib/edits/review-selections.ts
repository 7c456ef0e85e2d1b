import { createObservable } from "../base/observable";
import { isRejected, type Preferences } from "../settings/preferences";
import type { ReviewRow, RowSelection } from "./review-rows";

/** The user's selections by red link title. They last until the page unloads, so closing the panel loses none. */
export const rowSelections = createObservable(new Map<string, RowSelection | undefined>());

export function setRowSelection(title: string, selection: RowSelection | undefined): void {
  rowSelections.set(new Map(rowSelections.get()).set(title, selection));
}

export function selectRows(rows: readonly ReviewRow[]): void {
  const selections = new Map(rowSelections.get());
  for (const { link, proposal } of rows)
    if (proposal) selections.set(link.title, { proposal, isSelected: true });
  rowSelections.set(selections);
}

/** Returns the selection for `title`, unless it is a proposed candidate that was rejected since, as in another tab. */
export function getRowSelection(title: string, preferences: Preferences): RowSelection | undefined {
  const selection = rowSelections.get().get(title);
  const target = selection?.proposal.candidate?.item ?? "";
  const isStale =
    !selection?.proposal.isPicked && isRejected(preferences, { kind: "match", scope: title, target });
  return isStale ? undefined : selection;
}
