import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import type { ReportRow } from "../../../lib/reports/red-links/report-rows";
import { Button } from "../../ui/Button";
import { useGradualList } from "../../ui/use-gradual-list";
import { message } from "./messages";

/** Only one page of rows is in the DOM, so rendering time does not depend on the size of the report. */
const ROWS_PER_PAGE = 50;
const ROWS_PER_FRAME = 13;

export function ReportTable({
  rows,
  renderRow,
}: {
  rows: ReportRow[];
  renderRow(row: ReportRow): ComponentChildren;
}) {
  const [requestedPageIndex, setPageIndex] = useState(0);
  const tableRef = useRef<HTMLTableElement>(null);
  const lastPageIndex = Math.ceil(rows.length / ROWS_PER_PAGE) - 1;
  const pageIndex = Math.min(requestedPageIndex, lastPageIndex);
  const offset = pageIndex * ROWS_PER_PAGE;
  const pageRows = rows.slice(offset, offset + ROWS_PER_PAGE);
  const visibleRows = useGradualList(pageRows, ROWS_PER_FRAME);
  if (rows.length === 0) return <p>{message("no-rows")}</p>;

  function showPage(index: number) {
    setPageIndex(index);
    tableRef.current?.focus({ preventScroll: true });
    tableRef.current?.scrollIntoView();
  }

  return (
    <>
      <table ref={tableRef} class="report-table" tabIndex={-1} aria-label={message("tab")}>
        <thead>
          <tr>
            <th>
              <span class="visually-hidden">{message("column-selection")}</span>
            </th>
            <th class="report-title-column">{message("column-title")}</th>
            <th class="report-number">{message("column-pages")}</th>
            <th class="report-number">{message("column-navboxes")}</th>
            <th class="report-match">{message("column-match")}</th>
            <th>{message("column-verdict")}</th>
            <th class="report-number">{message("column-editions")}</th>
            <th>
              <span class="visually-hidden">{message("column-actions")}</span>
            </th>
          </tr>
        </thead>
        <tbody>{visibleRows.map(renderRow)}</tbody>
      </table>
      {lastPageIndex > 0 && (
        <div class="row">
          <Button disabled={pageIndex === 0} onClick={() => showPage(pageIndex - 1)}>
            {message("previous-page")}
          </Button>
          <Button disabled={pageIndex === lastPageIndex} onClick={() => showPage(pageIndex + 1)}>
            {message("next-page")}
          </Button>
          <span role="status">{message("row-range", offset + 1, offset + pageRows.length, rows.length)}</span>
        </div>
      )}
    </>
  );
}
