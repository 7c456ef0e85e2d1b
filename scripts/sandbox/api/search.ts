import { ApiError, type Params } from "../protocol/params";
import { Corpus } from "../search/corpus";
import { PrefixIndex } from "../search/prefix-index";
import { runSearch } from "../search/run-search";
import { tokenizeSearchText } from "../search/text-index";
import type { Page } from "../store/page";
import { parseTitle, stripNamespace } from "../store/titles";
import type { QueryModule } from "./modules";

const MAX_OFFSET = 10_000;
const SNIPPET_LENGTH = 150;
/** Score multiplier on Wikidata for an item whose label in `uselang` contains every word of the query. */
const LABEL_BOOST = 2;

function paginateHits<Hit>(params: Params, hits: Hit[]) {
  const offset = params.getInteger("offset") ?? 0;
  if (offset >= MAX_OFFSET)
    throw new ApiError("cirrussearch-offset-too-large", `Up to ${MAX_OFFSET} search results are supported.`);
  const end = Math.min(offset + params.getLimit(), MAX_OFFSET);
  return {
    offset,
    batch: hits.slice(offset, end),
    continuation: end < hits.length ? { offset: end } : undefined,
  };
}

const addRankIndexes = (pages: Page[], offset: number) =>
  pages.map(({ ns, title }, i) => ({ ns, title, index: offset + i + 1 }));

export const search: QueryModule = {
  prefix: "sr",
  isGenerator: true,
  executeModule(params, { sites, wiki, language }) {
    const query = params.getRequiredString("search");
    const isInNamespace = params.createNamespaceFilter([0]);
    const defaultProps = ["size", "wordcount", "timestamp", "snippet"];
    const props = params.getEnumList("prop", defaultProps, defaultProps);
    const includesTotalHits = params.getEnumList("info", ["totalhits"], ["totalhits"]).length > 0;
    const sort = params.getEnum("sort", ["relevance", "incoming_links_desc", "random"]);
    const sortsByLinks = sort === "incoming_links_desc";
    params.getEnum("what", ["text"]);
    const corpus = Corpus.getOrCreate(sites, wiki);
    const usesLinks = !query.startsWith("morelike");
    const queryWords = tokenizeSearchText(query);
    const getLabelBoost = (document: number) => {
      const label = corpus.getEntity(document)?.labels[language];
      return label && queryWords.every((word) => tokenizeSearchText(label).includes(word)) ? LABEL_BOOST : 1;
    };
    const hits: { document: number; page: Page; rank: number }[] = [];
    for (const [document, score] of runSearch(corpus, query)) {
      const page = corpus.pages[document] as Page;
      const popularity = usesLinks || sortsByLinks ? corpus.getPopularity(document) : 0;
      const rank = sortsByLinks
        ? popularity
        : (score || 1) * getLabelBoost(document) * (1 + Math.log1p(popularity) / 20);
      if (isInNamespace(page.ns))
        hits.push({ document, page, rank: sort === "random" ? page.randomKey : rank });
    }
    hits.sort((a, b) => b.rank - a.rank || a.document - b.document);
    const { offset, batch, continuation } = paginateHits(params, hits);
    const isGenerator = params.prefix.startsWith("g");
    const outputRows = (isGenerator ? [] : batch).map(({ document, page }) => {
      const entity = corpus.getEntity(document);
      const getText = () =>
        entity ? (entity.descriptions?.[language] ?? "") : corpus.getText("text", document);
      return {
        ns: page.ns,
        title: page.title,
        pageid: page.id,
        ...(props.includes("size") && { size: entity ? null : Buffer.byteLength(page.text) }),
        ...(props.includes("wordcount") && { wordcount: entity ? 0 : tokenizeSearchText(getText()).length }),
        ...(props.includes("snippet") && { snippet: getText().slice(0, SNIPPET_LENGTH) }),
        ...(props.includes("timestamp") && { timestamp: page.latest.timestamp }),
      };
    });
    return {
      continuation,
      titles: addRankIndexes(
        batch.map(({ page }) => page),
        offset,
      ),
      query: { searchinfo: includesTotalHits ? { totalhits: hits.length } : undefined, search: outputRows },
    };
  },
};

export const prefixsearch: QueryModule = {
  prefix: "ps",
  isGenerator: true,
  executeModule(params, { wiki }) {
    const queryTitle = parseTitle(params.getRequiredString("search"), wiki.wikiConfig);
    const isInNamespace = params.createNamespaceFilter([0]);
    const profile = params.getEnum("profile", [
      "strict",
      "normal",
      "fuzzy",
      "fast-fuzzy",
      "classic",
      "engine_autoselect",
    ]);
    const isFuzzy = wiki.site !== "wikidata" && !["strict", "normal", "classic"].includes(profile ?? "");
    const text = stripNamespace(queryTitle);
    const index = wiki.getOrBuildIndex("prefixes", () => new PrefixIndex(wiki.listPages(), stripNamespace));
    const hits = index
      .find(text, isFuzzy ? Math.min(2, Math.floor(text.length / 3)) : 0)
      .filter(({ value }) => (queryTitle.ns ? value.ns === queryTitle.ns : isInNamespace(value.ns)))
      .map((hit) => ({ ...hit, links: wiki.getSourcePages("links", hit.value.title).length }))
      .sort((a, b) => Number(b.isExact) - Number(a.isExact) || a.edits - b.edits || b.links - a.links);
    const { offset, batch, continuation } = paginateHits(
      params,
      hits.map(({ value }) => value),
    );
    const outputRows = batch.map(({ ns, title, id }) => ({ ns, title, pageid: id }));
    return { continuation, titles: addRankIndexes(batch, offset), query: { prefixsearch: outputRows } };
  },
};
