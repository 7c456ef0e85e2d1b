import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { BASE_FEATURE_NAMES, DETECTION_FEATURE_NAMES } from "../../lib/hints/links/detection-features";
import { SENSE_FEATURE_NAMES } from "../../lib/hints/links/rank-senses";
import type { LinkModel } from "../../lib/hints/links/score-text";
import { fitLogistic, type LogisticModel, type TrainingExample } from "../../lib/ml/logistic";
import { toFeatureVector } from "../../lib/ml/model-format";
import { getDataDirectory } from "../datasets/data-directory";
import { createEvaluationContext, type EvaluationContext, readCases } from "../datasets/harness";
import type { DatasetPage } from "../sandbox/dataset/dataset";
import { type ArticleExamples, fitDetector } from "./links/detector";
import {
  createArticleLoader,
  createDenseTitleContext,
  findSingleBacklinkTitles,
  rankAnchorSenses,
  selectLinkedArticles,
  selectSenseArticles,
} from "./links/examples";
import { REVIEW_TITLES } from "./links/review-titles";

const MODEL_URL = new URL("../../models/links.json", import.meta.url);
const UNTRAINED_MODEL: LogisticModel = { bias: 0, weights: [] };
/** Every candidate is resolved, because no detector exists yet to rank them. */
const UNLIMITED_REQUESTS = 1000;
/** No candidate is resolved, because sense labels need only the anchors. */
const UNREACHABLE_THRESHOLD = 4;
/** One example of each Ukrainian article per entry: the probability with which a link target is unlinked. */
const REMOVAL_RATES = [1, 0.5, 0.3, 0.3];
const DENSE_ARTICLE_COUNT = 10;
const ENGLISH_ARTICLE_COUNT = 300;

interface TrainingSet {
  name: string;
  context: EvaluationContext;
  pages: DatasetPage[];
}

const loadContext = (dataDirectory: string, name: string) =>
  createEvaluationContext(join(dataDirectory, "worlds", name), { countBytes: false });

/** Creates a model that scores every candidate 0.5. A `threshold` of 0 resolves them all. */
const createBaseModel = (disambiguation: LogisticModel, threshold: number): LinkModel => ({
  disambiguation,
  detection: { hidden: [], output: UNTRAINED_MODEL },
  thresholds: { unlinked: threshold, linked: threshold, linkedCoverage: 1 },
});

async function trainDisambiguation(
  trainingSets: Omit<TrainingSet, "name">[],
  singleBacklinkTitles?: Set<string>,
): Promise<LogisticModel> {
  const model = createBaseModel(UNTRAINED_MODEL, UNREACHABLE_THRESHOLD);
  const examples: TrainingExample[] = [];
  for (const { context, pages } of trainingSets) {
    const loadArticle = createArticleLoader(context, model, { singleBacklinkTitles });
    for (const page of pages) {
      const sampleExample = await loadArticle(page);
      for (const { senses, expectedTitles } of rankAnchorSenses(await sampleExample(1), model))
        for (const { title, features } of senses)
          examples.push({
            features: toFeatureVector(SENSE_FEATURE_NAMES, features),
            label: expectedTitles.has(title),
          });
    }
  }
  console.error(`Disambiguation: ${examples.length} senses`);
  return fitLogistic(examples);
}

async function trainDetector(
  trainingSets: TrainingSet[],
  disambiguation: LogisticModel,
  { featureNames, removalRates }: { featureNames: string[]; removalRates: number[] },
) {
  const articles: ArticleExamples[] = [];
  for (const { name, context, pages } of trainingSets) {
    const loadArticle = createArticleLoader(context, createBaseModel(disambiguation, 0), {
      requestBudget: UNLIMITED_REQUESTS,
      singleBacklinkTitles: findSingleBacklinkTitles(context.dataset),
    });
    for (const page of pages) {
      const sampleExample = await loadArticle(page);
      for (const [i, removalRate] of removalRates.entries()) {
        const { scoredText, targets } = await sampleExample(removalRate, (page.wikitext?.length ?? 0) + i);
        const { linkCoverage } = scoredText;
        const candidates = scoredText.candidates.map(({ sense: { title }, features, isDemoted }) => ({
          title,
          isDemoted,
          features: features.slice(0, featureNames.length),
          label: targets.has(title),
        }));
        articles.push({
          title: page.title,
          dataset: name,
          removalRate,
          linkCoverage,
          linkCount: targets.size,
          candidates,
        });
      }
    }
  }
  const { detection, thresholds } = fitDetector(articles);
  return {
    disambiguation: { features: SENSE_FEATURE_NAMES, ...disambiguation },
    detection: { features: featureNames, ...detection },
    thresholds,
  };
}

/** Excludes the cases of `uk-partial`, which `uk-articles` contains with all their links, and `REVIEW_TITLES`. */
async function trainUkrainianModel(dataDirectory: string) {
  const context = loadContext(dataDirectory, "uk-articles");
  const caseTitles = new Set(readCases(join(dataDirectory, "worlds", "uk-partial"), "links").flat());
  const isTrainable = ({ title }: DatasetPage) => !caseTitles.has(title) && !REVIEW_TITLES.includes(title);
  const sensePages = (await selectSenseArticles(context.dataset, "training")).filter(isTrainable);
  const disambiguation = await trainDisambiguation(
    [{ context, pages: sensePages }],
    findSingleBacklinkTitles(context.dataset),
  );
  const pages = (await selectLinkedArticles(context.dataset)).filter(isTrainable);
  const denseContext = await createDenseTitleContext(context.dataset, { countBytes: false });
  return trainDetector(
    [
      { name: "uk-articles", context, pages },
      { name: "uk-articles, crowded", context: denseContext, pages: pages.slice(0, DENSE_ARTICLE_COUNT) },
    ],
    disambiguation,
    { featureNames: DETECTION_FEATURE_NAMES, removalRates: REMOVAL_RATES },
  );
}

/** The anchors of `en-school` are constructed, so disambiguation is trained on the datasets with real ones. */
async function trainDefaultModel(dataDirectory: string) {
  const senseSets = [];
  for (const [name, articleCount] of Object.entries({ "uk-articles": 60, "en-2008": 120 })) {
    const context = loadContext(dataDirectory, name);
    senseSets.push({
      context,
      pages: (await selectSenseArticles(context.dataset, "training")).slice(0, articleCount),
    });
  }
  const context = loadContext(dataDirectory, "en-school");
  const pages = (await selectLinkedArticles(context.dataset)).slice(0, ENGLISH_ARTICLE_COUNT);
  return trainDetector([{ name: "en-school", context, pages }], await trainDisambiguation(senseSets), {
    featureNames: BASE_FEATURE_NAMES,
    removalRates: [1],
  });
}

const TRAINERS = { uk: trainUkrainianModel, other: trainDefaultModel };

/** Trains both models, or only `modelName`, on the articles that have links. Reads no answers. */
export default async function trainLinkModel([
  dataDirectory = getDataDirectory(),
  modelName,
]: string[]): Promise<void> {
  const trainers = Object.entries(TRAINERS).filter(([name]) => name === (modelName ?? name));
  if (trainers.length === 0) throw new Error("Usage: npm run train -- links [DATA_DIRECTORY [uk|other]]");
  const models = JSON.parse(readFileSync(MODEL_URL, "utf8"));
  for (const [name, trainModel] of trainers) models[name] = await trainModel(dataDirectory);
  writeFileSync(
    MODEL_URL,
    `${JSON.stringify(models)}
`,
  );
}
