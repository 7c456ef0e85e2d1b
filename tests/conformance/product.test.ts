import { afterAll, beforeAll, expect, test } from "vitest";
import { fetchItems } from "../../lib/api/entities";
import { fetchDraft } from "../../lib/article/fetch-draft";
import { isSitelinkMissing } from "../../lib/article/sitelink";
import { fetchWarnings } from "../../lib/article/warnings";
import { planEdit } from "../../lib/edits/plan";
import { createLinkFinder } from "../../lib/hints/links/link-finder";
import { getLinkModel } from "../../lib/hints/links/link-model";
import { createPageMatcher } from "../../lib/matching/page-matcher";
import { searchRelatedArticles } from "../../lib/reports/relations/search-related";
import { fetchStrongRelations } from "../../lib/reports/relations/strong-relations";
import { getWikiConfig } from "../../lib/wikis/wiki-config";
import { computeSectionHints } from "../../scripts/eval/sections";
import { createSandboxClient } from "../../scripts/sandbox/client";
import { demoDataset, ITEM, START_PAGE } from "../../scripts/sandbox/demo-dataset";
import { COUNTRY_CATEGORY } from "../../scripts/sandbox/demo-dataset/countries";
import { startMediaWiki } from "../../scripts/sandbox/mediawiki/mediawiki";
import { isSandboxOnlyRequest } from "../../scripts/sandbox/upstream";
import { createWikiPair } from "./wiki-pair";

const USER = "Олена";
const ARTICLE = "Стефан Банах";
const RED_TITLE = "Гуго Штейнгауз";
const wikiConfig = getWikiConfig("uk");
const languages = ["en", "pl"];

let wiki;
let wikiPair;
let clients;
beforeAll(async () => {
  wiki = await startMediaWiki();
  wikiPair = await createWikiPair(wiki, demoDataset);
  clients = await wikiPair.createClients(USER);
}, 120_000);
afterAll(() => wiki?.stop());

const getWikitext = (title) => wikiPair.sandbox.getWiki("uk").getText(title);

const FEATURES = {
  matching: async (api) => {
    const homeWiki = wikiPair.sandbox.getWiki("uk");
    const titles = homeWiki.get(START_PAGE).links.map((link) => link.title);
    const redLinks = titles.filter((title) => !homeWiki.get(title)).map((title) => ({ title }));
    const page = {
      title: START_PAGE,
      counterparts: {},
      redLinks,
      blueLinks: titles.filter((title) => homeWiki.get(title)),
    };
    const matcher = createPageMatcher({ api, wikiConfig, page, languages, isRejected: () => false });
    for (const link of redLinks.slice(0, 3)) await matcher.matchLink(link, new AbortController().signal);
    await matcher.matchPage();
  },
  "section hints": (api) => computeSectionHints(api, wikiConfig, ARTICLE, getWikitext(ARTICLE)),
  "link hints": (api) =>
    createLinkFinder({
      api,
      wikiConfig,
      title: ARTICLE,
      model: getLinkModel("uk"),
      languages,
    }).fetchLinkData(getWikitext(ARTICLE)),
  "planning an edit": (api) => {
    const choices = [
      { title: RED_TITLE, item: ITEM.steinhaus },
      { title: "Не з тексту", item: ITEM.mazur },
    ];
    return planEdit({ api, wikiConfig, title: START_PAGE, user: USER, choices, languages });
  },
  "relation search": async (api) => {
    await fetchStrongRelations(api, wikiConfig, COUNTRY_CATEGORY);
    await searchRelatedArticles(api, wikiConfig, {
      sourceCategory: COUNTRY_CATEGORY,
      targetCategory: "Революції",
    });
  },
  "starting an article": async (api) => {
    const item = (await fetchItems(api, [ITEM.steinhaus], { languages })).get(ITEM.steinhaus);
    await fetchWarnings(api, RED_TITLE, item.id);
    await fetchDraft(api, wikiConfig, { title: RED_TITLE, item, languages });
    await isSitelinkMissing(api, ARTICLE);
  },
};

/**
 * MediaWiki serves only the home wiki, so titles in a request to another edition are replaced by their home
 * counterparts.
 */
function toHomeWikiParams({ site, params }) {
  const { origin, ...homeParams } = params;
  if (site === "uk") return homeParams;
  const { sandbox } = wikiPair;
  const getHomeTitle = (title) =>
    sandbox.wikidata.resolve(sandbox.getWiki(site).find(title)?.source.item)?.articles.uk ?? title;
  for (const name of ["titles", "pltitles"])
    if (homeParams[name]) homeParams[name] = homeParams[name].split("|").map(getHomeTitle).join("|");
  return homeParams.lllang === "uk" ? { ...homeParams, lllang: site } : homeParams;
}

test.each(Object.keys(FEATURES))(
  "%s gets the same responses from real MediaWiki",
  async (name) => {
    const { sandbox } = wikiPair;
    sandbox.log.length = 0;
    await FEATURES[name](createSandboxClient(sandbox, USER));
    expect(sandbox.log.filter((request) => request.error)).toEqual([]);
    const requests = sandbox.log
      .filter(({ site, params }) => site !== "wikidata" && !isSandboxOnlyRequest(params) && !params.continue)
      .map(toHomeWikiParams);
    expect(requests).not.toEqual([]);
    for (const params of requests) {
      // Small limits force continuation even on this small dataset.
      const limits = Object.keys(params).filter((name) => name.endsWith("limit"));
      const smallLimitParams = { ...params, ...Object.fromEntries(limits.map((name) => [name, "3"])) };
      for (const requestParams of limits.length > 0 ? [params, smallLimitParams] : [params])
        expect(
          await clients.simulated.readAllResponses(requestParams, 8),
          JSON.stringify(requestParams),
        ).toEqual(await clients.real.readAllResponses(requestParams, 8));
    }
  },
  120_000,
);
