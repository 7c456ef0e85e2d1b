import { fetchItems, fetchPropertyLabels, searchItems } from "../../api/entities";
import { fetchItemRevision } from "../../api/item-edits";
import { fetchItemRecords } from "../../api/item-records";
import { buildPhrase, buildTextQuery, extractSearchWords, searchPages } from "../../api/search";
import { fetchClaims, fetchPropertyClaims } from "../../api/statements";
import type { ItemId } from "../../wiki/items";
import { toLanguageCode } from "../../wiki/languages";
import { getItemValues } from "../../wiki/statements";
import { assertResult, type Check, type CheckContext } from "../check";

const INSTANCE_OF = "P31";
const DATE_OF_BIRTH = "P569";
const RESULT_LIMIT = 50;

/** Asks Wikidata, so that these checks do not depend on the home wiki. */
async function fetchSampleItemId({ api, sample }: CheckContext): Promise<ItemId> {
  const [id] = (await fetchItemRecords(api, { titles: [sample.article] })).keys();
  assertResult(id, "wbgetentities, titles");
  return id;
}

export const WIKIDATA_CHECKS = {
  async items(context) {
    const { api, sample } = context;
    const id = await fetchSampleItemId(context);
    const item = (await fetchItems(api, [id], { languages: [api.home, "en"] })).get(id);
    assertResult(item?.articles[api.home] === sample.article, "wbgetentities, sitelinks");
    assertResult(Object.keys(item.labels).length, "wbgetentities, labels");
    assertResult(await fetchItemRevision(api, id), "wbgetentities, info");
  },

  async statements(context) {
    const { api } = context;
    const id = await fetchSampleItemId(context);
    const claims = await fetchClaims(api, id);
    assertResult(
      claims[DATE_OF_BIRTH]?.some(({ value }) => value.type === "date"),
      "wbgetentities, claims",
    );
    const typeClaims = await fetchPropertyClaims(api, id, INSTANCE_OF);
    assertResult(getItemValues(typeClaims[INSTANCE_OF]).length, "wbgetclaims");
    const labels = (await fetchPropertyLabels(api, [INSTANCE_OF], [api.home])).get(INSTANCE_OF);
    assertResult(labels?.[api.home], "wbgetentities, property");
  },

  async "item-search"(context) {
    const { api, sample } = context;
    const id = await fetchSampleItemId(context);
    const hits = await searchItems(api, sample.article, api.home);
    assertResult(
      hits.some((hit) => hit.id === id),
      "wbsearchentities",
    );
    const textQuery = buildTextQuery(extractSearchWords(sample.article));
    assertResult(
      (await searchPages(api, "wikidata", textQuery, RESULT_LIMIT)).titles.includes(id),
      "list=search",
    );
    // The second phrase matches nothing, so the query has hits only if OR is honoured.
    const words = extractSearchWords(sample.article);
    const phraseQuery = buildTextQuery([words, [...words, ...words, ...words]].map(buildPhrase), " OR ");
    assertResult((await searchPages(api, "wikidata", phraseQuery, 1)).total, "list=search, phrases with OR");
    const statementQuery = `haswbstatement:${INSTANCE_OF}=Q5 haslabel:${toLanguageCode(api.home)}`;
    assertResult((await searchPages(api, "wikidata", statementQuery, 1)).total, "haswbstatement: haslabel:");
  },
} satisfies Record<string, Check>;
