import { useId, useMemo } from "preact/hooks";
import type { Occurrence } from "../../lib/edits/occurrences";
import { buildDiffRows, type PendingEdit } from "../../lib/edits/pending-edit";
import type { Selection } from "../../lib/edits/selection";
import { useMistok } from "../context/app-context";
import { useGradualList } from "../ui/use-gradual-list";
import { message } from "./messages";

interface DiffProps {
  pendingEdit: PendingEdit;
  /** One for each replacement of `pendingEdit`. */
  occurrences?: Occurrence[];
  selection?: Selection;
  omitsTitle?: boolean;
  onToggle?(index: number): void;
}

function OccurrenceSentence({ occurrence: { sentence, label } }: { occurrence: Occurrence }) {
  const { home } = useMistok().api;
  return (
    <span class="edit-sentence" lang={home}>
      {sentence.before}
      <b>{label}</b>
      {sentence.after}
    </span>
  );
}

export function Diff({ pendingEdit, occurrences, selection, omitsTitle, onToggle }: DiffProps) {
  const warningId = useId();
  // A single change that is selected by default needs no checkbox.
  const isSelectable = selection?.selectedFlags.some(
    (isSelected, index) => index > 0 || !isSelected || selection.warnings[index],
  );
  const selectedFlags = isSelectable ? selection?.selectedFlags : undefined;
  const rows = useGradualList(useMemo(() => buildDiffRows(pendingEdit), [pendingEdit]));
  const changeCount = (selectedFlags?.filter(Boolean) ?? pendingEdit.replacements).length;
  const label = omitsTitle
    ? message("change-count", changeCount)
    : message("changes", pendingEdit.title, changeCount);
  return (
    <section class="stack" aria-label={label}>
      <h3>{label}</h3>
      <ol class="plain-list edit-diff">
        {rows.map(({ line, left, right, removed, added }, index) => {
          const occurrence = occurrences?.[index];
          const warning = selection?.warnings[index];
          const heading = (
            <span>
              <span class="subtle">{message("line", line)}</span>{" "}
              {occurrence && <OccurrenceSentence occurrence={occurrence} />}
            </span>
          );
          return (
            <li key={index} class={selectedFlags?.[index] === false ? "edit-deselected" : undefined}>
              {selectedFlags ? (
                <label class="edit-option">
                  <input
                    type="checkbox"
                    checked={selectedFlags[index]}
                    aria-describedby={warning && `${warningId}-${index}`}
                    onChange={() => onToggle?.(index)}
                  />
                  {heading}
                </label>
              ) : (
                <div>{heading}</div>
              )}
              {warning && (
                <p id={`${warningId}-${index}`} class="edit-warning">
                  {message(`warning-${warning.kind}`, "word" in warning ? warning.word : "")}
                </p>
              )}
              {removed && (
                <div class="edit-removed">
                  <span class="visually-hidden">{message("before")} </span>
                  {left}
                  <del>{removed}</del>
                  {right}
                </div>
              )}
              <div class="edit-added">
                <span class="visually-hidden">{message("after")} </span>
                {left}
                <ins>{added}</ins>
                {right}
              </div>
            </li>
          );
        })}
      </ol>
    </section>
  );
}
