import { fetchLabelReport } from "../../../lib/reports/labels/fetch-label-report";
import { fetchScopeArticles } from "../../../lib/reports/scope-articles";
import { useMistok } from "../../context/app-context";
import { useLanguages } from "../../item/use-item";
import { Button } from "../../ui/Button";
import { PagedList } from "../PagedList";
import { ScopeErrorNotice } from "../ScopeErrorNotice";
import { TaskStatus } from "../TaskStatus";
import type { WorkspaceTabProps } from "../tabs";
import { useReportData } from "../use-report-data";
import { LabelEvidenceView } from "./LabelEvidenceView";
import { LabelProposals } from "./LabelProposals";
import css from "./labels.css?inline";
import { message } from "./messages";

export function LabelsTab({ scope }: WorkspaceTabProps) {
  const { wikiConfig } = useMistok();
  const languages = useLanguages();
  const task = useReportData(scope, async (api, onProgress) =>
    fetchLabelReport(api, wikiConfig, await fetchScopeArticles(api, scope), languages, onProgress),
  );
  const { data, error, refetch } = task;
  return (
    <div class="stack labels">
      <style>{css}</style>
      <p>
        {message("introduction")}{" "}
        {data && !task.isCancelled && (
          <Button weight="link" onClick={refetch}>
            {message("refresh")}
          </Button>
        )}
      </p>
      {error && <ScopeErrorNotice error={error} onRetry={refetch} />}
      <TaskStatus task={task} label={message("reading")} />
      {data?.proposals.length === 0 && <p class="subtle">{message("no-proposals")}</p>}
      {data && data.proposals.length > 0 && <LabelProposals proposals={data.proposals} />}
      {data && data.exclusions.length > 0 && (
        <details>
          <summary>{message("exclusions", data.exclusions.length)}</summary>
          <PagedList
            class="plain-list label-list"
            rows={data.exclusions}
            renderRow={(exclusion) => (
              <li key={exclusion.item.id}>
                <strong>{message(exclusion.reason)}</strong>
                <LabelEvidenceView evidence={exclusion} />
              </li>
            )}
          />
        </details>
      )}
    </div>
  );
}
