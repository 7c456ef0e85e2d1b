import { useState } from "preact/hooks";
import { MAX_SCOPE_DEPTH, parseScope, SCOPE_KINDS, type Scope } from "../../lib/reports/scope";
import { useMistok } from "../context/app-context";
import { Button } from "../ui/Button";
import { Notice } from "../ui/Notice";
import { message } from "./messages";

export function ScopeForm({ scope, onSubmit }: { scope?: Scope; onSubmit(scope: Scope): void }) {
  const { wikiConfig } = useMistok();
  const [kind, setKind] = useState(scope?.kind ?? "category");
  const [source, setSource] = useState(scope?.source ?? "");
  const [depth, setDepth] = useState(String(scope?.depth ?? 0));
  const [isInvalid, setIsInvalid] = useState(false);
  const sourceKind = kind === "category" || kind === "search" ? kind : "page";

  function submitScope(event: Event) {
    event.preventDefault();
    const nextScope = parseScope({ kind, source, depth }, wikiConfig);
    setIsInvalid(!nextScope);
    if (nextScope) onSubmit(nextScope);
  }

  return (
    <form class="stack" aria-label={message("scope")} onSubmit={submitScope}>
      <div class="scope-fields">
        <label>
          {message("scope")}
          <select value={kind} onChange={(event) => setKind(event.currentTarget.value as Scope["kind"])}>
            {SCOPE_KINDS.map((name) => (
              <option key={name} value={name}>
                {message(`kind-${name}`)}
              </option>
            ))}
          </select>
        </label>
        <label class="scope-source">
          {message(`source-${sourceKind}`)}
          <input value={source} onInput={(event) => setSource(event.currentTarget.value)} />
        </label>
        {kind === "category" && (
          <label>
            {message("depth")}
            <input
              type="number"
              min={0}
              max={MAX_SCOPE_DEPTH}
              value={depth}
              onInput={(event) => setDepth(event.currentTarget.value)}
            />
          </label>
        )}
        <Button type="submit" weight="primary">
          {message("submit")}
        </Button>
      </div>
      {isInvalid && (
        <Notice kind="error">
          <p>{message(kind === "search" ? "invalid-query" : "invalid-title")}</p>
        </Notice>
      )}
    </form>
  );
}
