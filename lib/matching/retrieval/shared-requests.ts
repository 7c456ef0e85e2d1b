import type { Budget } from "../../api/budget";
import type { Api, Params } from "../../api/client";
import { getOrInsert } from "../../base/collections";
import { isMistokError } from "../../base/errors";
import {
  fetchCounterpartLinks,
  fetchNeighbourLinks,
  fetchPageCounterparts,
  fetchRelatedLanguageNames,
} from "./candidate-pool";
import { hasSparseCounterpart, type RetrievalState } from "./retrieval-state";

/** Home language → the languages whose titles resemble its titles, in order of priority. */
const RELATED_LANGUAGES: Record<string, string[]> = {
  uk: ["ru", "pl"],
  ru: ["uk"],
  be: ["uk", "ru"],
};

type RequestKey =
  "counterparts" | "blueLinks" | `pool:${number}` | `counterpart:${number}` | `names:${string}`;
type RequestTask = () => Promise<unknown>;

export type SharedRequests = ReturnType<typeof createSharedRequests>;

/** The requests that add candidates or names to the pool, in order of priority. */
function listExpansionTasks(api: Api, state: RetrievalState): [RequestKey, RequestTask][] {
  const relatedLanguages = hasSparseCounterpart(state)
    ? []
    : (RELATED_LANGUAGES[state.wikiConfig.language] ?? []);
  const tasks = relatedLanguages
    .filter((language) => language !== state.referenceLanguage)
    .map((language): [RequestKey, RequestTask] => [
      `names:${language}`,
      () => fetchRelatedLanguageNames(api, state, language),
    ]);
  for (let index = 1; index < Math.min(3, state.counterparts.length); index++)
    tasks.splice(2 * (index - 1), 0, [
      `counterpart:${index}`,
      () => fetchCounterpartLinks(api, state, index),
    ]);
  return tasks;
}

/** Requests that serve every link of the page. Each succeeds at most once, spends `budget`, and is never aborted. */
export function createSharedRequests(baseApi: Api, state: RetrievalState, budget: Budget) {
  const api = baseApi.with({ budget });
  const requestByKey = new Map<RequestKey, Promise<unknown>>();
  const poolContinuations: (Params | undefined)[] = [{}];

  const runOnce = (key: RequestKey, task: RequestTask) =>
    getOrInsert(requestByKey, key, () =>
      task().catch((error) => {
        requestByKey.delete(key);
        // Without a refund, an outage would exhaust `budget`, and the unfetched pool would be treated as empty.
        if (!isMistokError(error, "budget")) budget.grant(1);
        throw error;
      }),
    );
  const fetchCounterparts = () => runOnce("counterparts", () => fetchPageCounterparts(api, state));

  return {
    budget,
    fetchCounterparts,
    hasPoolChunk: (index: number) => Boolean(poolContinuations[index]),
    async fetchPoolChunk(index: number) {
      await fetchCounterparts();
      await runOnce(`pool:${index}`, async () => {
        poolContinuations[index + 1] = await fetchCounterpartLinks(api, state, 0, poolContinuations[index]);
      });
    },
    fetchBlueLinkNeighbours: () =>
      runOnce("blueLinks", () => fetchNeighbourLinks(api, state, state.page.blueLinks)),
    listExpansions: () =>
      listExpansionTasks(api, state).map(([key, task]) => ({
        isStarted: requestByKey.has(key),
        fetchData: () => runOnce(key, task),
      })),
  };
}
