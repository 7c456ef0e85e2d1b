import { yieldToMainThread } from "../../base/yielding";
import { computeSigmoid, type LogisticModel } from "../../ml/logistic";
import { computeNetworkLogit, type Network } from "../../ml/network";
import type { DisambiguatedPhrase } from "./detection-features";
import { buildLinkCandidates, type LinkCandidate } from "./link-candidates";
import { type LinkHintData, resolveRedirect } from "./link-hint-data";
import { findPhrases, type Phrase } from "./phrases";
import { rankSenses } from "./rank-senses";
import { buildScoringContext, type ScoringContext } from "./scoring-context";
import type { TokenizedText } from "./tokenized-text";

export interface LinkModel {
  disambiguation: LogisticModel;
  detection: Network;
  thresholds: Thresholds;
}

/** The minimum `probability` of a hint that is shown by default, by the link coverage of the text. */
export interface Thresholds {
  /** For a text without links. */
  unlinked: number;
  /** For a text whose coverage is `linkedCoverage`. The threshold keeps rising above that coverage. */
  linked: number;
  linkedCoverage: number;
}

export function interpolateThreshold(
  { unlinked, linked, linkedCoverage }: Thresholds,
  coverage: number,
): number {
  return unlinked + (linked - unlinked) * (coverage / linkedCoverage);
}

export interface ScoredCandidate extends LinkCandidate {
  probability: number;
}

export interface ScoredText extends ScoringContext {
  phrases: Phrase[];
  /** Sorted by descending `probability`. Excludes linked targets, the article itself and dates. */
  candidates: ScoredCandidate[];
  /** See `ExistingLinks.coverage`. */
  linkCoverage: number;
  /** The minimum `probability` of a hint that is shown by default. */
  threshold: number;
}

/** Added to the detector's logit if the article has a counterpart. Hand-set: no dataset has counterparts. */
const COUNTERPART_LOGITS = { linked: 1.5, unlinked: -0.3 };

function getCounterpartLogit({ counterpartLinks }: LinkHintData, title: string): number {
  if (counterpartLinks.size === 0) return 0;
  return COUNTERPART_LOGITS[counterpartLinks.has(title) ? "linked" : "unlinked"];
}

/** Disambiguates each phrase of `tokenizedText`, then scores it with its top-ranked sense. */
export async function scoreText(
  tokenizedText: TokenizedText,
  hintData: LinkHintData,
  model: LinkModel,
): Promise<ScoredText> {
  const phrases = await findPhrases(tokenizedText, hintData);
  await yieldToMainThread();
  const context = await buildScoringContext(tokenizedText, phrases, hintData);
  const disambiguatedPhrases: DisambiguatedPhrase[] = [];
  for (const [i, phrase] of phrases.entries()) {
    if (i % 10 === 0) await yieldToMainThread();
    const [sense, ...alternativeSenses] = rankSenses(
      phrase.senses,
      phrase.words,
      context,
      model.disambiguation,
    );
    if (sense) disambiguatedPhrases.push({ phrase, sense, alternativeSenses });
  }
  const excludedTitles = new Set(
    [hintData.title, ...tokenizedText.linkedTitles].map((title) => resolveRedirect(hintData, title)),
  );
  const isEligible = (title: string) => !excludedTitles.has(title) && !hintData.locale.isDateTitle(title);
  const { candidates: unscoredCandidates, linkCoverage } = await buildLinkCandidates(
    disambiguatedPhrases,
    context,
    isEligible,
  );
  const candidates: ScoredCandidate[] = [];
  for (const [i, candidate] of unscoredCandidates.entries()) {
    if (i % 50 === 0) await yieldToMainThread();
    const logit =
      computeNetworkLogit(model.detection, candidate.features) +
      getCounterpartLogit(hintData, candidate.sense.title);
    candidates.push({ ...candidate, probability: computeSigmoid(logit) });
  }
  await yieldToMainThread();
  candidates.sort((a, b) => b.probability - a.probability);
  const threshold = interpolateThreshold(model.thresholds, linkCoverage);
  return { ...context, phrases, candidates, linkCoverage, threshold };
}
