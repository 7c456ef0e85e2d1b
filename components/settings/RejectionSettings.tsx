import { useMemo, useRef, useState } from "preact/hooks";
import { ALL_PAGES_SCOPE, type Rejection } from "../../lib/settings/preferences";
import { toComparisonKey } from "../../lib/wikis/text-folding";
import { Button } from "../ui/Button";
import { RejectionList } from "../ui/RejectionList";
import { message } from "./messages";

const INITIAL_ROW_COUNT = 5;
const ROW_COUNT_STEP = 50;

interface RejectionSettingsProps {
  rejections: Rejection[];
  onRestore(rejection: Rejection): void;
}

/** A filterable list of all rejections, newest first. */
export function RejectionSettings({ rejections, onRestore }: RejectionSettingsProps) {
  const [filter, setFilter] = useState("");
  const [rowCount, setRowCount] = useState(INITIAL_ROW_COUNT);
  const [restoredLabel, setRestoredLabel] = useState<string>();
  const fieldsetRef = useRef<HTMLFieldSetElement>(null);
  const filterKey = toComparisonKey(filter);
  const isFiltered = filterKey !== "";
  const searchKeys = useMemo(
    () => (isFiltered ? rejections.map(({ label, scope }) => toComparisonKey(`${label} ${scope}`)) : []),
    [rejections, isFiltered],
  );
  const matchingRejections = rejections
    .filter((_, index) => searchKeys[index]?.includes(filterKey) ?? true)
    .reverse();

  function handleRestore(rejection: Rejection) {
    // Move the focus before the clicked button unmounts.
    fieldsetRef.current?.focus({ preventScroll: true });
    setRestoredLabel(rejection.label);
    onRestore(rejection);
  }

  return (
    <fieldset ref={fieldsetRef} tabIndex={-1}>
      <legend>{message("rejections")}</legend>
      {(rejections.length > INITIAL_ROW_COUNT || filter) && (
        <input
          type="search"
          value={filter}
          placeholder={message("rejections-filter")}
          aria-label={message("rejections-filter")}
          onInput={(event) => setFilter(event.currentTarget.value)}
        />
      )}
      {matchingRejections.length === 0 && !restoredLabel && (
        <p class="subtle">{message(isFiltered ? "rejections-no-match" : "rejections-none")}</p>
      )}
      <RejectionList
        className="settings-list"
        rejections={matchingRejections.slice(0, rowCount)}
        onRestore={handleRestore}
        renderLabel={({ label, kind, scope }) => (
          <div>
            <bdi>{label}</bdi>
            <p class="subtle">
              {message(scope === ALL_PAGES_SCOPE ? "rejection-word" : `rejection-${kind}`, scope)}
            </p>
          </div>
        )}
      />
      {matchingRejections.length > rowCount && (
        <div>
          <Button weight="link" onClick={() => setRowCount(rowCount + ROW_COUNT_STEP)}>
            {message("rejections-more", matchingRejections.length - rowCount)}
          </Button>
        </div>
      )}
      <p class="subtle" role="status">
        {restoredLabel && message("restored", restoredLabel)}
      </p>
    </fieldset>
  );
}
