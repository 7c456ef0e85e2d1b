import { createProposalChoice } from "../../edits/accept-match";
import { createPageEntries, type QueueEntry } from "../../edits/queue/entries";
import type { ReportRow } from "./report-rows";

/** The pages that the row's proposal would change. A working {{нп}} call changes only for a retarget. */
export function listEditablePages({
  match,
  pages,
  plainLinkPages,
  faults,
  editedPages,
}: ReportRow): string[] {
  if (!match?.proposal) return [];
  const editablePages = new Set(
    match.proposal.action === "retarget" ? pages : [...plainLinkPages, ...faults.map(({ page }) => page)],
  );
  for (const page of editedPages) editablePages.delete(page);
  return [...editablePages];
}

export function createQueueEntries(rows: readonly ReportRow[]): QueueEntry[] {
  return createPageEntries(
    rows.flatMap((row) => {
      const choice = createProposalChoice(row.title, row.match?.proposal);
      const plainLinkPages = new Set(row.plainLinkPages);
      return listEditablePages(row).map((page) => ({
        choice: { ...choice, templateTarget: !plainLinkPages.has(page) },
        pages: [page],
      }));
    }),
  );
}
