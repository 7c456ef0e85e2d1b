import { useState } from "preact/hooks";
import { type RelationQuery, searchRelatedArticles } from "../../../lib/reports/relations/search-related";
import { useMistok } from "../../context/app-context";
import { TaskStatus } from "../TaskStatus";
import { useReportData } from "../use-report-data";
import { ArticleList } from "./ArticleList";
import { message } from "./messages";
import { RelationErrorNotice } from "./RelationErrorNotice";

const LIST_NAMES = ["linked", "unlinked"] as const;

export function RelationResults({ query }: { query: RelationQuery }) {
  const { wikiConfig } = useMistok();
  const [selectedList, setSelectedList] = useState<(typeof LIST_NAMES)[number]>("linked");
  const task = useReportData(query, (api, onProgress) =>
    searchRelatedArticles(api, wikiConfig, query, onProgress),
  );
  const { data, error, refetch } = task;
  if (error) return <RelationErrorNotice error={error} onRetry={refetch} />;
  if (!data) return <TaskStatus task={task} label={message("searching")} />;
  return (
    <div class="stack relation-results">
      <div class="row" role="radiogroup" aria-label={message("results")}>
        {LIST_NAMES.map((name) => (
          <label key={name} class="row">
            <input
              type="radio"
              name="relation-list"
              checked={name === selectedList}
              onChange={() => setSelectedList(name)}
            />
            {message(name, data[name].length)}
          </label>
        ))}
      </div>
      <ArticleList key={selectedList} articles={data[selectedList]} />
    </div>
  );
}
