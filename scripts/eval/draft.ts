import type { Api } from "../../lib/api/client";
import { fetchItems } from "../../lib/api/entities";
import { type ArticleDraft, fetchDraft } from "../../lib/article/fetch-draft";
import { isItemId } from "../../lib/wiki/items";
import { isValidTitle, normalizeTitle } from "../../lib/wiki/titles";
import { getWikiConfig } from "../../lib/wikis/wiki-config";
import { assertRequestsImplemented, createEvaluationContext } from "../datasets/harness";

const USAGE = "Usage: npm run -s eval -- draft DATASET TITLE ITEM";

/** Fetches item `id`, then the draft of the article `title`, as the start dialog does. */
export async function fetchItemDraft(api: Api, title: string, id: string): Promise<ArticleDraft> {
  if (!isValidTitle(title)) throw new Error(`Not a page title: ${title}`);
  if (!isItemId(id)) throw new Error(`Not an item id: ${id}`);
  const item = (await fetchItems(api, [id], { languages: [api.home, "en"] })).get(id);
  if (!item) throw new Error(`The dataset has no item ${id}`);
  return fetchDraft(api, getWikiConfig(api.home), { title, item, languages: ["en"] });
}

export default async function evalDraft(args: string[]): Promise<void> {
  const [directory, title, id] = args;
  if (!title || !id || args.length > 3) throw new Error(USAGE);
  const { sandbox, createUncachedClient } = createEvaluationContext(directory);
  const { text, error } = await fetchItemDraft(
    createUncachedClient(),
    normalizeTitle(title),
    id.trim().toUpperCase(),
  );
  assertRequestsImplemented(sandbox);
  if (error) throw error;
  process.stdout.write(text);
}
