import { parseArgs } from "node:util";
import type { Api } from "../../lib/api/client";
import { runChunked } from "../../lib/base/yielding";
import { createPageMatcher } from "../../lib/matching/page-matcher";
import {
  getPageRequestBudget,
  INTERACTIVE_REQUEST_COUNT,
} from "../../lib/matching/retrieval/candidate-retriever";
import { selectPendingBatch } from "../../lib/matching/search-pending-links";
import type { PageLinks, PageMatcher } from "../../lib/matching/types";
import { readPageLinks } from "../../lib/page/page-links";
import {
  createEvaluationContext,
  type EvaluationContext,
  type RunOptions,
  readCases,
  runCases,
} from "../datasets/harness";
import { createPageReader, groupCasesByPage } from "../datasets/match-cases";

const ROWS_PER_CASE = 3;

/** The links of `title` as the extension reads them from the sandbox's HTML, with their text and {{нп}} targets. */
async function readRenderedLinks(
  { sandbox, wikiConfig }: EvaluationContext,
  title: string,
): Promise<PageLinks> {
  // Imported on demand: loading the DOM library takes longer than matching a small dataset.
  const { runOnRenderedPage } = await import("./rendered-page");
  return runOnRenderedPage(sandbox, title, (pageContext) =>
    runChunked(readPageLinks(pageContext.title, wikiConfig)),
  );
}

interface PageCases {
  page: PageLinks;
  redTitles: string[];
}

function formatRows(matcher: PageMatcher, { page, redTitles }: PageCases): string[][] {
  return redTitles.flatMap((title) => {
    const { candidates = [], verdict = "unsure", error } = matcher.getMatch(title) ?? {};
    if (error) throw new Error(`«${page.title}», «${title}»: ${error.message}`);
    return candidates
      .slice(0, ROWS_PER_CASE)
      .map(({ item }, rank) => [page.title, title, item, rank ? "unsure" : verdict]);
  });
}

/** Hovers the first of `redTitles`, and leaves it at its first verdict, which cancels the page pass. */
async function hoverLink(matcher: PageMatcher, { page, redTitles: [title = ""] }: PageCases) {
  const controller = new AbortController();
  matcher.subscribe(() => matcher.getMatch(title)?.isSettled && controller.abort());
  await matcher.matchLink(page.redLinks.find((link) => link.title === title) ?? { title }, controller.signal);
}

/** Runs the page pass and the batched searches as the panel does, without its pauses. Returns the number of searched links. */
async function runPanel(matcher: PageMatcher, { redLinks }: PageLinks): Promise<number> {
  await matcher.matchPage({ isBatchSearchPlanned: true });
  let searchedLinkCount = 0;
  for (
    let batch = selectPendingBatch(matcher, redLinks);
    batch.length > 0;
    batch = selectPendingBatch(matcher, redLinks)
  ) {
    searchedLinkCount += batch.length;
    await matcher.searchLinks(batch, new AbortController().signal);
  }
  return searchedLinkCount;
}

/** How each mode matches a page. Each returns the number of links that get requests beyond the page's budget. */
const MATCH_MODES = {
  page: (matcher: PageMatcher) => matcher.matchPage().then(() => 0),
  hover: (matcher: PageMatcher, pageCases: PageCases) => hoverLink(matcher, pageCases).then(() => 1),
  panel: (matcher: PageMatcher, { page }: PageCases) => runPanel(matcher, page),
};

/**
 * Matches `cases` by the page pass, by hovering each on a cold page, or by the page panel.
 * Throws if a page exceeds its request budget.
 */
export async function matchCases(
  context: EvaluationContext,
  cases: string[][],
  { mode = "page", ...options }: RunOptions & { mode?: keyof typeof MATCH_MODES } = {},
) {
  const readLinkTable = createPageReader(context.dataset);
  const pages: PageCases[] = [];
  for (const [title, redTitles] of groupCasesByPage(cases)) {
    const source = context.sandbox.getWiki(context.dataset.home).get(title)?.source;
    const page =
      source?.wikitext && !source.links ? await readRenderedLinks(context, title) : readLinkTable(title);
    const unknownTitle = redTitles.find((redTitle) => !page.redLinks.some((link) => link.title === redTitle));
    if (unknownTitle) throw new Error(`«${unknownTitle}» is not a red link of «${title}»`);
    pages.push(
      ...(mode === "hover"
        ? redTitles.map((redTitle) => ({ page, redTitles: [redTitle] }))
        : [{ page, redTitles }]),
    );
  }
  async function matchPageCases(pageCases: PageCases, api: Api) {
    const { page } = pageCases;
    const { wikiConfig, sandbox } = context;
    const matcher = createPageMatcher({ api, wikiConfig, page, languages: ["en"], isRejected: () => false });
    const searchedLinkCount = await MATCH_MODES[mode](matcher, pageCases);
    const budget = getPageRequestBudget(page.redLinks.length) + searchedLinkCount * INTERACTIVE_REQUEST_COUNT;
    if (sandbox.log.length > budget)
      throw new Error(`«${page.title}» took ${sandbox.log.length} requests of ${budget} allowed`);
    return formatRows(matcher, pageCases);
  }
  return runCases(context, pages, matchPageCases, options);
}

export default async function evaluateMatching(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: { hover: { type: "boolean" }, panel: { type: "boolean" } },
  });
  const [directory = ""] = positionals;
  await matchCases(createEvaluationContext(directory), readCases(directory, "match"), {
    mode: values.hover ? "hover" : values.panel ? "panel" : "page",
  });
}
