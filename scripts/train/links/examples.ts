import { getOrInsert, memoizeByKey } from "../../../lib/base/collections";
import { createLinkFinder } from "../../../lib/hints/links/link-finder";
import { loadLinkLocale } from "../../../lib/hints/links/link-locale";
import { rankSenses } from "../../../lib/hints/links/rank-senses";
import type { LinkModel, ScoredText } from "../../../lib/hints/links/score-text";
import { getPhraseForm } from "../../../lib/hints/links/token-table";
import { createSeededRandom, shuffleValues } from "../../../lib/ml/logistic";
import { getAnchorText, getLinkLabel } from "../../../lib/wikitext/plain-text";
import { scanWikitext } from "../../../lib/wikitext/scan";
import { applyReplacements } from "../../../lib/wikitext/spans";
import type { Link } from "../../../lib/wikitext/types";
import { createDenseTitleDataset } from "../../datasets/dense-title-dataset";
import { createDatasetContext, type EvaluationContext } from "../../datasets/harness";
import type { Dataset, DatasetPage } from "../../sandbox/dataset/dataset";
import type { SandboxOptions } from "../../sandbox/sandbox";

export async function createDenseTitleContext(
  baseDataset: Dataset,
  options?: SandboxOptions,
): Promise<EvaluationContext> {
  const dataset = createDenseTitleDataset(baseDataset, await loadLinkLocale(baseDataset.home));
  return createDatasetContext(dataset, options);
}

const MIN_LINKS = 14;

/** Returns the articles with at least `MIN_LINKS` links, in a seeded order. Evaluation cases have no links. */
export async function selectLinkedArticles({ home, pages }: Dataset): Promise<DatasetPage[]> {
  const { isDateTitle } = await loadLinkLocale(home);
  const articles = pages.filter(({ wiki, title, wikitext = "", links = [] }) => {
    // Exclude calendars and timelines, which consist mostly of links.
    return (
      wiki === home && !isDateTitle(title) && links.length >= MIN_LINKS && wikitext.length > 40 * links.length
    );
  });
  return shuffleValues(articles, createSeededRandom(1));
}

/** Returns the training or the test half of the articles for the disambiguation model. */
export async function selectSenseArticles(
  dataset: Dataset,
  splitName: "training" | "test",
): Promise<DatasetPage[]> {
  return (await selectLinkedArticles(dataset)).filter((_, i) => i % 2 === (splitName === "training" ? 0 : 1));
}

/** An article scored with some of its links removed, and those links as labels. The corpus excludes the article. */
export interface LinkTrainingExample {
  scoredText: ScoredText;
  /** The existing articles whose links were removed, after redirects, without dates. */
  targets: Set<string>;
  /** Comparison key of a removed anchor → its targets. */
  anchors: Map<string, Set<string>>;
}

/** Removes all links to each target with probability `removalRate`, and scores the resulting text. */
export type ExampleSampler = (removalRate: number, seed?: number) => Promise<LinkTrainingExample>;

const removeLinks = (wikitext: string, links: Link[]) =>
  applyReplacements(
    wikitext,
    links.map((link) => ({ ...link, text: getLinkLabel(link) })),
  );

/**
 * Returns the titles that have no content and exactly one backlink. A dataset derives such pages from its links, so
 * their existence leaks the labels of the linking article.
 */
export function findSingleBacklinkTitles({ home, pages }: Dataset): Set<string> {
  const homePages = pages.filter(({ wiki }) => wiki === home);
  const backlinkCounts = new Map<string, number>();
  for (const { links } of homePages)
    for (const title of new Set(links)) backlinkCounts.set(title, (backlinkCounts.get(title) ?? 0) + 1);
  return new Set(
    homePages
      .filter(({ title, wikitext, redirect }) => !wikitext && !redirect && backlinkCounts.get(title) === 1)
      .map(({ title }) => title),
  );
}

interface ArticleLoaderOptions {
  requestBudget?: number;
  /** Each of these titles counts as missing, and is no label, in the examples of the article that links to it. */
  singleBacklinkTitles?: Set<string>;
}

/** Creates a function that fetches the data for one article, which all examples of that article share. */
export function createArticleLoader(
  context: EvaluationContext,
  model: LinkModel,
  { requestBudget, singleBacklinkTitles }: ArticleLoaderOptions = {},
) {
  const { dataset, sandbox, wikiConfig } = context;
  const resolvedTitles = new Map(
    dataset.pages
      .filter(({ wiki }) => wiki === dataset.home)
      .map(({ title, redirect }) => [title, redirect?.replace(/#.*/, "") ?? title]),
  );
  return async ({ title, wikitext = "", links: linkTitles = [] }: DatasetPage): Promise<ExampleSampler> => {
    const page = scanWikitext(wikitext, wikiConfig);
    const links = page.links.filter(({ kind }) => kind === "article");
    const api = context.createUncachedClient();
    const finder = createLinkFinder({ api, wikiConfig, title, languages: [], model, requestBudget });
    sandbox.log.length = 0;
    const error = await finder.fetchLinkData(removeLinks(wikitext, links));
    if (error) throw error;
    const leakedTitles = new Set(linkTitles.filter((linkTitle) => singleBacklinkTitles?.has(linkTitle)));
    const { hintData } = await finder.scoreText("");
    for (const leakedTitle of leakedTitles) hintData.targets.set(leakedTitle, null);
    return async (removalRate, seed = 1) => {
      const random = createSeededRandom(seed);
      const isRemoved = memoizeByKey(() => random() < removalRate);
      const removedLinks = links.filter((link) => isRemoved(resolvedTitles.get(link.title) ?? link.title));
      const scoredText = await finder.scoreText(removeLinks(wikitext, removedLinks));
      const { locale, corpus } = hintData;
      const example: LinkTrainingExample = { scoredText, targets: new Set(), anchors: new Map() };
      for (const link of removedLinks) {
        const target = resolvedTitles.get(link.title);
        if (!target || locale.isDateTitle(target) || target === title || leakedTitles.has(target)) continue;
        example.targets.add(target);
        const anchor = getPhraseForm(corpus.tokenTable.tokenize(getAnchorText(page, link)));
        getOrInsert(example.anchors, anchor, () => new Set()).add(target);
      }
      return example;
    };
  };
}

/** Ranks the senses of each distinct phrase that was an anchor in the original article. */
export function rankAnchorSenses({ scoredText, anchors }: LinkTrainingExample, model: LinkModel) {
  const phrases = new Map(
    scoredText.phrases.toReversed().map((phrase) => [getPhraseForm(phrase.words), phrase]),
  );
  return [...phrases].flatMap(([anchor, { senses, words }]) => {
    const expectedTitles = anchors.get(anchor);
    return expectedTitles
      ? [{ anchor, expectedTitles, senses: rankSenses(senses, words, scoredText, model.disambiguation) }]
      : [];
  });
}
