import { createBudget } from "../../lib/api/budget";
import type { Api } from "../../lib/api/client";
import { runToCompletion } from "../../lib/base/yielding";
import { selectSectionHints } from "../../lib/hints/sections/filter-hints";
import { parseSectionLayout } from "../../lib/hints/sections/insertion-point";
import { runSectionPipeline } from "../../lib/hints/sections/section-pipeline";
import { DEFAULT_SETTINGS } from "../../lib/settings/preferences";
import { MAX_REQUESTS } from "../../lib/similar-articles/plan";
import { normalizeTitle } from "../../lib/wiki/titles";
import type { WikiConfig } from "../../lib/wiki/wiki-config";
import { scanWikitext } from "../../lib/wikitext/scan";
import {
  createEvaluationContext,
  type EvaluationContext,
  type EvaluationRun,
  type RunOptions,
  readCases,
  runCases,
} from "../datasets/harness";

const MAX_BYTES = 1_000_000;

/** Returns the hints that the panel lists for `text`, within the request budget. */
export async function computeSectionHints(
  uncachedApi: Api,
  wikiConfig: WikiConfig,
  title: string,
  text: string,
) {
  const api = uncachedApi.with({ budget: createBudget(MAX_REQUESTS) });
  const request = { title, draft: text, languages: DEFAULT_SETTINGS.languages };
  const { recommendation, glossary, error } = await runSectionPipeline(api, wikiConfig, request);
  if (error) throw error;
  return selectSectionHints(
    recommendation,
    runToCompletion(parseSectionLayout(scanWikitext(text, wikiConfig), glossary)),
  );
}

export async function predictSections(
  context: EvaluationContext,
  cases: string[][],
  options?: RunOptions,
): Promise<EvaluationRun> {
  const { dataset, sandbox, wikiConfig } = context;
  const predictCase = async ([page = ""]: string[], api: Api) => {
    const title = normalizeTitle(page);
    const text = sandbox.getWiki(dataset.home).getText(title);
    if (text === undefined) throw new Error(`The dataset has no page "${page}"`);
    return (await computeSectionHints(api, wikiConfig, title, text)).bodyHints.map(({ heading }) => [
      page,
      heading,
    ]);
  };
  const run = await runCases(context, cases, predictCase, options);
  const overBudgetIndex = run.costs.findIndex(
    ({ requests, bytes }) => requests > MAX_REQUESTS || bytes > MAX_BYTES,
  );
  if (overBudgetIndex >= 0)
    throw new Error(
      `"${cases[overBudgetIndex]}" exceeds the budget: ${JSON.stringify(run.costs[overBudgetIndex])}`,
    );
  return run;
}

export default async function evaluateSections([directory = ""]: string[]): Promise<void> {
  await predictSections(createEvaluationContext(directory), readCases(directory, "sections"));
}
