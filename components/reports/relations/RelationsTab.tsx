import { useRef, useState } from "preact/hooks";
import type { RelationQuery } from "../../../lib/reports/relations/search-related";
import { getCategoryName } from "../../../lib/similar-articles/categories";
import { Notice } from "../../ui/Notice";
import type { WorkspaceTabProps } from "../tabs";
import { CategoryOutline } from "./CategoryOutline";
import { message } from "./messages";
import { RelationCharts } from "./RelationCharts";
import { RelationForm } from "./RelationForm";
import { RelationResults } from "./RelationResults";
import css from "./relations.css?inline";

export function RelationsTab({ scope }: WorkspaceTabProps) {
  const category = scope.kind === "category" ? getCategoryName(scope.source) : undefined;
  const [query, setQuery] = useState<RelationQuery>();
  const searchHeadingRef = useRef<HTMLHeadingElement>(null);

  function runChartQuery(chartQuery: RelationQuery) {
    setQuery(chartQuery);
    searchHeadingRef.current?.focus();
  }

  return (
    <div class="stack relations">
      <style>{css}</style>
      {(!category || scope.depth > 0) && (
        <Notice>
          <p>{message(category ? "direct-members" : "needs-category")}</p>
        </Notice>
      )}
      {category && <RelationCharts category={category} onSelect={runChartQuery} />}
      <div class="relation-columns">
        <section class="stack">
          <h2 ref={searchHeadingRef} tabIndex={-1}>
            {message("search-title")}
          </h2>
          <RelationForm query={query} defaultCategory={category} onSubmit={setQuery} />
          {query && <RelationResults query={query} />}
        </section>
        {category && <CategoryOutline category={category} />}
      </div>
    </div>
  );
}
