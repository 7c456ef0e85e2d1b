import type { EditPlan } from "../../../lib/edits/plan";
import { ItemIntro } from "../../facts/ItemIntro";
import { message } from "./messages";

/** The match of each title that `plan` changes. A deselected change does not display its replacement. */
export function TargetList({ plan: { targets, changes } }: { plan: EditPlan }) {
  const changedTitles = new Set(changes.map(({ title }) => title));
  return (
    <ul class="plain-list queue-targets" aria-label={message("targets")}>
      {targets
        .filter(({ choice }) => changedTitles.has(choice.title))
        .map(({ choice: { title }, item, result }) => (
          <li key={title}>
            <bdi>{title}</bdi> →{" "}
            {item ? (
              <ItemIntro item={item} />
            ) : (
              typeof result === "object" && result.kind === "retarget" && result.target
            )}
          </li>
        ))}
    </ul>
  );
}
