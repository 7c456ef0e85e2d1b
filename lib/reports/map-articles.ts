import type { Api } from "../api/client";
import { BATCH_SIZE, splitIntoBatches } from "../api/query";
import { fetchWikitexts } from "../api/wikitext";
import { yieldToMainThread } from "../base/yielding";
import type { Article } from "../similar-articles/types";

export type ProgressListener = (doneCount: number, totalCount: number) => void;

/**
 * Applies `parseArticle` to the wikitext of each of the normalised `titles`, in order, omitting missing pages.
 * The next batch is fetched while one is parsed, so that at most 100 texts are held at a time.
 */
export async function mapArticles<Result>(
  api: Api,
  titles: readonly string[],
  parseArticle: (article: Article) => Result,
  onProgress?: ProgressListener,
): Promise<Result[]> {
  const results: Result[] = [];
  const batches = splitIntoBatches(titles);
  const fetchBatch = (batch: string[] = []) =>
    fetchWikitexts(api, api.home, batch, { maxRequests: BATCH_SIZE });
  let nextWikitexts = fetchBatch(batches[0]);
  for (const [batchIndex, batch] of batches.entries()) {
    onProgress?.(batchIndex * BATCH_SIZE, titles.length);
    const wikitexts = await nextWikitexts;
    nextWikitexts = fetchBatch(batches[batchIndex + 1]);
    // The next iteration reports a rejection, which would count as unhandled until then.
    nextWikitexts.catch(() => {});
    for (const title of batch) {
      await yieldToMainThread();
      const wikitext = wikitexts.get(title);
      if (wikitext !== undefined) results.push(parseArticle({ title, wikitext }));
    }
  }
  return results;
}
