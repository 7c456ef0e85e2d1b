import type { Api } from "../../api/client";
import { fetchItemValues } from "../../api/entities";
import { addEdge } from "./edges";
import type { CandidateItem, RetrievalState } from "./retrieval-state";

/** Bounds the response: the API cannot filter statements by property. */
export const MAX_CLASSIFIED_ITEMS = 15;

/** Whether only the statements of `candidate` can show its class and its edges. Such items are small. */
export const hasUnreadStatements = ({ articles, classes }: CandidateItem) =>
  !classes && Object.keys(articles).length === 0;

/** Sets `classes` of `candidates`, and adds an edge for each statement whose value is a known item. */
export async function fetchItemClasses(api: Api, state: RetrievalState, candidates: CandidateItem[]) {
  const batch = candidates.slice(0, MAX_CLASSIFIED_ITEMS);
  const valuesByItem = await fetchItemValues(
    api,
    batch.map(({ item }) => item),
  );
  for (const candidate of batch) {
    const values = valuesByItem.get(candidate.item) ?? {};
    candidate.classes = values.P31 ?? [];
    for (const target of Object.values(values)
      .flat()
      .flatMap((item) => state.candidates.get(item) ?? []))
      addEdge(state, candidate, target);
  }
}
