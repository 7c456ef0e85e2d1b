import { getInterfaceLanguage } from "../../../lib/i18n/messages";
import { DEFAULT_LIMITS } from "../../../lib/reports/red-links/build-report";
import type { ReportState, ReportStore } from "../../../lib/reports/red-links/report-store";
import { useMistok } from "../../context/app-context";
import { Button } from "../../ui/Button";
import { Progress } from "../../ui/Progress";
import { message as workspaceMessage } from "../messages";
import { ScopeErrorNotice } from "../ScopeErrorNotice";
import { message } from "./messages";

interface ReportStatusProps {
  report: ReportStore;
  state: ReportState;
}

const SECONDS_STEP = 10;

function formatProgress({ progress, remainingMs }: ReportState): string {
  const { phase = "listing", doneCount = 0, totalCount = 0 } = progress ?? {};
  const text = message(`phase-${phase}`, doneCount, totalCount);
  if (!remainingMs) return text;
  const seconds = Math.ceil(remainingMs / 1000 / SECONDS_STEP) * SECONDS_STEP;
  const estimate =
    seconds < 60 ? message("seconds-left", seconds) : message("minutes-left", Math.round(seconds / 60));
  return `${text} ${estimate}`;
}

function Summary({ report, state }: ReportStatusProps) {
  const { clearCache } = useMistok();
  const { rows, articleCount, uncheckedCallCount, createdAt } = state;
  const redRows = rows.filter(({ isRed }) => isRed);
  const matchedCount = redRows.filter(({ match }) => match).length;
  const nextCount = Math.min(DEFAULT_LIMITS.matchCount, redRows.length - matchedCount);
  const time = new Intl.DateTimeFormat(getInterfaceLanguage(), { dateStyle: "short", timeStyle: "short" });
  return (
    <div class="row">
      <p class="report-summary" role="status">
        {message("summary", articleCount, redRows.length, matchedCount)}{" "}
        <span class="subtle">{message("created-at", time.format(createdAt))}</span>
      </p>
      {nextCount > 0 && <Button onClick={report.matchMoreTitles}>{message("match-more", nextCount)}</Button>}
      {uncheckedCallCount > 0 && (
        <Button onClick={report.checkAllTemplates}>{message("check-all", uncheckedCallCount)}</Button>
      )}
      {/* Cached responses may be an hour old. If they cannot be deleted, the report is still rebuilt. */}
      <Button onClick={() => clearCache().then(report.restart, report.restart)}>{message("restart")}</Button>
    </div>
  );
}

export function ReportStatus({ report, state }: ReportStatusProps) {
  const { status, progress, error } = state;
  if (status === "done") return <Summary report={report} state={state} />;
  if (status === "failed") return <ScopeErrorNotice error={error} onRetry={report.start} />;
  const toggleRun = { running: report.pause, paused: report.resume, cancelled: report.start }[status];
  return (
    <div class="row">
      <div class="report-summary">
        {status === "running" ? (
          <Progress
            label={formatProgress(state)}
            done={progress?.doneCount || undefined}
            total={progress?.totalCount ?? 1}
          />
        ) : (
          <p role="status">{message(status)}</p>
        )}
      </div>
      <Button onClick={toggleRun}>
        {status === "running" ? message("pause") : workspaceMessage("resume")}
      </Button>
      {status !== "cancelled" && <Button onClick={report.cancel}>{workspaceMessage("cancel")}</Button>}
    </div>
  );
}
