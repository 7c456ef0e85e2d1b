import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { Countdown } from "./ErrorNotice";
import { message } from "./messages";
import { Notice } from "./Notice";

/** The timestamp at which the active rate limit ends, if there is one. */
export const RateLimitEndContext = createContext<number | undefined>(undefined);

/** A loading status, with a progress bar if `total` is set. Shows a countdown instead during a rate limit. */
export function Progress({ label, done, total }: { label?: string; done?: number; total?: number }) {
  const rateLimitEndTime = useContext(RateLimitEndContext);
  const text = label ?? message("loading");
  if (rateLimitEndTime) {
    return (
      <Notice kind="warning">
        <p>
          {message("error-rate-limited")} <Countdown endTime={rateLimitEndTime} />
        </p>
      </Notice>
    );
  }
  return (
    <div class="subtle" role="status">
      {text}
      {total !== undefined && <progress aria-label={text} value={done} max={total} />}
    </div>
  );
}
