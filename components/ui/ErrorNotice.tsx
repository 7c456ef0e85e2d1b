import { useEffect, useRef, useState } from "preact/hooks";
import { isMistokError } from "../../lib/base/errors";
import { Button } from "./Button";
import { message } from "./messages";
import { Notice } from "./Notice";

export function formatErrorMessage(error: unknown): string {
  const mistokError = isMistokError(error) ? error : undefined;
  const limit = mistokError?.details.limit;
  if (limit) return message(`error-${limit.name}`, limit.value);
  const kind =
    !mistokError || mistokError.kind === "budget" || mistokError.kind === "aborted"
      ? "other"
      : mistokError.kind;
  const site = message(mistokError?.details.site === "wikidata" ? "wikidata" : "wikipedia");
  return message(`error-${kind}`, site, error instanceof Error ? error.message : String(error));
}

/** `aria-live="off"` stops screen readers from announcing each second. */
export function Countdown({ endTime }: { endTime: number }) {
  const [now, setNow] = useState(Date.now());
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), 1000);
    return () => clearInterval(timer);
  }, []);
  return <span aria-live="off">{message("will-retry", Math.max(1, Math.ceil((endTime - now) / 1000)))}</span>;
}

/** Reports a failed read. `onRetry` is also called at `retryAt` and on the `online` event, so it must not write. */
export function ErrorNotice({ error, onRetry }: { error: unknown; onRetry?: () => void }) {
  const retryAt = onRetry && isMistokError(error) ? error.details.retryAt : undefined;
  const onRetryRef = useRef(onRetry);
  onRetryRef.current = onRetry;
  useEffect(() => {
    const retryRead = () => onRetryRef.current?.();
    const timer = retryAt && setTimeout(retryRead, retryAt - Date.now() + 50);
    addEventListener("online", retryRead);
    return () => {
      clearTimeout(timer);
      removeEventListener("online", retryRead);
    };
  }, [retryAt]);
  return (
    <Notice kind="warning">
      <p>
        {formatErrorMessage(error)} {retryAt && <Countdown endTime={retryAt} />}
      </p>
      {onRetry && !retryAt && (
        <Button weight="link" onClick={() => onRetry()}>
          {message("retry")}
        </Button>
      )}
    </Notice>
  );
}
