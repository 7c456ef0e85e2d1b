import { Button } from "../ui/Button";
import { Progress } from "../ui/Progress";
import { message } from "./messages";
import type { ReportTask } from "./use-report-data";

/** The progress of `task` with a button that cancels or resumes it. Renders nothing once the task has ended. */
export function TaskStatus({ task, label }: { task: ReportTask; label: string }) {
  const { isFetching, isCancelled, progress, toggleCancelled } = task;
  if (!isFetching && !isCancelled) return null;
  return (
    <div class="row">
      {isCancelled ? <p role="status">{message("cancelled")}</p> : <Progress label={label} {...progress} />}
      <Button onClick={toggleCancelled}>{message(isCancelled ? "resume" : "cancel")}</Button>
    </div>
  );
}
