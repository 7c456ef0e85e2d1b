import type { Budget } from "../../api/budget";
import type { Api } from "../../api/client";
import { fetchItems } from "../../api/entities";
import { fetchItemRecords, type ItemRecord } from "../../api/item-records";
import { BATCH_SIZE } from "../../api/query";
import { MistokError } from "../../base/errors";
import { yieldToMainThread } from "../../base/yielding";
import { selectPublicationItems } from "../../facts/citations";
import { loadLocalePart } from "../../locales/load-locale-part";
import type { Article } from "../../similar-articles/types";
import type { Item, ItemId } from "../../wiki/items";
import type { Prose } from "../../wiki/locale/prose";
import { type Claims, getItemValues, selectCurrentStatements } from "../../wiki/statements";
import type { WikiConfig } from "../../wiki/wiki-config";
import { getDraftConfig } from "../../wikis/draft-config";
import { scanWikitext } from "../../wikitext/scan";
import { analyzeEntity } from "./analyze-entity";
import { getParents, getParentsBelowCountry, HIERARCHY_PROPERTIES } from "./hierarchy";
import { LIFE_PLACE_PROPERTIES } from "./life-places";
import { createOriginalNameFinder, type OriginalName } from "./original-name";
import { MAX_LIST_LENGTH } from "./property-slots";
import type { AnalyzedEntity, Example } from "./types";

export interface TrainingData {
  subject: AnalyzedEntity;
  originalName?: OriginalName;
  examples: Example[];
  /** The values and the cited publications of `subject`, and the values of `examples`. */
  items: Map<ItemId, Item>;
  prose: Prose;
  /** The division of `subject` that belongs directly to its country, if exactly one is known. */
  firstLevelRegion?: ItemId;
}

export interface TrainingRequest {
  title: string;
  id: ItemId;
  articles: readonly Article[];
  /** The budget to which `api` is bound. */
  budget: Budget;
  /** The number of requests that must remain in `budget` afterwards. */
  reservedRequestCount: number;
}

const MAX_HIERARCHY_DEPTH = 4;
const MIN_LABEL_REQUESTS = 2;
const MAX_LABEL_REQUESTS = 4;
const MAX_PUBLICATION_COUNT = 20;

function getParentIds(records: Iterable<ItemRecord>): ItemId[] {
  return [...records].flatMap(({ claims }) =>
    HIERARCHY_PROPERTIES.flatMap((property) => getParentsBelowCountry(claims, property)),
  );
}

/** Fetches `leafIds`, and `firstIds` with their ancestors, one level per request, while `canRequest` is true. */
async function fetchAncestors(api: Api, firstIds: ItemId[], leafIds: ItemId[], canRequest: () => boolean) {
  const ancestors = new Map<ItemId, ItemRecord>();
  let levelIds = [...leafIds, ...firstIds];
  for (let depth = 0; depth < MAX_HIERARCHY_DEPTH && canRequest(); depth++) {
    const ids = [...new Set(levelIds)].filter((id) => !ancestors.has(id));
    if (ids.length === 0) break;
    const parents = await fetchItemRecords(api, { ids: ids.slice(0, BATCH_SIZE) });
    for (const [id, record] of parents) ancestors.set(id, record);
    levelIds = getParentIds([...parents].flatMap(([id, record]) => (leafIds.includes(id) ? [] : record)));
  }
  return ancestors;
}

/** The item values of `properties`, except those of a property with too many values for a field. */
function selectValues(claims: Claims, properties: string[]): ItemId[] {
  return properties.flatMap((property) => {
    const ids = getItemValues(selectCurrentStatements(claims[property]));
    return ids.length > MAX_LIST_LENGTH ? [] : ids;
  });
}

