import { useEffect, useState } from "preact/hooks";

const DEFAULT_ROWS_PER_FRAME = 30;

/** Returns a prefix of `rows` that grows by `rowsPerFrame` each frame, so that a long list does not block the page. */
export function useGradualList<Row>(rows: readonly Row[], rowsPerFrame = DEFAULT_ROWS_PER_FRAME): Row[] {
  const [rowCount, setRowCount] = useState(rowsPerFrame);
  useEffect(() => {
    if (rowCount < rows.length) setRowCount(rowCount + rowsPerFrame);
  }, [rowCount, rows.length]);
  return rows.slice(0, rowCount);
}
