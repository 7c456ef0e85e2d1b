import { memoizeByKey } from "../../lib/base/collections";
import { buildWorkspaceUrl } from "../../lib/reports/workspace-url";
import { type BenchmarkContext, type BrowserSession, runInNewProfile, traceTasks } from "./browser-session";
import { BENCH_CATEGORY, createRelationDataset, TARGET_CATEGORY } from "./category-dataset";
import { createBenchDataset } from "./dataset";
import { measureEditors } from "./editors";
import { createIndexedSandbox } from "./indexed-sandbox";
import { type Metrics, roundMetrics } from "./metrics";
import { hoverLink } from "./scenarios";
import { createSubjectDataset } from "./subject-dataset";

export const FEATURE_NAMES = [
  "facts",
  "draft",
  "placeholder",
  "edit",
  "relations",
  "editors",
  "batch",
] as const;

const RELATION_ARTICLE_COUNT = 100;
const PROGRESS = "div.subtle[role=status]";
const FACTS_SHOWN = `.facts:has(table):not(:has(${PROGRESS}))`;
const PRIMARY_BUTTON = "dialog[open] button.primary";
const SAVED = ".edit-body[data-status=saved]";

/** Clicks the last `buttonSelector` with the mouse, and measures the time until `resultSelector` matches. */
async function measureClick(
  { page, devtools, callProbe }: BrowserSession,
  name: string,
  buttonSelector: string,
  resultSelector: string,
): Promise<Metrics> {
  const button = page.locator(buttonSelector).last();
  await button.click({ trial: true });
  const stopTrace = await traceTasks(devtools);
  const [durationMs] = await Promise.all([
    callProbe("timeClick", resultSelector),
    callProbe("confirmStarted").then(() => button.click()),
  ]);
  return { [`${name}Ms`]: durationMs, [`${name}TaskMs`]: await stopTrace() };
}

/** Each scenario starts in a new profile. The datasets are generated when a scenario first needs them. */
function createFeatureScenarios(
  context: Omit<BenchmarkContext, "sandbox">,
  scale: number,
  seed: number,
): Record<(typeof FEATURE_NAMES)[number], () => Promise<Metrics>> {
  const getSubjectFixture = memoizeByKey(async () => {
    const { dataset, ...titles } = createSubjectDataset(scale, seed);
    return { ...titles, benchmarkContext: { ...context, sandbox: await createIndexedSandbox(dataset) } };
  });
  const getPageFixture = memoizeByKey(async () => {
    const { dataset, pages } = createBenchDataset(1, scale, seed);
    const sandbox = await createIndexedSandbox(dataset);
    return { pageTitle: pages[0]?.title ?? "", benchmarkContext: { ...context, sandbox } };
  });

  async function runFromCard(measure: (session: BrowserSession) => Promise<Metrics>) {
    const { benchmarkContext, pageTitle, redTitle } = await getSubjectFixture("");
    return runInNewProfile(benchmarkContext, async (session) => {
      await session.signIn();
      await session.openPage(pageTitle);
      await hoverLink(session, redTitle);
      await session.waitForNetworkIdle();
      return measure(session);
    });
  }

  return {
    facts: () =>
      runFromCard(async (session) => ({
        ...(await measureClick(session, "facts", ".card-parts > :first-child", FACTS_SHOWN)),
        ...(await measureClick(
          session,
          "allFacts",
          ".facts > .row button",
          `${FACTS_SHOWN} [aria-expanded=true]`,
        )),
      })),

    draft: () =>
      runFromCard((session) =>
        measureClick(session, "draft", ".card-actions button", "iframe.draft-preview"),
      ),

    async placeholder() {
      const { benchmarkContext, redTitle } = await getSubjectFixture("");
      return runInNewProfile(benchmarkContext, async ({ devtools, openPage, callProbe }) => {
        const stopTrace = await traceTasks(devtools);
        await openPage(redTitle, "?redlink=1");
        const selector = `.placeholder:not(:has(${PROGRESS})) .facts table`;
        return {
          placeholderMs: await callProbe("timePageLoad", selector),
          placeholderTaskMs: await stopTrace(),
        };
      });
    },

    edit: () =>
      runFromCard(async (session) => ({
        ...(await measureClick(session, "preview", ".card-actions .primary", ".edit-diff")),
        ...(await measureClick(session, "save", PRIMARY_BUTTON, SAVED)),
        ...(await measureClick(session, "queueOpen", `${SAVED} button.link`, ".queue .edit-diff")),
        // The status has its second part once a step is logged.
        ...(await measureClick(
          session,
          "queueStep",
          PRIMARY_BUTTON,
          ".queue:has(.queue-status .subtle) .edit-diff",
        )),
      })),

    async relations() {
      const sandbox = await createIndexedSandbox(createRelationDataset(RELATION_ARTICLE_COUNT * scale, seed));
      return runInNewProfile({ ...context, sandbox }, async (session) => {
        const scope = { kind: "category", source: BENCH_CATEGORY, depth: 0 } as const;
        const [, query] = buildWorkspaceUrl({ scope, tab: "relations" }).split("?");
        await session.openPage("Special:BlankPage/Mistok", `?${query}`);
        const relationChartsMs = session.callProbe(
          "timePageLoad",
          ".relations:has(.category-outline li) .relation-chart",
        );
        await session.page.locator(".relation-field input").nth(1).fill(TARGET_CATEGORY);
        return {
          ...(await measureClick(session, "relationSearch", ".relations [type=submit]", ".relation-results")),
          relationChartsMs: await relationChartsMs,
        };
      });
    },

    async editors() {
      const { benchmarkContext, pageTitle } = await getPageFixture("");
      return measureEditors(benchmarkContext, pageTitle);
    },

    async batch() {
      const { benchmarkContext, pageTitle } = await getPageFixture("");
      return runInNewProfile(benchmarkContext, async (session) => {
        await session.signIn();
        await session.openPage(pageTitle);
        await session.callProbe("timePanel");
        await session.page.locator(".panel-tools > button").first().click();
        return {
          ...(await measureClick(session, "batchPreview", PRIMARY_BUTTON, ".edit-diff")),
          ...(await measureClick(session, "batchSave", PRIMARY_BUTTON, SAVED)),
        };
      });
    },
  };
}

/** Runs the scenarios among `names` in the order of `FEATURE_NAMES`: those that save change the dataset of the others. */
export async function measureFeatures(
  context: Omit<BenchmarkContext, "sandbox">,
  { names, scale, seed }: { names: string[]; scale: number; seed: number },
): Promise<Metrics> {
  const scenarios = createFeatureScenarios(context, scale, seed);
  const metrics: Metrics = {};
  for (const name of FEATURE_NAMES.filter((featureName) => names.includes(featureName))) {
    const scenarioMetrics = roundMetrics(await scenarios[name]());
    console.error(`features, scale ${scale}, seed ${seed}:`, JSON.stringify(scenarioMetrics));
    Object.assign(metrics, scenarioMetrics);
  }
  return metrics;
}
