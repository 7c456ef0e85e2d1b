import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../ui/Button";
import { message } from "./messages";

const PAGE_SIZE = 100;

interface PagedListProps<Row> {
  rows: readonly Row[];
  class?: string;
  /** Returns a keyed `<li>`. */
  renderRow(row: Row): ComponentChildren;
}

/** Renders `PAGE_SIZE` rows, and that many more on each click. */
export function PagedList<Row>({ rows, class: className, renderRow }: PagedListProps<Row>) {
  const [rowCount, setRowCount] = useState(PAGE_SIZE);
  return (
    <>
      <ul class={className}>{rows.slice(0, rowCount).map(renderRow)}</ul>
      {rowCount < rows.length && (
        <div>
          <Button onClick={() => setRowCount(rowCount + PAGE_SIZE)}>
            {message("show-more", rows.length - rowCount)}
          </Button>
        </div>
      )}
    </>
  );
}
