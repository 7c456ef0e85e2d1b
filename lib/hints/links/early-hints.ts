import { fetchLinkTargets } from "../../api/link-targets";
import type { ArticleSamplePlan } from "../../similar-articles/plan";
import { fetchPlannedArticles } from "../../similar-articles/sample";
import { isValidTitle } from "../../wiki/titles";
import { addArticle, createCorpus } from "./corpus";
import type { FetchContext } from "./fetch-context";
import { addSearchResults, createLinkHintData, type LinkHintData } from "./link-hint-data";
import { buildLinkHints, HIGH_CONFIDENCE_PROBABILITY, type LinkHint } from "./link-hints";
import { type LinkModel, type ScoredCandidate, type ScoredText, scoreText } from "./score-text";
import type { TokenizedText } from "./tokenized-text";

/** Bounds the time to the first hint of a long text. */
const MAX_SCORED_WORDS = 5000;
const MAX_LOOKUPS = 20;
const MAX_EARLY_HINTS = 3;
/** The share of the interval from the threshold to 1 by which an early hint must exceed the threshold. */
const MIN_MARGIN = 0.3;

/** Whether the whole corpus is unlikely to withdraw `candidate` or to prefer another sense. */
function isEarlyCandidate(
  { probability, sense, alternativeSenses }: ScoredCandidate,
  threshold: number,
): boolean {
  return (
    probability >= Math.max(HIGH_CONFIDENCE_PROBABILITY, threshold + MIN_MARGIN * (1 - threshold)) &&
    sense.anchorPages.size > 0 &&
    alternativeSenses.length === 0
  );
}

export function scoreEarlyText(tokenizedText: TokenizedText, hintData: LinkHintData, model: LinkModel) {
  const words = tokenizedText.words.slice(0, MAX_SCORED_WORDS);
  return scoreText({ ...tokenizedText, words }, hintData, model);
}

/** Builds a corpus from the first batch, which `plan` holds. The data of `context` is not changed. */
async function fetchEarlyCorpus(context: FetchContext, plan: ArticleSamplePlan): Promise<LinkHintData> {
  const { title, locale, corpus: baseCorpus } = context.hintData;
  const corpus = createCorpus(locale, baseCorpus.tokenTable);
  const hintData = { ...createLinkHintData(title, locale), corpus, isEarly: true };
  await addSearchResults(hintData, plan.listings);
  const { articles } = await fetchPlannedArticles(context.api, plan, (article) => article);
  for (const article of articles) await addArticle(corpus, article, context.wikiConfig);
  return hintData;
}

/**
 * Scores the text on the first batch, verifies the early candidates and scores it again. The lookup includes their
 * redirects, which show whether the text already links to them. Returns `undefined` if there is no candidate.
 */
export async function fetchEarlyScore(
  context: FetchContext,
  plan: ArticleSamplePlan,
  model: LinkModel,
): Promise<ScoredText | undefined> {
  const { api, tokenizedText } = context;
  const hintData = await fetchEarlyCorpus(context, plan);
  const { candidates, threshold } = await scoreEarlyText(tokenizedText, hintData, model);
  const titles = candidates
    .filter((candidate) => isEarlyCandidate(candidate, threshold))
    .map(({ sense }) => sense.title)
    .filter(isValidTitle);
  if (titles.length === 0) return undefined;
  const targets = await fetchLinkTargets(api, [...new Set(titles)].slice(0, MAX_LOOKUPS), true);
  return scoreEarlyText(tokenizedText, { ...hintData, targets }, model);
}

/** Returns the hints of `scoredText`, which was scored on the first batch alone, that may be shown. */
export async function buildEarlyHints(scoredText: ScoredText, model: LinkModel): Promise<LinkHint[]> {
  const { candidates, threshold } = scoredText;
  const earlyTitles = new Set(
    candidates.filter((candidate) => isEarlyCandidate(candidate, threshold)).map(({ sense }) => sense.title),
  );
  return (await buildLinkHints(scoredText, model))
    .filter(({ confidence, isCountryLink }) => confidence !== "low" && !isCountryLink)
    .filter(({ senses: [target] }) => earlyTitles.has(target.title))
    .slice(0, MAX_EARLY_HINTS);
}
