import type { RelationQuery } from "../../../lib/reports/relations/search-related";
import { type CategoryRelation, fetchStrongRelations } from "../../../lib/reports/relations/strong-relations";
import { useMistok } from "../../context/app-context";
import { Button } from "../../ui/Button";
import { TaskStatus } from "../TaskStatus";
import { useReportData } from "../use-report-data";
import { message } from "./messages";
import { RatioBar } from "./RatioBar";
import { RelationErrorNotice } from "./RelationErrorNotice";

interface RelationChartProps {
  direction: "outgoing" | "incoming";
  relations: CategoryRelation[];
  sampleSize: number;
  onSelect(category: string): void;
}

/** A bar chart in a table, so that the same markup is its text alternative. */
function RelationChart({ direction, relations, sampleSize, onSelect }: RelationChartProps) {
  return (
    <div class="stack">
      <h3>{message(direction)}</h3>
      {relations.length === 0 ? (
        <p class="subtle">{message("no-relations")}</p>
      ) : (
        <table class="relation-chart" aria-label={message(direction)}>
          <thead class="visually-hidden">
            <tr>
              <th scope="col">{message("category-column")}</th>
              <th scope="col">{message("ratio-column")}</th>
            </tr>
          </thead>
          <tbody>
            {relations.map(({ category, connections }) => (
              <tr key={category}>
                <th scope="row">
                  <Button weight="link" onClick={() => onSelect(category)}>
                    {category}
                  </Button>
                </th>
                <td>
                  <RatioBar count={connections.length} total={sampleSize} />
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </div>
  );
}

export function RelationCharts({
  category,
  onSelect,
}: {
  category: string;
  onSelect(query: RelationQuery): void;
}) {
  const { wikiConfig } = useMistok();
  const task = useReportData(category, (api) => fetchStrongRelations(api, wikiConfig, category));
  const { data, error, refetch } = task;
  return (
    <section class="stack">
      <h2>{message("relations-title")}</h2>
      {error && <RelationErrorNotice error={error} onRetry={refetch} />}
      <TaskStatus task={task} label={message("measuring")} />
      {data && (
        <>
          <p class="subtle">
            {message("ratio-description")}{" "}
            {data.sampleSize < data.articleCount && message("sampled", data.sampleSize, data.articleCount)}
          </p>
          <div class="relation-columns">
            <RelationChart
              direction="outgoing"
              relations={data.outgoing}
              sampleSize={data.sampleSize}
              onSelect={(targetCategory) => onSelect({ sourceCategory: category, targetCategory })}
            />
            <RelationChart
              direction="incoming"
              relations={data.incoming}
              sampleSize={data.sampleSize}
              onSelect={(sourceCategory) => onSelect({ sourceCategory, targetCategory: category })}
            />
          </div>
        </>
      )}
    </section>
  );
}
