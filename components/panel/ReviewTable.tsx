import { useEffect, useRef } from "preact/hooks";
import { getRowSelection, setRowSelection } from "../../lib/edits/review-selections";
import type { Sentence } from "../../lib/wikitext/sentence";
import { usePreferences } from "../context/app-context";
import { useLanguages } from "../item/use-item";
import { moveFocusByArrowKey } from "../ui/arrow-key-focus";
import { useGradualList } from "../ui/use-gradual-list";
import { message } from "./messages";
import { PanelRow } from "./PanelRow";
import css from "./panel.css?inline";
import type { Review } from "./use-review";

const ROWS_PER_FRAME = 10;

interface ReviewTableProps {
  review: Review;
  canEdit: boolean;
  /** Focuses the first row on mount. */
  takesFocus?: boolean;
  /** Returns the sentence around the first link to `title`. */
  getSentence(title: string): Sentence | undefined;
  onPreview(): void;
}

function TableHead() {
  return (
    <thead class="panel-head">
      <tr>
        <th class="panel-checkbox">
          <span class="visually-hidden">{message("column-checkbox")}</span>
        </th>
        <th>{message("column-link")}</th>
        <th class="panel-sentence">{message("column-sentence")}</th>
        <th class="panel-proposal">{message("column-match")}</th>
        <th class="panel-verdict">{message("column-verdict")}</th>
        <th class="panel-count">{message("column-pages")}</th>
        <th class="panel-more">
          <span class="visually-hidden">{message("column-details")}</span>
        </th>
      </tr>
    </thead>
  );
}

export function ReviewTable({ review, canEdit, takesFocus, getSentence, onPreview }: ReviewTableProps) {
  const { rows, items, savedTitles } = review;
  const preferences = usePreferences();
  const languages = useLanguages();
  const visibleRows = useGradualList(rows, ROWS_PER_FRAME);
  const tableRef = useRef<HTMLTableElement>(null);
  useEffect(() => {
    if (takesFocus)
      tableRef.current?.querySelector<HTMLElement>(".panel-row")?.focus({ preventScroll: true });
  }, []);

  function handleKeyDown(event: KeyboardEvent) {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey) && !event.repeat) {
      // The edit form and VisualEditor publish on Ctrl+Enter.
      event.stopPropagation();
      onPreview();
    } else moveFocusByArrowKey(event, tableRef.current?.querySelectorAll<HTMLElement>(".panel-row") ?? []);
  }

  return (
    <div class="panel-container">
      <style>{css}</style>
      <table ref={tableRef} class="panel-table" onKeyDown={handleKeyDown}>
        <TableHead />
        <tbody>
          {visibleRows.map((row) => {
            const { title } = row.link;
            const itemId = row.proposal?.candidate?.item;
            return (
              <PanelRow
                key={title}
                row={row}
                item={itemId && items.get(itemId)}
                languages={languages}
                canEdit={canEdit}
                getSentence={getSentence}
                isSaved={savedTitles.has(title)}
                selection={getRowSelection(title, preferences)}
                onSelect={setRowSelection}
              />
            );
          })}
        </tbody>
      </table>
    </div>
  );
}
