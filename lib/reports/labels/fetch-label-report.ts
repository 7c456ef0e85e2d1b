import type { Api } from "../../api/client";
import { fetchItems } from "../../api/entities";
import { fetchItemPages } from "../../api/item-pages";
import { BATCH_SIZE, splitIntoBatches } from "../../api/query";
import { isDisambiguation } from "../../api/schemas";
import { getOrInsert } from "../../base/collections";
import type { ItemId } from "../../wiki/items";
import type { WikiConfig } from "../../wiki/wiki-config";
import { mapArticles, type ProgressListener } from "../map-articles";
import { extractNameUses, type NameUse } from "./name-uses";
import { type LabelReport, proposeLabels } from "./propose-labels";

/**
 * Each of `titles` that exists on `site` → its item; a disambiguation page has none. Redirects are not followed,
 * because a redirect's target may have a broader subject.
 */
async function fetchPageItems(api: Api, site: string, titles: readonly string[]) {
  const options = { linkLanguage: api.home, includeDescription: false, followRedirects: false };
  const itemsByTitle = new Map<string, ItemId | undefined>();
  await Promise.all(
    splitIntoBatches([...new Set(titles)]).map(async (batch) => {
      const { getPage } = await fetchItemPages(api, site, { titles: batch }, options);
      for (const title of batch) {
        const page = getPage(title);
        if (page?.ns !== 0 || page.missing) continue;
        itemsByTitle.set(title, isDisambiguation(page) ? undefined : page.pageprops?.wikibase_item);
      }
    }),
  );
  return itemsByTitle;
}

/** The item id of each of `uses`, or undefined where the target has none. */
async function fetchTargetIds(api: Api, uses: readonly NameUse[]): Promise<(ItemId | undefined)[]> {
  const titlesByLanguage = new Map<string, string[]>();
  for (const { target } of uses)
    if ("title" in target) getOrInsert(titlesByLanguage, target.language, () => []).push(target.title);
  const itemsByLanguage = new Map(
    await Promise.all(
      [...titlesByLanguage].map(
        async ([site, titles]) => [site, await fetchPageItems(api, site, titles)] as const,
      ),
    ),
  );
  return uses.map(({ target }) =>
    "item" in target ? target.item : itemsByLanguage.get(target.language)?.get(target.title),
  );
}

/**
 * Lists the items that the interlanguage templates of `articleTitles` name and that have no label in the home
 * language. Rejects if any request fails, because the missing response could hold a conflict.
 */
export async function fetchLabelReport(
  api: Api,
  wikiConfig: WikiConfig,
  articleTitles: readonly string[],
  displayLanguages: readonly string[],
  onProgress?: ProgressListener,
): Promise<LabelReport> {
  const { home } = api;
  const uses = (
    await mapArticles(api, articleTitles, (article) => extractNameUses(article, wikiConfig), onProgress)
  ).flat();
  const ids = await fetchTargetIds(api, uses);
  const targetLanguages = uses.flatMap(({ target }) => ("title" in target ? target.language : []));
  const items = await fetchItems(
    api,
    ids.filter((id) => id !== undefined),
    {
      languages: [home, "en", ...displayLanguages],
      wikis: [...new Set([home, ...targetLanguages])].slice(0, BATCH_SIZE),
      props: ["labels", "descriptions", "sitelinks"],
    },
  );
  const resolvedUses = uses.flatMap((nameUse, index) => {
    const id = ids[index];
    const item = id && items.get(id);
    return item ? [{ ...nameUse, item }] : [];
  });
  const unlabelledTitles = resolvedUses.filter(({ item }) => !item.labels[home]).map(({ title }) => title);
  return proposeLabels(resolvedUses, await fetchPageItems(api, home, unlabelledTitles), home);
}
