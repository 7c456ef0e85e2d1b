import { cdxIconBlock, cdxIconClock, cdxIconError, cdxIconSuccess } from "@wikimedia/codex-icons";
import type { CheckGroup, CheckResult } from "../../../lib/self-test/run-self-test";
import { Icon } from "../../ui/Icon";
import { message } from "./messages";

const ICONS = { pending: cdxIconClock, passed: cdxIconSuccess, failed: cdxIconError, skipped: cdxIconBlock };

function CheckRow({ id, outcome }: CheckResult) {
  const status = outcome?.status ?? "pending";
  return (
    <li class="self-test-check" data-status={status}>
      <Icon icon={ICONS[status]} />
      <span>{message(`check-${id}`)}</span>
      <span class="subtle">{message(status)}</span>
      {outcome && outcome.status !== "passed" && (
        <p class="subtle">
          {message(`cause-${outcome.cause}`)} {outcome.detail && <code lang="en">{outcome.detail}</code>}
        </p>
      )}
    </li>
  );
}

export function CheckList({ group, results }: { group: CheckGroup; results: CheckResult[] }) {
  return (
    <section>
      <h3>{message(`group-${group}`)}</h3>
      <ul class="plain-list">
        {results.map((result) => (
          <CheckRow key={result.id} {...result} />
        ))}
      </ul>
    </section>
  );
}
