import { fetchCategoryMemberLinks } from "../../api/categories";
import { fetchPageCategoryInfo } from "../../api/category-info";
import { fetchLinkTargets, fetchMissingTitles, fetchPageLinkTargets } from "../../api/link-targets";
import { fetchBacklinks } from "../../api/links";
import { fetchLatestRevision, fetchRecentRevisions } from "../../api/page-edits";
import { fetchTemplateTitles } from "../../api/page-info";
import { fetchPageSources } from "../../api/page-sources";
import { fetchPageInfo, fetchTitleStatus } from "../../api/pages";
import { fetchSavedPage } from "../../api/saved-page";
import { fetchTemplateData } from "../../api/template-data";
import { fetchRevisionWikitext } from "../../api/wikitext";
import { getDraftConfig } from "../../wikis/draft-config";
import { assertResult, type Check, type CheckContext, skipCheck } from "../check";

/** The prefix of titles that no wiki has. */
export const MISSING_TITLE = "Mistok self-test missing page";
/** With the sample article, as many titles as `fetchMissingTitles` puts into one request. */
const MISSING_TITLE_COUNT = 1999;
const SINGLE_REQUEST = { maxRequests: 1 };

/** The visible categories of the sample article, smallest first. */
export async function fetchSampleCategories({ api, sample }: CheckContext): Promise<string[]> {
  const categories = await fetchPageCategoryInfo(api, api.home, sample.article);
  assertResult(
    categories.some(({ pageCount }) => pageCount > 0),
    "prop=categoryinfo",
  );
  return categories.sort((a, b) => a.pageCount - b.pageCount).map(({ title }) => title);
}

export const HOME_WIKI_CHECKS = {
  async wikitext({ api, sample: { article } }) {
    const source = (await fetchPageSources(api, api.home, [article], SINGLE_REQUEST)).get(article);
    assertResult(source?.revision && source.wikitext, "prop=revisions");
    assertResult((await fetchRevisionWikitext(api, api.home, source.revision)) === source.wikitext, "revids");
    assertResult((await fetchRecentRevisions(api, article, 2))[0]?.timestamp, "rvlimit");
  },

  async "language-links"({ api, sample }) {
    const { lead, itemId, counterparts } = await fetchSavedPage(api, sample.article);
    assertResult(lead, "rvsection");
    assertResult(itemId, "prop=pageprops");
    assertResult(Object.values(counterparts).includes(sample.counterpart), "prop=langlinks");
  },

  async links({ api, sample: { article } }) {
    const targets = await fetchPageLinkTargets(api, article, 1);
    assertResult(
      [...targets.values()].some((linkTarget) => linkTarget?.description),
      "generator=links, prop=description",
    );
    const target = (await fetchLinkTargets(api, [article], true)).get(article);
    assertResult(target?.categories.length, "prop=categories|redirects");
    const { pageIds } = await fetchBacklinks(api, api.home, [article], SINGLE_REQUEST);
    assertResult(pageIds.get(article)?.length, "prop=linkshere");
  },

  async categories(context) {
    const { api, sample } = context;
    const [category = ""] = await fetchSampleCategories(context);
    const { linksByMember } = await fetchCategoryMemberLinks(api, api.home, category, [sample.article]);
    assertResult(linksByMember.has(sample.article), "generator=categorymembers");
  },

  async "title-status"({ api, sample }) {
    assertResult((await fetchTitleStatus(api, api.home, sample.article)).exists, "prop=info");
    assertResult(!(await fetchTitleStatus(api, api.home, MISSING_TITLE)).exists, "prop=info, missing");
  },

  async "link-existence"({ api, sample }) {
    const titles = Array.from({ length: MISSING_TITLE_COUNT }, (_, index) => `${MISSING_TITLE} ${index}`);
    const missingTitles = await fetchMissingTitles(api, [sample.article, ...titles]);
    assertResult(missingTitles.size === titles.length && !missingTitles.has(sample.article), "action=parse");
  },

  async "template-data"({ api, wikiConfig, sample }) {
    const title = `${wikiConfig.prefixes.template}:${getDraftConfig(api.home).webCitationTemplate}`;
    const parameters = await fetchTemplateData(api, title);
    if (parameters.length === 0 && (await fetchPageInfo(api, api.home, title))?.missing)
      skipCheck("no-template");
    assertResult(parameters.length > 0, "action=templatedata");
    assertResult(
      (await fetchTemplateTitles(api, api.home, sample.article, SINGLE_REQUEST)).length,
      "prop=templates",
    );
  },

  async "edit-rights"({ api, pageContext, sample }) {
    const revision = await fetchLatestRevision(
      api,
      sample.article,
      pageContext.user ?? skipCheck("signed-out"),
    );
    assertResult(revision?.text, "intestactions");
  },
} satisfies Record<string, Check>;
