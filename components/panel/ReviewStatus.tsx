import { Progress } from "../ui/Progress";
import { message } from "./messages";
import css from "./review-status.css?inline";
import type { Review } from "./use-review";

/** The progress of the page pass, then the number of links and matches. */
export function ReviewStatus({ review: { rows, isRunning } }: { review: Review }) {
  const matches = rows.map(({ match }) => match);
  const settledCount = matches.filter((match) => match?.isSettled).length;
  return (
    <div class="panel-progress">
      <style>{css}</style>
      {isRunning ? (
        <Progress
          label={message("progress", settledCount, rows.length)}
          done={settledCount || undefined}
          total={rows.length}
        />
      ) : (
        <p role="status">
          {message(
            "total",
            rows.length,
            rows.filter((row) => row.proposal && row.proposal.verdict !== "unsure").length,
          )}
        </p>
      )}
    </div>
  );
}
