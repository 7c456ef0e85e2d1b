import { useMemo, useState } from "preact/hooks";
import type { ScoringContext } from "../../../lib/hints/links/scoring-context";
import { buildTopicGraph, type Topic, type TopicGraphInput } from "../../../lib/hints/links/topic-graph";
import { getHintKey } from "../../../lib/hints/links/visible-hints";
import { message } from "./messages";
import { TopicGraphView } from "./TopicGraphView";

interface TopicGraphPanelProps {
  input: TopicGraphInput;
  context: ScoringContext;
  onReveal(topic: Topic): void;
}

/** A disclosure that builds the topic graph only while it is open. */
export function TopicGraphPanel({ input, context, onReveal }: TopicGraphPanelProps) {
  const [isOpen, setOpen] = useState(false);
  const hintKeys = input.hints.map(getHintKey).join("\n");
  // `input` is a new object on every render, so the dependencies are its values.
  const graph = useMemo(
    () => isOpen && buildTopicGraph(input, context),
    [isOpen, input.text, hintKeys, context],
  );
  return (
    <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{message("graph")}</summary>
      {graph && <TopicGraphView graph={graph} onReveal={onReveal} />}
    </details>
  );
}
