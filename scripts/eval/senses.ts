import { addArticle, createCorpus } from "../../lib/hints/links/corpus";
import { loadLinkLocale } from "../../lib/hints/links/link-locale";
import { getLinkModel } from "../../lib/hints/links/link-model";
import { getPhraseKey } from "../../lib/hints/links/token-table";
import { createEvaluationContext, type EvaluationContext } from "../datasets/harness";
import { createArticleLoader, rankAnchorSenses, selectSenseArticles } from "../train/links/examples";

const MAX_ARTICLES = 300;

/** Creates the baseline that returns the most common target of `anchor` in the dataset, excluding `testTitle`. */
async function createDatasetBaseline({ dataset, wikiConfig }: EvaluationContext) {
  const corpus = createCorpus(await loadLinkLocale(dataset.home));
  for (const { wiki, title, wikitext } of dataset.pages)
    if (wiki === dataset.home && wikitext) await addArticle(corpus, { title, wikitext }, wikiConfig);
  return (anchor: string, testTitle: string) =>
    [...(corpus.anchors.get(getPhraseKey(corpus.tokenTable.tokenize(anchor))) ?? [])]
      .map(([title, { pageIndexes }]) => ({
        title,
        anchorCount: pageIndexes.filter((pageIndex) => corpus.pages[pageIndex]?.title !== testTitle).length,
      }))
      .filter(({ anchorCount }) => anchorCount > 0)
      .sort((a, b) => b.anchorCount - a.anchorCount)[0]?.title;
}

/** Accuracy on real anchors that have several senses, in articles that disambiguation was not trained on. */
export async function evaluateSenses(context: EvaluationContext, count = MAX_ARTICLES) {
  const model = getLinkModel(context.dataset.home);
  const loadArticle = createArticleLoader(context, model);
  const findMostCommonSense = await createDatasetBaseline(context);
  const pages = (await selectSenseArticles(context.dataset, "test")).slice(0, count);
  const correctCounts = { classifier: 0, mostCommonInSample: 0, mostCommonInWorld: 0, anySense: 0 };
  let anchorCount = 0;
  for (const page of pages) {
    const sampleExample = await loadArticle(page);
    for (const { anchor, expectedTitles, senses } of rankAnchorSenses(await sampleExample(1), model)) {
      if (senses.length < 2) continue;
      // Break ties by title match, then alphabetically, so that the baseline is independent of the classifier.
      const [baselineSense] = senses.toSorted(
        (a, b) =>
          b.anchorPages.size - a.anchorPages.size ||
          b.features.isExactMatch - a.features.isExactMatch ||
          b.features.isInflectedMatch - a.features.isInflectedMatch ||
          a.title.localeCompare(b.title),
      );
      const scorePrediction = (title = "") => Number(expectedTitles.has(title));
      anchorCount++;
      correctCounts.classifier += scorePrediction(senses[0]?.title);
      correctCounts.mostCommonInSample += scorePrediction(baselineSense?.title);
      correctCounts.mostCommonInWorld += scorePrediction(
        findMostCommonSense(anchor, page.title) ?? baselineSense?.title,
      );
      correctCounts.anySense += Number(senses.some(({ title }) => expectedTitles.has(title)));
    }
  }
  if (anchorCount === 0) throw new Error("The dataset has no ambiguous anchors");
  const accuracies = Object.entries(correctCounts).map(([name, correctCount]) => [
    name,
    Number((correctCount / anchorCount).toFixed(3)),
  ]);
  return { articles: pages.length, anchors: anchorCount, ...Object.fromEntries(accuracies) };
}

export default async function runSensesTask([directory]: string[]): Promise<void> {
  console.log(
    JSON.stringify(await evaluateSenses(createEvaluationContext(directory, { countBytes: false })), null, 2),
  );
}
