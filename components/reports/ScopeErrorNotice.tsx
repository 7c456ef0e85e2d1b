import { SCOPE_LIMITS, ScopeError } from "../../lib/reports/scope-articles";
import { ErrorNotice } from "../ui/ErrorNotice";
import { Notice } from "../ui/Notice";
import { message } from "./messages";

/** `ErrorNotice` for a task that calls `fetchScopeArticles`. */
export function ScopeErrorNotice({ error, onRetry }: { error: unknown; onRetry(): void }) {
  if (!(error instanceof ScopeError)) return <ErrorNotice error={error} onRetry={onRetry} />;
  const { reason } = error;
  return (
    <Notice kind="error">
      <p>{reason === "missing-source" ? message(reason) : message(reason, SCOPE_LIMITS[reason])}</p>
    </Notice>
  );
}
