import { fetchSummary } from "../../lib/facts/fetch-summary";
import type { SummarySentence } from "../../lib/wiki/locale/summaries";
import { useMistok } from "../context/app-context";
import type { SummaryProps } from "../context/features";
import { useAsyncData } from "../context/use-async-data";
import { DescriptionText } from "../ui/DescriptionText";
import { ClampedText } from "./ClampedText";
import { message } from "./summary-messages";

function SummaryText({ sentences }: { sentences: SummarySentence[] }) {
  return (
    <ClampedText class="summary" language={useMistok().api.home} source={message("source")}>
      {sentences.map((parts) => [
        ...parts.map(({ text, style }) =>
          style === "latin" ? <i lang="la">{text}</i> : text.replace(" —", "\u00a0—"),
        ),
        " ",
      ])}
    </ClampedText>
  );
}

/** Renders `description` unless the summary says more. An error is reported by the fact table, when it is opened. */
export function Summary({ link, item, verdict, description, home }: SummaryProps) {
  const name = item.labels[home] ?? item.articles[home] ?? link.title;
  // Disabled for an unsure match, because the summary may use the link's title as the item's name.
  const isEnabled = verdict !== "unsure";
  const { data } = useAsyncData({
    key: [item.id, name],
    loadData: (api) => fetchSummary(api.with({ priority: "interactive" }), item.id, name),
    isEnabled,
  });
  const summary = isEnabled ? data : undefined;
  if (summary?.replacesDescription)
    return <SummaryText key={`${item.id} ${name}`} sentences={summary.sentences} />;
  return <DescriptionText description={description} home={home} lifeYears={summary?.lifeYears} />;
}
