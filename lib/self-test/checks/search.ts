import { fetchItemPages, fetchMutualLinks, fetchSelectedWikitexts } from "../../api/item-pages";
import { searchLinkTargets } from "../../api/link-targets";
import { searchPageLengths } from "../../api/page-lengths";
import {
  buildKeywordQuery,
  buildMoreLikeQuery,
  buildTextQuery,
  extractSearchWords,
  searchPages,
} from "../../api/search";
import { getLargestEdition } from "../../matching/retrieval/retrieval-state";
import { getCategoryName } from "../../similar-articles/categories";
import { assertResult, type Check, skipCheck } from "../check";
import { fetchSampleCategories } from "./home-wiki";

const RESULT_LIMIT = 20;

/** The words of `title` with the last letter doubled, which only a fuzzy search matches. */
const misspellWords = (title: string) => extractSearchWords(title).map((word) => word + word.slice(-1));

export const SEARCH_CHECKS = {
  async "text-search"({ api, sample: { article } }) {
    const { titles } = await searchPages(
      api,
      api.home,
      buildTextQuery(extractSearchWords(article)),
      RESULT_LIMIT,
    );
    assertResult(titles.includes(article), "list=search");
    const targets = await searchLinkTargets(api, article);
    assertResult(
      targets.some(({ title }) => title === article),
      "generator=prefixsearch",
    );
  },

  async "fuzzy-search"({ api, wikiConfig, sample }) {
    const homeQuery = buildTextQuery(misspellWords(sample.article).map((word) => `${word}~1`));
    assertResult((await searchPageLengths(api, api.home, homeQuery, RESULT_LIMIT)).length, "word~1");
    const terms = ["mistokselftest", ...misspellWords(sample.counterpart).map((word) => `${word}~`)];
    const selector = { search: buildTextQuery(terms, " OR "), limit: RESULT_LIMIT };
    const { pages } = await fetchItemPages(api, getLargestEdition(wikiConfig), selector, {
      linkLanguage: api.home,
    });
    assertResult(pages.length, "word~ OR word~");
  },

  async "similar-search"(context) {
    const { api, sample } = context;
    const similarPages = await searchPageLengths(
      api,
      api.home,
      buildMoreLikeQuery([sample.article]),
      RESULT_LIMIT,
    );
    assertResult(
      similarPages.some(({ length }) => length),
      "morelike:",
    );
    const incategory = (await fetchSampleCategories(context)).map(getCategoryName);
    const query = buildKeywordQuery({ morelikethis: [sample.article], incategory });
    assertResult(
      (await searchPageLengths(api, api.home, query, RESULT_LIMIT)).length,
      "morelikethis: incategory:",
    );
  },

  async "template-search"({ api, wikiConfig: { interlanguageTemplates }, sample }) {
    if (interlanguageTemplates.length === 0) skipCheck("no-template");
    const search = buildKeywordQuery({ linksto: [sample.article], hastemplate: interlanguageTemplates });
    const wikitexts = await fetchSelectedWikitexts(api, api.home, { search, limit: 1 });
    assertResult([...wikitexts.values()].some(Boolean), "linksto: hastemplate:");
  },

  async "backlink-count"({ api, wikiConfig, sample }) {
    const site = getLargestEdition(wikiConfig);
    const [page] = await fetchMutualLinks(api, site, [sample.counterpart], { includeBacklinkCounts: true });
    assertResult(page?.backlinkCount, "prop=cirrusdoc");
  },
} satisfies Record<string, Check>;
