import type { RelatedArticle } from "../../../lib/reports/relations/search-related";
import { PageLink } from "../../hints/sections/PageLink";
import { CopyButton } from "../../ui/CopyButton";
import { PagedList } from "../PagedList";
import { message } from "./messages";

const MAX_SHOWN_TARGETS = 3;

export function ArticleList({ articles }: { articles: (Partial<RelatedArticle> & { title: string })[] }) {
  if (articles.length === 0) return <p class="subtle">{message("no-articles")}</p>;
  return (
    <div class="stack">
      <PagedList
        rows={articles}
        renderRow={({ title, targetTitles = [] }) => (
          <li key={title}>
            <PageLink title={title} />
            {targetTitles.length > 0 && (
              <span class="subtle">
                {` → ${targetTitles.slice(0, MAX_SHOWN_TARGETS).join("; ")} `}
                {targetTitles.length > MAX_SHOWN_TARGETS &&
                  message("more-targets", targetTitles.length - MAX_SHOWN_TARGETS)}
              </span>
            )}
          </li>
        )}
      />
      <CopyButton
        label={message("copy-list")}
        getText={() => articles.map(({ title }) => `* [[${title}]]\n`).join("")}
      />
    </div>
  );
}
