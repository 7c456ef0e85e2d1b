import type { Api } from "../../lib/api/client";
import { fetchSelectedPages } from "../../lib/api/item-pages";
import { isMistokError } from "../../lib/base/errors";
import { createPageMatcher } from "../../lib/matching/page-matcher";
import type { LinkMatch, PageLinks } from "../../lib/matching/types";
import { getWikiConfig } from "../../lib/wikis/wiki-config";
import { computeMetrics, type GradedPrediction } from "../datasets/match-metrics";

/** A red title with its correct item, or else with items that are known to be wrong. */
export interface AuditCase {
  title: string;
  answer?: string;
  rejectedItems?: string[];
}

/** `name` identifies the page in progress lines and in `skipped`. */
export interface PageSource {
  name: string;
  fetchCases(): Promise<{ page: PageLinks; cases: AuditCase[] } | undefined>;
}

export type ProgressReporter = (line: string) => void;

export async function fetchPageLinks(api: Api, title: string): Promise<PageLinks> {
  const links = await fetchSelectedPages(api, api.home, { linksFrom: [title] });
  return {
    title,
    counterparts: {},
    redLinks: links.filter(({ missing }) => missing).map(({ title }) => ({ title })),
    blueLinks: links.filter(({ missing }) => !missing).map(({ title }) => title),
  };
}

function gradeMatch(
  match: LinkMatch | undefined,
  { answer = "", rejectedItems }: AuditCase,
): GradedPrediction {
  if (match?.error) throw match.error;
  const item = match?.candidates[0]?.item ?? "";
  // Without `answer`, a claim of an item that was not rejected may be correct, so it is not graded.
  const isGradable = answer || rejectedItems?.includes(item);
  return {
    answer,
    verdict: match && isGradable ? match.verdict : "unsure",
    isCorrect: Boolean(answer) && item === answer,
  };
}

async function scorePage(api: Api, page: PageLinks, cases: AuditCase[]) {
  // With empty `interlanguageTemplates`, the matcher cannot read the answer on another page either.
  const wikiConfig = { ...getWikiConfig(api.home), interlanguageTemplates: [] };
  const matcher = createPageMatcher({ api, wikiConfig, page, languages: ["en"], isRejected: () => false });
  await matcher.matchPage();
  const pagePassResults = cases.map((auditCase) => ({
    auditCase,
    pagePass: gradeMatch(matcher.getMatch(auditCase.title), auditCase),
  }));
  const results = [];
  for (const { auditCase, pagePass } of pagePassResults) {
    const { title } = auditCase;
    await matcher.matchLink({ title }, new AbortController().signal);
    const match = matcher.getMatch(title);
    results.push({
      page: page.title,
      title,
      predictedItem: match?.candidates[0]?.item,
      pagePass,
      interactive: gradeMatch(match, auditCase),
    });
  }
  return results;
}

/** Matches the cases of each of `sources` as bare links. A page whose request fails is listed in `skipped`. */
export async function scorePages(api: Api, sources: PageSource[], reportProgress: ProgressReporter) {
  const results: Awaited<ReturnType<typeof scorePage>> = [];
  const skipped: string[] = [];
  for (const [i, { name, fetchCases }] of sources.entries()) {
    reportProgress(`${i + 1} of ${sources.length}: ${name}`);
    try {
      const { page, cases = [] } = (await fetchCases()) ?? {};
      if (page && cases.length > 0) results.push(...(await scorePage(api, page, cases)));
    } catch (error) {
      if (!isMistokError(error)) throw error;
      reportProgress(`Skipped: ${error.message}`);
      skipped.push(name);
    }
  }
  return {
    cases: results.length,
    skipped,
    pagePass: computeMetrics(results.map(({ pagePass }) => pagePass)),
    pointed: computeMetrics(results.map(({ interactive }) => interactive)),
    wrongClaims: results
      .filter(({ interactive }) => interactive.verdict !== "unsure" && !interactive.isCorrect)
      .map(({ page, title, predictedItem, interactive }) => ({
        page,
        title,
        verdict: interactive.verdict,
        found: predictedItem,
        stated: interactive.answer,
      })),
  };
}
