import { RelationInputError } from "../../../lib/reports/relations/input-error";
import { SCOPE_LIMITS } from "../../../lib/reports/scope-articles";
import { ErrorNotice } from "../../ui/ErrorNotice";
import { Notice } from "../../ui/Notice";
import { message } from "./messages";

export function RelationErrorNotice({ error, onRetry }: { error: unknown; onRetry(): void }) {
  if (!(error instanceof RelationInputError)) return <ErrorNotice error={error} onRetry={onRetry} />;
  return (
    <Notice kind="error">
      <p>{message(error.reason, error.input, SCOPE_LIMITS["too-many-articles"])}</p>
    </Notice>
  );
}
