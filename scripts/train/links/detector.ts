import { computeMean, computeSum } from "../../../lib/base/collections";
import { interpolateThreshold, type LinkModel, type Thresholds } from "../../../lib/hints/links/score-text";
import { computeSigmoid, splitIntoFolds, type TrainingExample } from "../../../lib/ml/logistic";
import { computeNetworkLogit, type Network } from "../../../lib/ml/network";
import { averageNetworks, fitNetwork } from "../ml/network";

export interface ArticleExamples {
  title: string;
  dataset: string;
  /** The probability with which each link target was unlinked. */
  removalRate: number;
  linkCoverage: number;
  /** The number of distinct link targets that were unlinked. */
  linkCount: number;
  candidates: (TrainingExample & { title: string; isDemoted: boolean })[];
}

interface ArticlePredictions extends Omit<ArticleExamples, "candidates"> {
  /** One per target, sorted by descending `probability`. */
  predictions: { probability: number; label: boolean }[];
}

const THRESHOLDS = Array.from({ length: 71 }, (_, i) => (10 + i) / 100);
/** Thresholds whose F1 is this close to the maximum are equally good, given the noise of the estimate. */
const F1_TOLERANCE = 0.005;

/** The precision required on partly linked text. It is a lower bound: a good link that the authors omitted is a miss. */
const MIN_LINKED_PRECISION = 0.56;

function computeMetrics(rankings: ArticlePredictions[], thresholds: Thresholds) {
  const positivePredictions = rankings.map(({ predictions, linkCoverage }) =>
    predictions.filter(({ probability }) => probability >= interpolateThreshold(thresholds, linkCoverage)),
  );
  const countCorrect = (predictions: ArticlePredictions["predictions"]) =>
    predictions.filter(({ label }) => label).length;
  const [correctCount, predictionCount] = [
    computeSum(positivePredictions.map(countCorrect)),
    positivePredictions.flat().length,
  ];
  const linkCount = computeSum(rankings.map(({ linkCount }) => linkCount));
  return {
    precision: correctCount / predictionCount,
    recall: correctCount / linkCount,
    f1: (2 * correctCount) / (predictionCount + linkCount),
    precisionAt10:
      computeSum(positivePredictions.map((predictions) => countCorrect(predictions.slice(0, 10)))) /
      (10 * rankings.length),
  };
}

function predictLinks({ candidates }: ArticleExamples, model: Network): ArticlePredictions["predictions"] {
  const scoredCandidates = candidates
    .filter(({ isDemoted }) => !isDemoted)
    .map(({ title, features, label }) => ({
      title,
      label,
      probability: computeSigmoid(computeNetworkLogit(model, features)),
    }));
  scoredCandidates.sort((a, b) => a.probability - b.probability);
  return [...new Map(scoredCandidates.map((prediction) => [prediction.title, prediction])).values()].sort(
    (a, b) => b.probability - a.probability,
  );
}

/** Averages three networks, because one network varies with its seed on so few articles. */
function fitEnsemble(articles: ArticleExamples[]): Network {
  const examples = articles.flatMap(({ candidates }) => candidates);
  return averageNetworks(
    [1, 2, 3].map((seed) => fitNetwork(examples, { seed, units: 8, epochs: 6, decay: 0.1 })),
  );
}

/** Maximizes F1 on unlinked text, then recall at `MIN_LINKED_PRECISION` on the most densely linked text. */
function selectThresholds(rankings: ArticlePredictions[]): Thresholds {
  const unlinkedRankings = rankings.filter(({ removalRate }) => removalRate === 1);
  const f1Scores = THRESHOLDS.map(
    (unlinkedThreshold) =>
      computeMetrics(unlinkedRankings, {
        unlinked: unlinkedThreshold,
        linked: unlinkedThreshold,
        linkedCoverage: 1,
      }).f1,
  );
  const bestThresholds = THRESHOLDS.filter(
    (_, i) => (f1Scores[i] ?? 0) >= Math.max(...f1Scores) - F1_TOLERANCE,
  );
  const unlinkedThreshold = bestThresholds[Math.floor(bestThresholds.length / 2)] ?? 0.5;
  const minRemovalRate = Math.min(...rankings.map(({ removalRate }) => removalRate));
  if (minRemovalRate === 1)
    return { unlinked: unlinkedThreshold, linked: unlinkedThreshold, linkedCoverage: 1 };
  const linkedRankings = rankings.filter(({ removalRate }) => removalRate === minRemovalRate);
  const linkedCoverage = Number(
    computeMean(linkedRankings.map(({ linkCoverage }) => linkCoverage)).toFixed(2),
  );
  const thresholds = THRESHOLDS.map((linkedThreshold) => ({
    unlinked: unlinkedThreshold,
    linked: linkedThreshold,
    linkedCoverage,
  })).find((candidate) => computeMetrics(linkedRankings, candidate).precision >= MIN_LINKED_PRECISION);
  if (!thresholds) throw new Error(`No threshold reaches a precision of ${MIN_LINKED_PRECISION}`);
  return thresholds;
}

/** The thresholds are chosen on cross-validated predictions; all examples of an article stay in one fold. */
export function fitDetector(articles: ArticleExamples[]): Pick<LinkModel, "detection" | "thresholds"> {
  const rankings = splitIntoFolds(articles, ({ title }) => title, { count: 3 }).flatMap(({ train, test }) => {
    const model = fitEnsemble(train);
    return test.map((article) => ({ ...article, predictions: predictLinks(article, model) }));
  });
  const thresholds = selectThresholds(rankings);
  const getGroup = ({ dataset, removalRate }: ArticlePredictions) =>
    `${dataset}, removal rate ${removalRate}`;
  for (const group of new Set(rankings.map(getGroup))) {
    const metrics = computeMetrics(
      rankings.filter((ranking) => getGroup(ranking) === group),
      thresholds,
    );
    const formattedMetrics = Object.entries(metrics).map(([name, value]) => `${name} ${value.toFixed(3)}`);
    console.error(`Detection on ${group}, cross-validated: ${formattedMetrics.join(", ")}`);
  }
  return { detection: fitEnsemble(articles), thresholds };
}