/** Lists the items whose labels are needed, in descending priority. */
function selectLabelItems({ claims }: ItemRecord, examples: ItemRecord[], prose: Prose): ItemId[] {
  const properties = Object.keys(claims);
  const detailStatements = prose.selectDetailStatements(claims);
  const citedStatements = [...detailStatements, ...Object.values(claims).flatMap(selectCurrentStatements)];
  return [
    ...getItemValues([...(claims.P31 ?? []), ...detailStatements]),
    ...[...new Set(selectPublicationItems(citedStatements))].slice(0, MAX_PUBLICATION_COUNT),
    ...selectValues(claims, properties),
    // Skip the properties that the subject lacks, because they cannot fill a slot.
    ...examples.flatMap((example) => selectValues(example.claims, properties)),
  ];
}

/**
 * Pairs `articles` with their items, and renders the values of each item and of the subject. Resolves to
 * `undefined` if the home locale cannot render values.
 */
export async function fetchTrainingData(
  api: Api,
  wikiConfig: WikiConfig,
  { title, id, articles, budget, reservedRequestCount }: TrainingRequest,
): Promise<TrainingData | undefined> {
  const { home } = api;
  const [prose, formatters] = await Promise.all([
    loadLocalePart(home, "prose"),
    loadLocalePart(home, "formatters"),
  ]);
  if (!prose || !formatters) return undefined;
  const [subjectRecords, exampleRecords] = await Promise.all([
    fetchItemRecords(api, { ids: [id] }),
    articles.length > 0
      ? fetchItemRecords(api, { titles: articles.map((article) => article.title) })
      : undefined,
  ]);
  const subjectRecord = subjectRecords.get(id);
  if (!subjectRecord) throw new MistokError("bad-response", `Wikidata has no item ${id}`);
  const exampleEntities = [];
  for (const article of articles) {
    const record = [...(exampleRecords?.values() ?? [])].find(
      ({ item }) => item.articles[home] === article.title,
    );
    if (!record || record.item.id === subjectRecord.item.id) continue;
    await yieldToMainThread();
    exampleEntities.push({
      ...record,
      title: article.title,
      page: scanWikitext(article.wikitext, wikiConfig),
    });
  }

  const countSpareRequests = () => budget.remaining - reservedRequestCount;
  const allLabelIds = [...new Set(selectLabelItems(subjectRecord, exampleEntities, prose))];
  const minLabelRequests = Math.min(MIN_LABEL_REQUESTS, Math.ceil(allLabelIds.length / BATCH_SIZE));
  const ancestors = await fetchAncestors(
    api,
    getParentIds([subjectRecord, ...exampleEntities]),
    exampleEntities.length > 0
      ? LIFE_PLACE_PROPERTIES.flatMap((property) => getParents(subjectRecord.claims[property]))
      : [],
    () => countSpareRequests() > minLabelRequests,
  );
  const labelIds = allLabelIds
    .filter((labelId) => !ancestors.has(labelId))
    .slice(0, BATCH_SIZE * Math.max(1, Math.min(MAX_LABEL_REQUESTS, countSpareRequests())));
  const items = await fetchItems(api, labelIds, {
    languages: [home, "en"],
    wikis: [home],
    props: ["labels", "sitelinks"],
  });
  for (const [ancestorId, { item }] of ancestors) items.set(ancestorId, item);

  const draftConfig = getDraftConfig(home);
  const claimsByAncestor = new Map([...ancestors].map(([ancestorId, { claims }]) => [ancestorId, claims]));
  const context = { home, draftConfig, prose, formatters, items, claimsByAncestor };
  const findOriginalName = createOriginalNameFinder(exampleEntities, home, draftConfig);
  const examples: Example[] = [];
  for (const entity of exampleEntities) {
    await yieldToMainThread();
    examples.push({ ...analyzeEntity(entity, findOriginalName(entity), context), page: entity.page });
  }
  const subjectEntity = { ...subjectRecord, title };
  const originalName = findOriginalName(subjectEntity);
  const subject = analyzeEntity(subjectEntity, originalName, context);
  const regions = (subject.valuesByProperty.get("P131") ?? []).filter((divisionId) =>
    getParents(claimsByAncestor.get(divisionId)?.P131).some((parentId) =>
      getItemValues(subject.claims.P17).includes(parentId),
    ),
  );
  return {
    subject,
    firstLevelRegion: regions.length === 1 ? regions[0] : undefined,
    originalName,
    examples,
    items,
    prose,
  };
}
