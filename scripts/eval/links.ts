import type { Api } from "../../lib/api/client";
import { createLinkFinder, FULL_REQUEST_BUDGET } from "../../lib/hints/links/link-finder";
import { buildLinkHints, type LinkHint } from "../../lib/hints/links/link-hints";
import { getLinkModel } from "../../lib/hints/links/link-model";
import { filterVisibleHints, splitByConfidence } from "../../lib/hints/links/visible-hints";
import { DEFAULT_SETTINGS } from "../../lib/settings/preferences";
import {
  createEvaluationContext,
  type EvaluationContext,
  type EvaluationRun,
  type RunOptions,
  readCases,
  runCases,
} from "../datasets/harness";
import { createDenseTitleContext } from "../train/links/examples";

const MAX_RESPONSE_BYTES = 2_000_000;

/** Returns the columns that follow the page title, one row per printed hint. */
type HintFormatter = (hints: LinkHint[]) => string[][];

const formatTargets: HintFormatter = (hints) => hints.map(({ senses: [target] }) => [target.title]);

/** Lists what the panel shows with the default settings: target, confidence, sentence and other senses. */
const formatSentences: HintFormatter = (hints) =>
  filterVisibleHints(hints, {
    editableRange: { start: 0, end: Infinity },
    rejections: [],
    includeCountries: DEFAULT_SETTINGS.countryLinks,
  }).map(({ senses: [target, ...alternatives], confidence, label, getSentence }) => {
    const { before, after } = getSentence();
    return [
      target.title,
      confidence,
      `${before}[[${label}]]${after}`,
      alternatives.map(({ title }) => title).join("; "),
    ];
  });

/** Predicts the hints above the threshold for each of `titles`, including links to countries. */
export async function evaluateLinks(
  context: EvaluationContext,
  titles: string[],
  options?: RunOptions,
  formatHints = formatTargets,
): Promise<EvaluationRun> {
  const { dataset, sandbox, wikiConfig } = context;
  const model = getLinkModel(dataset.home);
  const pages = new Map(
    dataset.pages.filter(({ wiki }) => wiki === dataset.home).map((page) => [page.title, page]),
  );

  async function predictLinks(title: string, api: Api): Promise<string[][]> {
    const page = pages.get(title);
    if (!page) throw new Error(`The dataset has no page «${title}»`);
    const text = page.wikitext ?? "";
    const finder = createLinkFinder({ api, wikiConfig, title, model, languages: DEFAULT_SETTINGS.languages });
    const error = await finder.fetchLinkData(text);
    if (error) throw error;
    const bytes = sandbox.log.reduce((sum, request) => sum + request.bytes, 0);
    if (sandbox.log.length > FULL_REQUEST_BUDGET || bytes > MAX_RESPONSE_BYTES)
      throw new Error(`«${title}» is over budget: ${sandbox.log.length} requests, ${bytes} bytes`);
    const hints = await buildLinkHints(await finder.scoreText(text), model);
    return formatHints(splitByConfidence(hints).confidentHints).map((columns) => [title, ...columns]);
  }

  return runCases(context, titles, predictLinks, options);
}

export default async function runLinksTask([directory, option, ...pageTitles]: string[]): Promise<void> {
  const isValid =
    pageTitles.length > 0 ? option === "--sentences" : [undefined, "--crowded"].includes(option);
  if (!isValid) throw new Error("Usage: npm run -s eval -- links DATASET [--crowded | --sentences TITLE...]");
  const context = createEvaluationContext(directory, { countBytes: true });
  if (option === "--sentences") {
    await evaluateLinks(context, pageTitles, {}, formatSentences);
    return;
  }
  const titles = readCases(directory ?? "", "links").flat();
  await evaluateLinks(
    option ? await createDenseTitleContext(context.dataset, { countBytes: true }) : context,
    titles,
  );
}
