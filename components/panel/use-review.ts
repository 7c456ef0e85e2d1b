import { buildReviewRow, type RowOrder, sortRows } from "../../lib/edits/review-rows";
import { getRowSelection, rowSelections } from "../../lib/edits/review-selections";
import { usePreferences, useSubscription } from "../context/app-context";
import { useSavedLinks } from "../context/saved-links";
import { usePageMatches } from "./use-page-matches";
import { useRowItems } from "./use-row-items";

export type Review = ReturnType<typeof useReview>;

/** Matches the red links of the context's page, and returns a row for each title that `isListed` accepts. */
export function useReview(order: RowOrder, isListed: (title: string) => boolean = () => true) {
  const preferences = usePreferences();
  const { links, matches, ...matchingState } = usePageMatches();
  useSubscription(rowSelections.subscribe, rowSelections.get);
  const savedTitles = useSavedLinks();
  const allRows = links.map((link, index) =>
    buildReviewRow(link, matches[index], getRowSelection(link.title, preferences)),
  );
  const rows = sortRows(
    allRows.filter(({ link }) => isListed(link.title)),
    order,
  );
  const items = useRowItems(
    rows.flatMap(({ proposal }) => proposal?.candidate?.item ?? []),
    matchingState.isRunning,
  );
  const unsavedRows = rows.filter(({ link }) => !savedTitles.has(link.title));
  const selectedRows = unsavedRows.filter(({ isSelected }) => isSelected);
  return { ...matchingState, rows, unsavedRows, selectedRows, items, savedTitles };
}
