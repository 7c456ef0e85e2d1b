import { useState } from "preact/hooks";
import { createLabelEntry, type LabelProposal } from "../../../lib/reports/labels/propose-labels";
import type { ItemId } from "../../../lib/wiki/items";
import { useMistok } from "../../context/app-context";
import { useEditQueue } from "../../context/use-edit-queue";
import { Button } from "../../ui/Button";
import { PagedList } from "../PagedList";
import { useQueueLog } from "../use-queue-log";
import { LabelEvidenceView } from "./LabelEvidenceView";
import { message } from "./messages";
import { QuickStatementsDialog } from "./QuickStatementsDialog";

/** Nothing is selected by default, because QuickStatements saves without a preview of each label. */
export function LabelProposals({ proposals }: { proposals: LabelProposal[] }) {
  const { openDialog } = useMistok();
  const openEditQueue = useEditQueue();
  const [selectedIds, setSelectedIds] = useState<ReadonlySet<ItemId>>(new Set());
  const savedIds = new Set(
    useQueueLog().flatMap(({ entry, outcome }) =>
      entry.kind === "label" && outcome === "saved" ? entry.item : [],
    ),
  );
  const unsavedProposals = proposals.filter(({ item }) => !savedIds.has(item.id));
  const entries = unsavedProposals.filter(({ item }) => selectedIds.has(item.id)).map(createLabelEntry);
  const isAllSelected = entries.length > 0 && entries.length === unsavedProposals.length;

  function toggleItem(id: ItemId) {
    const nextIds = new Set(selectedIds);
    if (!nextIds.delete(id)) nextIds.add(id);
    setSelectedIds(nextIds);
  }

  return (
    <>
      <div class="row">
        <label class="row">
          <input
            type="checkbox"
            checked={isAllSelected}
            onChange={() =>
              setSelectedIds(new Set(isAllSelected ? [] : unsavedProposals.map(({ item }) => item.id)))
            }
          />
          {message("select-all", unsavedProposals.length)}
        </label>
        <Button weight="primary" disabled={entries.length === 0} onClick={() => openEditQueue(entries)}>
          {message("add-to-queue", entries.length)}
        </Button>
        <Button
          disabled={entries.length === 0}
          onClick={() => openDialog((close) => <QuickStatementsDialog additions={entries} onClose={close} />)}
        >
          {message("export")}
        </Button>
      </div>
      <PagedList
        class="plain-list label-list"
        rows={proposals}
        renderRow={(proposal) => (
          <li key={proposal.item.id}>
            <label>
              <input
                type="checkbox"
                checked={selectedIds.has(proposal.item.id) && !savedIds.has(proposal.item.id)}
                disabled={savedIds.has(proposal.item.id)}
                onChange={() => toggleItem(proposal.item.id)}
              />{" "}
              <strong>{proposal.label}</strong>
            </label>
            {savedIds.has(proposal.item.id) && <span class="label-saved">{message("saved")}</span>}
            <LabelEvidenceView evidence={proposal} />
          </li>
        )}
      />
    </>
  );
}
