import { fetchUsualOutline } from "../../../lib/reports/relations/usual-outline";
import { useMistok } from "../../context/app-context";
import { TaskStatus } from "../TaskStatus";
import { useReportData } from "../use-report-data";
import { ArticleList } from "./ArticleList";
import { message } from "./messages";
import { RatioBar } from "./RatioBar";
import { RelationErrorNotice } from "./RelationErrorNotice";

export function CategoryOutline({ category }: { category: string }) {
  const { wikiConfig } = useMistok();
  const task = useReportData(category, (api, onProgress) =>
    fetchUsualOutline(api, wikiConfig, category, onProgress),
  );
  const { data, error, refetch } = task;
  return (
    <section class="stack">
      <h2>{message("outline-title")}</h2>
      {error && <RelationErrorNotice error={error} onRetry={refetch} />}
      <TaskStatus task={task} label={message("reading")} />
      {data?.sections.length === 0 && <p class="subtle">{message("no-sections")}</p>}
      <ol class="stack plain-list category-outline">
        {data?.sections.map(({ heading, articleCount, lackingTitles }) => (
          <li key={heading}>
            <strong>{heading}</strong>
            <RatioBar count={articleCount} total={data.articleCount} />
            {lackingTitles.length > 0 && (
              <details>
                <summary>{message("lacking", lackingTitles.length)}</summary>
                <ArticleList articles={lackingTitles.map((title) => ({ title }))} />
              </details>
            )}
          </li>
        ))}
      </ol>
    </section>
  );
}
