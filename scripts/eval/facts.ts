import { formatFactText } from "../../components/facts/fact-text";
import { message } from "../../components/facts/messages";
import type { Api } from "../../lib/api/client";
import { fetchItems } from "../../lib/api/entities";
import { getDisplayTerm } from "../../lib/facts/display-term";
import { fetchFactTable } from "../../lib/facts/fact-table";
import { fetchSummary } from "../../lib/facts/fetch-summary";
import { type ItemId, isItemId } from "../../lib/wiki/items";
import { joinSummaryParts } from "../../lib/wiki/locale/summaries";
import { assertRequestsImplemented, createEvaluationContext } from "../datasets/harness";

const USAGE = "Usage: npm run -s eval -- facts DATASET ITEM";
const FALLBACK_LANGUAGES = ["en"];

/** Returns the summary of item `id`, which may be empty, then one line for each row of its full fact table. */
export async function formatItemFacts(api: Api, id: ItemId): Promise<string[]> {
  const item = (await fetchItems(api, [id], { languages: [api.home, ...FALLBACK_LANGUAGES] })).get(id);
  if (!item) throw new Error(`The dataset has no item ${id}`);
  const name = getDisplayTerm(item, api.home, FALLBACK_LANGUAGES)?.text ?? "";
  const { sentences } = await fetchSummary(api, item.id, name);
  const rows = await fetchFactTable(api, item.id, FALLBACK_LANGUAGES, "full");
  return [
    sentences.map(joinSummaryParts).join(" "),
    ...rows.map(({ property, facts, omittedCount }) => {
      const truncationNote = omittedCount > 0 ? [message("more-values", omittedCount)] : [];
      return `${property}: ${[...facts.map(formatFactText), ...truncationNote].join("; ")}`;
    }),
  ].map((line) => line.replace(/[\r\n]+/g, " "));
}

export default async function evaluateFacts([
  directory,
  argument = "",
  ...extraArguments
]: string[]): Promise<void> {
  const id = argument.trim().toUpperCase();
  if (!isItemId(id) || extraArguments.length > 0) throw new Error(`${USAGE}\nITEM is an id such as Q42`);
  const { sandbox, createUncachedClient } = createEvaluationContext(directory, { countBytes: false });
  const lines = await formatItemFacts(createUncachedClient(), id);
  assertRequestsImplemented(sandbox);
  console.log(lines.join("\n"));
}
