import type { Api } from "../../lib/api/client";
import { fetchSelectedPages } from "../../lib/api/item-pages";
import { buildKeywordQuery } from "../../lib/api/search";
import { fetchWikitext } from "../../lib/api/wikitext";
import { addLink, createRetrievalState } from "../../lib/matching/retrieval/retrieval-state";
import { resolveTemplateTargets } from "../../lib/matching/retrieval/template-targets";
import { getTemplateTarget } from "../../lib/matching/retrieval/wikitext";
import { normalizeTitle } from "../../lib/wiki/titles";
import type { WikiConfig } from "../../lib/wiki/wiki-config";
import { getWikiConfig } from "../../lib/wikis/wiki-config";
import { findInterlanguageTemplates } from "../../lib/wikitext/interlanguage";
import { scanWikitext } from "../../lib/wikitext/scan";
import { fetchPageLinks, type ProgressReporter, scorePages } from "./score-pages";

/** Keeps one long list from dominating the metrics. */
const CASES_PER_PAGE = 5;

async function fetchAuditPage(api: Api, wikiConfig: WikiConfig, title: string) {
  const [wikitext, page] = await Promise.all([
    fetchWikitext(api, api.home, title),
    fetchPageLinks(api, title),
  ]);
  // A separate state, so that the matcher never receives the template targets.
  const answerState = createRetrievalState(wikiConfig, { ...page, redLinks: [] });
  const answers = new Map<string, string>();
  for (const template of findInterlanguageTemplates(scanWikitext(wikitext, wikiConfig))) {
    const redTitle = normalizeTitle(template.title);
    if (answerState.links.size >= CASES_PER_PAGE || !page.redLinks.some((link) => link.title === redTitle))
      continue;
    const linkState = addLink(answerState, { title: redTitle, templateTarget: getTemplateTarget(template) });
    await resolveTemplateTargets(api, answerState, [linkState], []);
    if (linkState.templateTarget) answers.set(redTitle, linkState.templateTarget.item);
  }
  return { page, cases: Array.from(answers, ([redTitle, answer]) => ({ title: redTitle, answer })) };
}

/** Takes the targets of {{нп}} as answers, and matches their links as if they were bare. It only reads. */
export async function auditWiki(api: Api, pageCount: number, reportProgress: ProgressReporter) {
  const wikiConfig = getWikiConfig(api.home);
  const templates = wikiConfig.interlanguageTemplates;
  if (templates.length === 0)
    throw new Error(`Mistok does not know the interlanguage template of ${api.home}.wikipedia.org`);
  const selector = {
    search: buildKeywordQuery({ hastemplate: templates }),
    isRandomOrder: true,
    limit: pageCount,
  };
  const pages = await fetchSelectedPages(api, api.home, selector, { maxRequests: 1 });
  const sources = pages.map(({ title }) => ({
    name: title,
    fetchCases: () => fetchAuditPage(api, wikiConfig, title),
  }));
  const report = await scorePages(api, sources, reportProgress);
  if (report.cases === 0) throw new Error("No red link with a resolvable template target was found");
  return report;
}
