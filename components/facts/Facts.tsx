import { useState } from "preact/hooks";
import { selectForeignArticle } from "../../lib/facts/article-extract";
import { type FactRow, type FactScope, fetchFactTable } from "../../lib/facts/fact-table";
import { buildItemUrl, buildPageUrl } from "../../lib/wiki/urls";
import { useMistok } from "../context/app-context";
import type { ItemViewProps } from "../context/item-view-props";
import { useAsyncData } from "../context/use-async-data";
import { useLanguages } from "../item/use-item";
import { Button } from "../ui/Button";
import { ErrorNotice } from "../ui/ErrorNotice";
import { Progress } from "../ui/Progress";
import { TermText } from "../ui/TermText";
import { ArticleExtract } from "./ArticleExtract";
import { FactValue } from "./FactValue";
import css from "./facts.css?inline";
import { message } from "./messages";

function FactTableRow({ row, item }: { row: FactRow; item: ItemViewProps["item"] }) {
  const { home } = useMistok().api;
  const { property, label, facts, omittedCount } = row;
  return (
    <tr>
      <th scope="row">
        {label ? (
          <TermText term={label} home={home} />
        ) : (
          <a href={buildPageUrl("wikidata", `Property:${property}`)}>{message("unnamed-property")}</a>
        )}
      </th>
      <td>
        <ul class="plain-list" lang={home}>
          {facts.map((fact, index) => (
            <li key={index}>
              <FactValue fact={fact} />
            </li>
          ))}
        </ul>
        {omittedCount > 0 && (
          <a class="facts-more" href={`${buildItemUrl(item.id)}#${property}`}>
            {message("more-values", omittedCount)}
          </a>
        )}
      </td>
    </tr>
  );
}

interface FactTableProps extends Pick<ItemViewProps, "item" | "verdict"> {
  showsSources?: boolean;
}

export function FactTable({ item, verdict, showsSources }: FactTableProps) {
  const languages = useLanguages();
  const [scope, setScope] = useState<FactScope>("key");
  const table = useAsyncData({
    key: [scope, item.id, languages],
    loadData: (api) =>
      fetchFactTable(api.with({ priority: "interactive" }), item.id, languages, scope, {
        includesSources: showsSources,
      }),
    keepsPreviousData: true,
  });
  const rows = table.data;
  return (
    <div class="stack facts">
      <style>{css}</style>
      {rows && rows.length > 0 && (
        <table>
          <caption class={verdict === "unsure" ? "subtle" : "visually-hidden"}>
            {message(verdict === "unsure" ? "caption-unsure" : "caption")}
          </caption>
          <tbody>
            {rows.map((row) => (
              <FactTableRow key={row.property} row={row} item={item} />
            ))}
          </tbody>
        </table>
      )}
      {rows?.length === 0 && <p class="subtle">{message(`empty-${scope}`)}</p>}
      {table.isFetching && <Progress />}
      {table.error !== undefined && <ErrorNotice error={table.error} onRetry={table.refetch} />}
      <div class="row">
        <Button
          weight="link"
          aria-expanded={scope === "full"}
          onClick={() => setScope(scope === "key" ? "full" : "key")}
        >
          {message(scope === "key" ? "show-all-facts" : "show-key-facts")}
        </Button>
      </div>
    </div>
  );
}

/** `key` resets the table, so that the previous item's rows are not shown while the new ones load. */
export function Facts(props: ItemViewProps) {
  const article = selectForeignArticle(props.item.articles, useMistok().api.home, useLanguages());
  return (
    <div key={props.item.id} class="stack">
      <FactTable {...props} />
      {article && <ArticleExtract article={article} />}
    </div>
  );
}
