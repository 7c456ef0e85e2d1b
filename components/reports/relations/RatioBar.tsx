import { message } from "./messages";

/** A bar with its value as text. Assistive technology reads only the text. */
export function RatioBar({ count, total }: { count: number; total: number }) {
  const percentage = Math.round((100 * count) / total);
  return (
    <span class="ratio">
      <span class="ratio-track" aria-hidden="true">
        <span style={{ width: `${percentage}%` }} />
      </span>
      <span class="subtle">{message("ratio", percentage, count, total)}</span>
    </span>
  );
}
