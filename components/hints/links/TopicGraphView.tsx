import { useState } from "preact/hooks";
import {
  getAdjacentTopics,
  type Topic,
  type TopicEdge,
  type TopicGraph,
} from "../../../lib/hints/links/topic-graph";
import { message } from "./messages";

interface TopicGraphViewProps {
  graph: TopicGraph;
  onReveal(topic: Topic): void;
}

/** Returns an SVG path in a box of width 1 between the columns, whose rows have height 1. */
function buildEdgePath({ topics }: TopicEdge, columns: Topic[][]): string {
  const [start, end] = topics.map((topic) => {
    const x = topic.isLinked ? 0 : 1;
    return { x, y: (columns[x]?.indexOf(topic) ?? 0) + 0.5 };
  });
  if (!start || !end) return "";
  // An edge within a column is an arc, which widens with the distance between its rows.
  const arcWidth = 0.1 + 0.07 * Math.abs(start.y - end.y);
  const controlX = start.x === end.x ? Math.abs(start.x - arcWidth) : 0.5;
  return `M${start.x} ${start.y}C${controlX} ${start.y} ${controlX} ${end.y} ${end.x} ${end.y}`;
}

/** Linked topics and missing topics in two columns, with the edges between them, and the same graph as a list. */
export function TopicGraphView({ graph, onReveal }: TopicGraphViewProps) {
  const [activeTitle, setActiveTitle] = useState<string>();
  if (graph.topics.length === 0) return <p class="subtle">{message("graph-empty")}</p>;
  const columns = [true, false].map((isLinked) =>
    graph.topics.filter((topic) => topic.isLinked === isLinked),
  );
  const rowCount = Math.max(...columns.map(({ length }) => length));
  const renderColumn = (kind: "linked" | "missing", topics: Topic[] = []) => (
    <ul class={`plain-list topic-column ${kind}`} aria-label={message(`graph-${kind}`)}>
      {topics.map((topic) => (
        <li key={topic.title}>
          <button
            type="button"
            title={topic.title}
            onClick={() => onReveal(topic)}
            onPointerEnter={() => setActiveTitle(topic.title)}
            onPointerLeave={() => setActiveTitle(undefined)}
            onFocus={() => setActiveTitle(topic.title)}
            onBlur={() => setActiveTitle(undefined)}
          >
            {topic.title}
          </button>
        </li>
      ))}
    </ul>
  );
  return (
    <div class="stack">
      <div class="topic-legend subtle" aria-hidden="true">
        <span>{message("graph-linked")}</span>
        <span>{message("graph-missing")}</span>
      </div>
      <div class="topic-graph" style={{ "--row-count": rowCount }}>
        {renderColumn("linked", columns[0])}
        <svg viewBox={`0 0 1 ${rowCount}`} preserveAspectRatio="none" aria-hidden="true">
          {graph.edges.map((edge) => (
            <path
              key={edge.topics.map(({ title }) => title).join("|")}
              d={buildEdgePath(edge, columns)}
              stroke-width={0.5 + 3 * edge.relatedness ** 2}
              data-active={edge.topics.some(({ title }) => title === activeTitle)}
            />
          ))}
        </svg>
        {renderColumn("missing", columns[1])}
      </div>
      <p class="subtle">{message("graph-about")}</p>
      <details>
        <summary>{message("graph-text")}</summary>
        <ul class="plain-list topic-list">
          {graph.topics.map((topic) => {
            const adjacentTitles = getAdjacentTopics(graph, topic).map(({ title }) => title);
            return (
              <li key={topic.title}>
                <b>{topic.title}</b> {message(topic.isLinked ? "topic-linked" : "topic-missing")}{" "}
                {adjacentTitles.length > 0
                  ? message("topic-related", adjacentTitles.join("; "))
                  : message("topic-unrelated")}
              </li>
            );
          })}
        </ul>
      </details>
    </div>
  );
}
