import {
  findMissingRelations,
  isStrongRelation,
  type Relation,
} from "../../lib/hints/relations/connectivity";
import { fetchRelations } from "../../lib/hints/relations/fetch-relations";
import { createSeededRandom, shuffleValues } from "../../lib/ml/logistic";
import { fetchArticleSample } from "../../lib/similar-articles/sample";
import { getWikiConfig } from "../../lib/wikis/wiki-config";
import { createEvaluationContext } from "../datasets/harness";
import { createSandboxClient } from "../sandbox/client";
import type { Dataset, DatasetPage } from "../sandbox/dataset/dataset";
import { createSandbox } from "../sandbox/sandbox";

const MAX_CASES = 300;
const MIN_LINKS = 10;

const RANKINGS: Record<string, (relation: Relation) => number> = {
  connectivityRatio: ({ ratio }) => ratio,
  ratioOverLogSize: ({ ratio, targetTitles }) => ratio / Math.log(2 + targetTitles.size),
  linkCount: ({ linkCount }) => linkCount,
};

/** Samples pages with a fixed seed and removes each page's links into one uniformly chosen category. */
function removeLinks(dataset: Dataset): Map<string, { page: DatasetPage; category: string }> {
  const random = createSeededRandom(1);
  const pages = dataset.pages.filter(({ wiki }) => wiki === dataset.home);
  const categoriesByTitle = new Map(pages.map(({ title, categories = [] }) => [title, categories]));
  const eligiblePages = pages.filter(
    ({ links = [], categories = [] }) => links.length >= MIN_LINKS && categories.length > 0,
  );
  const cases = shuffleValues(eligiblePages, random).flatMap((page) => {
    const { title, links = [] } = page;
    const [category] = shuffleValues(
      [...new Set(links.flatMap((link) => categoriesByTitle.get(link) ?? []))],
      random,
    );
    if (!category) return [];
    const remainingLinks = links.filter((link) => !categoriesByTitle.get(link)?.includes(category));
    return [[title, { page: { ...page, links: remainingLinks }, category }] as const];
  });
  return new Map(cases.slice(0, MAX_CASES));
}

/** Prints how often each ranking of the same evidence finds the category whose links were removed. */
export default async function evaluateRelations([directory]: string[]): Promise<void> {
  const { dataset } = createEvaluationContext(directory);
  const cases = removeLinks(dataset);
  if (cases.size === 0) throw new Error("No page of the dataset links to categorised pages");
  const pages = dataset.pages.map(
    (page) => (page.wiki === dataset.home && cases.get(page.title)?.page) || page,
  );
  const sandbox = createSandbox({ ...dataset, pages }, { countBytes: false });
  const wikiConfig = getWikiConfig(dataset.home);
  const results: { category: string; missingRelations: Relation[] }[] = [];
  for (const [title, { category }] of cases) {
    const api = createSandboxClient(sandbox);
    const relations = await fetchRelations(
      api,
      wikiConfig,
      await fetchArticleSample(api, wikiConfig, { title }),
    );
    const missingRelations = findMissingRelations(relations, []).filter(
      ({ direction }) => direction === "outgoing",
    );
    results.push({ category, missingRelations });
  }
  const computeShare = (count: number, total = results.length) => Number((count / (total || 1)).toFixed(3));
  const rankings = Object.entries(RANKINGS).map(([name, getScore]) => {
    const ranks = results.map(({ category, missingRelations }) =>
      missingRelations
        .toSorted((a, b) => getScore(b) - getScore(a))
        .findIndex(({ targetCategory }) => targetCategory === category),
    );
    const computeHitRate = (cutoff: number) =>
      computeShare(ranks.filter((rank) => rank >= 0 && rank < cutoff).length);
    return [name, { first: computeHitRate(1), inTop3: computeHitRate(3) }];
  });
  const hintLabels = results.flatMap(({ category, missingRelations }) =>
    missingRelations.filter(isStrongRelation).map(({ targetCategory }) => targetCategory === category),
  );
  const correctCount = hintLabels.filter(Boolean).length;
  const hints = {
    perPage: computeShare(hintLabels.length),
    found: computeShare(correctCount),
    shareOfHints: computeShare(correctCount, hintLabels.length),
  };
  console.log(JSON.stringify({ cases: results.length, ...Object.fromEntries(rankings), hints }, null, 2));
}
