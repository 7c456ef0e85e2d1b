import { useMemo, useState } from "preact/hooks";
import { isLikelyProposal } from "../../../lib/edits/review-rows";
import { createQueueEntries, listEditablePages } from "../../../lib/reports/red-links/queue-entries";
import { type ReportRow, ROW_FILTERS, type RowFilter } from "../../../lib/reports/red-links/report-rows";
import type { Scope } from "../../../lib/reports/scope";
import { useEditQueue } from "../../context/use-edit-queue";
import { Button } from "../../ui/Button";
import { ExportButtons } from "./ExportButtons";
import { message } from "./messages";
import { ReportRowView } from "./ReportRowView";
import { ReportStatus } from "./ReportStatus";
import { ReportTable } from "./ReportTable";
import css from "./report.css?inline";
import { useReport } from "./use-report";

const FILTER_NAMES = Object.keys(ROW_FILTERS) as RowFilter[];

/** Includes the proposal's subject, so that a user's selection does not carry over to another match. */
const getSelectionKey = ({ title, match }: ReportRow) =>
  `${title}|${match?.proposal?.candidate?.item}|${match?.proposal?.existing?.title}`;

function ReportRows({ rows }: { rows: ReportRow[] }) {
  const openEditQueue = useEditQueue();
  const [filter, setFilter] = useState<RowFilter>("all");
  const [selections, setSelections] = useState<ReadonlyMap<string, boolean>>(new Map());
  const rowsByFilter = useMemo(
    () => new Map(FILTER_NAMES.map((name) => [name, rows.filter(ROW_FILTERS[name])])),
    [rows],
  );
  const filteredRows = rowsByFilter.get(filter) ?? [];
  const getSelection = (row: ReportRow) =>
    listEditablePages(row).length > 0
      ? (selections.get(getSelectionKey(row)) ?? row.match?.proposal?.isSelected)
      : undefined;
  const selectedRows = filteredRows.filter(getSelection);
  const selectedPageCount = new Set(selectedRows.flatMap(listEditablePages)).size;
  const likelyRows = filteredRows.filter(
    (row) => row.match?.proposal && isLikelyProposal(row.match.proposal) && getSelection(row) === false,
  );
  const setRowsSelected = (changedRows: ReportRow[], isSelected: boolean) =>
    setSelections(
      new Map([...selections, ...changedRows.map((row) => [getSelectionKey(row), isSelected] as const)]),
    );

  return (
    <>
      <fieldset class="row report-filters">
        <legend class="visually-hidden">{message("filter")}</legend>
        {FILTER_NAMES.map((name) => (
          <label key={name}>
            <input type="radio" name="filter" checked={name === filter} onChange={() => setFilter(name)} />
            {message(`filter-${name}`, rowsByFilter.get(name)?.length ?? 0)}
          </label>
        ))}
      </fieldset>
      <div class="row">
        <Button
          weight="primary"
          disabled={selectedRows.length === 0}
          onClick={() => openEditQueue(createQueueEntries(selectedRows))}
        >
          {message("edit-selected", selectedPageCount)}
        </Button>
        {/* `aria-disabled`, because `disabled` would drop the focus after the click. */}
        <Button aria-disabled={likelyRows.length === 0} onClick={() => setRowsSelected(likelyRows, true)}>
          {message("select-likely", likelyRows.length)}
        </Button>
        <Button onClick={() => openEditQueue()}>{message("open-queue")}</Button>
        <ExportButtons rows={filteredRows} />
      </div>
      <ReportTable
        key={filter}
        rows={filteredRows}
        renderRow={(row) => (
          <ReportRowView
            key={row.title}
            row={row}
            isSelected={getSelection(row)}
            onToggle={() => setRowsSelected([row], !getSelection(row))}
            onEdit={() => openEditQueue(createQueueEntries([row]))}
          />
        )}
      />
    </>
  );
}

export function Report({ scope }: { scope: Scope }) {
  const { report, state } = useReport(scope);
  return (
    <div class="stack report" data-status={state.status} data-phase={state.progress?.phase}>
      <style>{css}</style>
      <ReportStatus report={report} state={state} />
      {state.rows.length > 0 && <ReportRows rows={state.rows} />}
    </div>
  );
}
