import type { Api } from "../api/client";
import { fetchItems } from "../api/entities";
import { BATCH_SIZE } from "../api/query";
import { fetchClaims, fetchPropertyClaims } from "../api/statements";
import { collectSettledResults } from "../base/settled-results";
import { loadLocalePart } from "../locales/load-locale-part";
import type { Item, ItemId } from "../wiki/items";
import {
  type ItemTerms,
  type Summaries,
  type SummaryInput,
  type SummarySentence,
  WORD_FORM_PROPERTIES,
} from "../wiki/locale/summaries";
import { getItemValues, getTextValues } from "../wiki/statements";
import { fetchFirstLevelRegion } from "./first-level-region";
import { resolveMergedValues } from "./merged-items";

export interface SummarySource {
  /** Absent if the home locale has no summaries. */
  summaries?: Summaries;
  input: Omit<SummaryInput, "termsByItem"> & { termsByItem: Map<ItemId, ItemTerms & Item> };
}

function fetchTerms(api: Api, { labelLanguages }: Summaries, ids: ItemId[]): Promise<Map<ItemId, Item>> {
  return fetchItems(api, ids, {
    languages: labelLanguages,
    wikis: labelLanguages,
    props: ["labels", "descriptions", "sitelinks"],
  });
}

/** Fetches the claims of `id` and one batch of terms, then each word form that the locale lacks. */
export async function fetchSummarySource(api: Api, id: ItemId): Promise<SummarySource> {
  const [summaries, claims] = await Promise.all([
    loadLocalePart(api.home, "summaries"),
    fetchClaims(api, id),
  ]);
  if (!summaries) return { input: { id, claims, termsByItem: new Map() } };
  const ids = [...new Set([id, ...summaries.selectValueItems(claims)])].slice(0, BATCH_SIZE);
  const termsByItem = await fetchTerms(api, summaries, ids);
  const input = { id, claims: resolveMergedValues(claims, termsByItem), termsByItem };
  for (const item of [...termsByItem.values()]) termsByItem.set(item.id, item);
  // A failed request is tolerated: the patterns have alternatives that do not need the word form.
  await collectSettledResults(
    summaries.findMissingWordForms(input).map(async ({ item, field }) => {
      const property = WORD_FORM_PROPERTIES[field];
      const wordForms = getTextValues((await fetchPropertyClaims(api, item, property))[property], api.home);
      Object.assign(termsByItem.get(item) ?? {}, { [field]: wordForms });
    }),
  );
  return { summaries, input };
}

/** Sets `input.firstLevelRegion` if the subject is a settlement and `title` or a sitelink has a qualifier. */
async function addFirstLevelRegion(api: Api, { summaries, input }: SummarySource, title: string) {
  const titles = [title, ...Object.values(input.termsByItem.get(input.id)?.articles ?? {})];
  const directRegion = titles.some((text) => /, | \(/.test(text)) && summaries?.findRegionToResolve(input);
  if (!summaries || !directRegion) return;
  const region = await fetchFirstLevelRegion(api, directRegion, getItemValues(input.claims.P17));
  if (!region) return;
  const item = input.termsByItem.get(region) ?? (await fetchTerms(api, summaries, [region])).get(region);
  if (item) input.termsByItem.set(region, item);
  input.firstLevelRegion = region;
}

export interface ItemSummary {
  sentences: SummarySentence[];
  /** The items that `sentences` may mention, with their home sitelinks. */
  valueItems: Map<ItemId, Item>;
  /** Whether there are `sentences` and they say more than the item's home-language description, if it has one. */
  replacesDescription: boolean;
  /** The years of a person's life, for display beside the description. */
  lifeYears?: string;
}

/** Generates the summary of item `id`, with `title` as its subject. */
export async function fetchSummary(api: Api, id: ItemId, title: string): Promise<ItemSummary> {
  const source = await fetchSummarySource(api, id);
  // A failed request is tolerated: the summary then names only the direct region.
  await collectSettledResults([addFirstLevelRegion(api, source, title)]);
  const { summaries, input } = source;
  const sentences = summaries?.generateSummary(title, input) ?? [];
  const description = input.termsByItem.get(id)?.descriptions[api.home];
  return {
    sentences,
    valueItems: input.termsByItem,
    replacesDescription:
      sentences.length > 0 && (!description || Boolean(summaries?.isMoreInformative(sentences, description))),
    lifeYears: summaries?.formatLifeYears(input),
  };
}
