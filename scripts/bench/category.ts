import { DEFAULT_LIMITS } from "../../lib/reports/red-links/build-report";
import { createSandbox, type Sandbox } from "../sandbox/sandbox";
import { type BenchmarkContext, runInNewProfile, traceTasks } from "./browser-session";
import { BENCH_CATEGORY, createCategoryDataset } from "./category-dataset";
import { roundMetrics } from "./metrics";

const ARTICLE_COUNT = 300;

/** The number of articles on which page-by-page matching is measured. */
const SAMPLE_SIZE = 3;

function createCategorySandbox(articleCount: number): Sandbox {
  const sandbox = createSandbox(createCategoryDataset(articleCount));
  for (const table of ["links", "categories"] as const) sandbox.getWiki("uk").getSourcePages(table, "");
  return sandbox;
}

/** Returns the mean request count of the page panel over evenly spaced articles, opened in one profile. */
function measureRequestsPerArticle(context: BenchmarkContext): Promise<number> {
  const { sandbox } = context;
  const articles = sandbox.dataset.pages.filter(({ item, wikitext }) => item && wikitext);
  return runInNewProfile(context, async ({ openPage, callProbe, waitForNetworkIdle }) => {
    for (const { title } of articles.filter((_, index) => index % (articles.length / SAMPLE_SIZE) === 0)) {
      await openPage(title);
      await callProbe("timePanel");
      await waitForNetworkIdle();
    }
    return sandbox.log.length / SAMPLE_SIZE;
  });
}

/** Measures the workspace from its page load until the links are counted, and then until the top 100 are matched. */
function measureCategory(context: BenchmarkContext) {
  const { sandbox } = context;
  return runInNewProfile(context, async ({ page, devtools, openPage, callProbe }) => {
    await openPage("Special:BlankPage/Mistok");
    await page.locator(".scope-source input").fill(BENCH_CATEGORY);
    const stopTrace = await traceTasks(devtools);
    await callProbe("markStart");
    const { countedMs, matchedMs } = await callProbe("timeReport");
    // Counting ends with the last check of which titles exist.
    const categoryRequests = sandbox.log.findLastIndex(({ params }) => params.action === "parse") + 1;
    const filterMs = await callProbe("timeReportFilter");
    return {
      categoryRequests,
      categoryMs: Math.round(countedMs),
      categoryMatchRequests: sandbox.log.length - categoryRequests,
      categoryMatchMs: Math.round(matchedMs - countedMs),
      categoryRows: await callProbe("readReportRowCount"),
      categoryFilterMs: Math.round(filterMs),
      categoryTaskMs: Math.round(await stopTrace()),
    };
  });
}

/** At `scale` 1, also compares the report's requests with those of matching each article in the page panel. */
export async function measureCategoryReport(context: Omit<BenchmarkContext, "sandbox">, scale: number) {
  const categoryContext = { ...context, sandbox: createCategorySandbox(scale * ARTICLE_COUNT) };
  const metrics = await measureCategory(categoryContext);
  if (scale > 1) return { categoryTenfold: metrics };
  const pageByPageRequests = ARTICLE_COUNT * (await measureRequestsPerArticle(categoryContext));
  const computeRatio = (matchCount: number) =>
    pageByPageRequests /
    (metrics.categoryRequests + (metrics.categoryMatchRequests * matchCount) / DEFAULT_LIMITS.matchCount);
  return roundMetrics({
    ...metrics,
    pageByPageRequests,
    categoryRequestRatio: computeRatio(DEFAULT_LIMITS.matchCount),
    categoryAllRowsRatio: computeRatio(metrics.categoryRows),
  });
}
