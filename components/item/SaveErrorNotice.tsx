import { isMistokError } from "../../lib/base/errors";
import { classifyApiError, getApiErrorDetail, isOutcomeUnknown } from "../../lib/edits/api-errors";
import { createMessages } from "../../lib/i18n/messages";
import { useMistok } from "../context/app-context";
import { formatErrorMessage } from "../ui/ErrorNotice";
import { Notice } from "../ui/Notice";
import en from "./i18n/save-error/en.json";
import uk from "./i18n/save-error/uk.json";
import { useSignInUrl } from "./SignInPrompt";

const message = createMessages({ uk, en });

function formatTransportError(error: unknown): string {
  if (isOutcomeUnknown(error)) return message("error-unknown-outcome");
  if (!isMistokError(error, "rate-limited"))
    return `${formatErrorMessage(error)} ${message("error-not-sent")}`;
  const delayMs = (error.details.retryAt ?? 0) - Date.now();
  return message("error-rate-limited", Math.max(1, Math.ceil(delayMs / 1000)));
}

/** Explains why a write failed. There is no automatic retry, because every save requires a click. */
export function SaveErrorNotice({ error }: { error: unknown }) {
  const { user = "" } = useMistok().pageContext;
  const signInUrl = useSignInUrl();
  if (!isMistokError(error, "api-error")) {
    return (
      <Notice kind="error">
        <p>{formatTransportError(error)}</p>
      </Notice>
    );
  }
  const cause = classifyApiError(error);
  const detail = getApiErrorDetail(error);
  return (
    <Notice kind="error">
      <p>{message(`error-${cause ?? "other"}`, user, String(error.details.error?.current ?? ""))}</p>
      {detail && <p class="subtle">{message("error-detail", detail)}</p>}
      {(cause === "signed-out" || cause === "other-account") && (
        <p>
          <a href={signInUrl} target="_blank" rel="noopener">
            {message("sign-in-again")}
          </a>
        </p>
      )}
    </Notice>
  );
}
