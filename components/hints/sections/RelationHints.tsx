import { useState } from "preact/hooks";
import {
  findMissingRelations,
  isStrongRelation,
  type Relation,
} from "../../../lib/hints/relations/connectivity";
import { fetchRelations, getLinkedArticles } from "../../../lib/hints/relations/fetch-relations";
import type { ArticleSample } from "../../../lib/similar-articles/types";
import type { Wikitext } from "../../../lib/wikitext/types";
import { useMistok } from "../../context/app-context";
import { ErrorNotice } from "../../ui/ErrorNotice";
import { Progress } from "../../ui/Progress";
import { useAsyncTask } from "../use-async-task";
import { message } from "./messages";
import { PageLink } from "./PageLink";

const MAX_RELATIONS = 4;
const MAX_EXAMPLES = 2;

interface RelationProps {
  sample: ArticleSample;
  /** The editor's current text. No request is derived from it. */
  page: Wikitext;
  /** Set if `sample` depends on unsaved text. */
  noStore: boolean;
}

function RelationItem({ relation }: { relation: Relation }) {
  const { direction, sourceCategory, targetCategory, connections, memberCount } = relation;
  const isOutgoing = direction === "outgoing";
  return (
    <li>
      <p>{message(`relation-${direction}`, sourceCategory, targetCategory)}</p>
      <p class="subtle">
        {message("relation-evidence", connections.length, memberCount)}
        {connections.slice(0, MAX_EXAMPLES).map(({ title, linkedTitle }, i) => (
          <span key={title}>
            {i > 0 ? "; " : " "}
            <PageLink title={isOutgoing ? title : linkedTitle} /> →{" "}
            <PageLink title={isOutgoing ? linkedTitle : title} />
          </span>
        ))}
      </p>
    </li>
  );
}

function RelationList({ sample, page, noStore }: RelationProps) {
  const { api, wikiConfig } = useMistok();
  const {
    value: relations,
    error,
    retryTask,
  } = useAsyncTask(
    (signal) => fetchRelations(api.with({ signal, noStore }), wikiConfig, sample),
    [sample.subject.title, JSON.stringify(sample.categories), sample.articles.length],
  );
  if (error) return <ErrorNotice error={error} onRetry={retryTask} />;
  if (!relations) return <Progress label={message("relations-loading")} />;
  const strongRelations = findMissingRelations(relations, getLinkedArticles(page)).filter(isStrongRelation);
  if (strongRelations.length === 0)
    return <p class="subtle">{message(relations.length > 0 ? "relations-none" : "relations-unknown")}</p>;
  return (
    <ul class="plain-list stack">
      {strongRelations.slice(0, MAX_RELATIONS).map((relation) => (
        <RelationItem key={relation.direction + relation.targetCategory} relation={relation} />
      ))}
    </ul>
  );
}

/**
 * Fetches the relations only when expanded, because they cost about as many requests as the section hints.
 */
export function RelationHints(props: RelationProps) {
  const [isOpen, setOpen] = useState(false);
  return (
    <details onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{message("relations")}</summary>
      {isOpen && <RelationList {...props} />}
    </details>
  );
}
