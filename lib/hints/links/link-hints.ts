import type { TargetArticle } from "../../api/link-targets";
import { getOrInsert } from "../../base/collections";
import { yieldToMainThread } from "../../base/yielding";
import { decodeEntities } from "../../wikitext/entities";
import { getLinkLabel } from "../../wikitext/plain-text";
import { extractSentence, type Sentence } from "../../wikitext/sentence";
import { findSpanAt, type Span } from "../../wikitext/spans";
import { rankAmbiguousLinks } from "./ambiguous-links";
import type { LinkHintData } from "./link-hint-data";
import type { Mention } from "./phrases";
import type { LinkModel, ScoredCandidate, ScoredText } from "./score-text";
import type { PhraseKey } from "./token-table";
import type { TextToken, TokenizedText } from "./tokenized-text";

/** A hint with "low" confidence is below the text's threshold, and is shown only on request. */
export type HintConfidence = "high" | "medium" | "low";

export interface LinkHint extends Span {
  confidence: HintConfidence;
  /** The rendered text of the span. */
  label: string;
  /** Sorted by descending confidence. */
  senses: [TargetArticle, ...TargetArticle[]];
  /** Set if the span is an existing link to this disambiguation page. */
  disambiguationTitle?: string;
  /** No sense reaches `MIN_SENSE_CONFIDENCE`, so the user must select one. */
  isAmbiguous: boolean;
  /** The hint adds a link to a present-day country. */
  isCountryLink: boolean;
  getSentence(): Sentence;
}

export const MAX_SENSES = 5;
/** A candidate below this fraction of the threshold is neither looked up nor offered. */
export const LOW_CONFIDENCE_RATIO = 0.5;
export const HIGH_CONFIDENCE_PROBABILITY = 0.7;
const MIN_SENSE_CONFIDENCE = 0.5;
/** Replacing a link would discard a template, a tag or emphasis in its label. */
const LABEL_MARKUP = /[{<]|''/;

/** Returns the articles of those `senses` that are confirmed to exist. */
function selectVerifiedTargets(hintData: LinkHintData, senses: { title: string }[]): TargetArticle[] {
  return senses
    .flatMap(({ title }) => hintData.targets.get(title) ?? [])
    .filter(({ title, isDisambiguation }) => !isDisambiguation && title !== hintData.title)
    .slice(0, MAX_SENSES);
}

/** Adds `sectionRedirect` to `target` if every title that matches the phrase `key` redirects to a section. */
function applySectionRedirect(target: TargetArticle, key: PhraseKey, { corpus, targets }: LinkHintData) {
  const matchingTargets = [...(corpus.titlesByPhrase.get(key) ?? [])]
    .flatMap((title) => targets.get(title) ?? [])
    .filter(({ title }) => title === target.title);
  return matchingTargets.every(({ sectionRedirect }) => sectionRedirect)
    ? (matchingTargets[0] ?? target)
    : target;
}

function createSentenceGetter({ page, captions }: TokenizedText, span: Span): () => Sentence {
  return () => extractSentence(page, span, findSpanAt(captions, span.start));
}

function classifyCandidate(
  { probability, isDemoted }: ScoredCandidate,
  scoredText: ScoredText,
): HintConfidence {
  if (isDemoted || probability < scoredText.threshold) return "low";
  return probability < HIGH_CONFIDENCE_PROBABILITY ? "medium" : "high";
}

/** Groups the candidates by target, best first. A low-confidence candidate never joins a more confident group. */
function groupCandidatesByTarget(scoredText: ScoredText) {
  const { hintData, threshold } = scoredText;
  const candidates = scoredText.candidates
    .filter(
      ({ probability, sense }) =>
        probability >= threshold * LOW_CONFIDENCE_RATIO && hintData.targets.get(sense.title),
    )
    .map((candidate) => ({ ...candidate, confidence: classifyCandidate(candidate, scoredText) }))
    .sort((a, b) => Number(a.confidence === "low") - Number(b.confidence === "low"));
  const groups = new Map<string, { confidence: HintConfidence; candidates: ScoredCandidate[] }>();
  for (const candidate of candidates) {
    const { confidence, sense } = candidate;
    const group = getOrInsert(groups, sense.title, () => ({ confidence, candidates: [] }));
    if (confidence !== "low" || group.confidence === "low") group.candidates.push(candidate);
  }
  return groups.values();
}

/** Builds one hint per target, at its first mention that overlaps no higher-ranked hint. */
async function buildMissingLinkHints(scoredText: ScoredText): Promise<LinkHint[]> {
  const { tokenizedText, hintData } = scoredText;
  const { words, page } = tokenizedText;
  const usedWordMask = new Uint8Array(words.length);
  // Captions sort last: an image often precedes the paragraph that should have the link.
  const getCaptionRank = ({ firstIndex }: Mention) => Number(words[firstIndex]?.isInCaption);
  const hints: LinkHint[] = [];
  for (const { confidence, candidates } of groupCandidatesByTarget(scoredText)) {
    if (hints.length % 10 === 0) await yieldToMainThread();
    const selectedMention = candidates
      .flatMap((candidate) => candidate.mentions.map((mention) => ({ ...mention, candidate })))
      .sort(
        (a, b) =>
          getCaptionRank(a) - getCaptionRank(b) || a.firstIndex - b.firstIndex || b.lastIndex - a.lastIndex,
      )
      .find(({ firstIndex, lastIndex }) => !usedWordMask.subarray(firstIndex, lastIndex + 1).includes(1));
    if (!selectedMention) continue;
    const { firstIndex, lastIndex, candidate } = selectedMention;
    const [target, ...alternatives] = selectVerifiedTargets(hintData, [
      candidate.sense,
      // A piped link such as `[[History of X|X]]` makes its target an anchor sense, but not a meaning of the phrase.
      ...candidate.alternativeSenses.filter(({ titleMatch }) => titleMatch),
    ]);
    if (!target) continue;
    usedWordMask.fill(1, firstIndex, lastIndex + 1);
    const span = { start: (words[firstIndex] as TextToken).start, end: (words[lastIndex] as TextToken).end };
    hints.push({
      ...span,
      confidence,
      label: decodeEntities(page.text.slice(span.start, span.end)),
      senses: [applySectionRedirect(target, candidate.phrase.key, hintData), ...alternatives],
      isAmbiguous: alternatives.length > 0 && candidate.sense.confidence < MIN_SENSE_CONFIDENCE,
      isCountryLink: hintData.locale.isCountry(target),
      getSentence: createSentenceGetter(tokenizedText, span),
    });
  }
  return hints;
}

function buildDisambiguationHints(scoredText: ScoredText, model: LinkModel): LinkHint[] {
  return rankAmbiguousLinks(scoredText, model.disambiguation).flatMap(
    ({ link, senses, ...hint }): LinkHint[] => {
      const [target, ...alternatives] = selectVerifiedTargets(scoredText.hintData, senses);
      // Filtered here, not when fetching: VisualEditor reports a saved `[[A|''b'']]` as a link with a plain label.
      if (!target || LABEL_MARKUP.test(getLinkLabel(link))) return [];
      // `link.trail` can include a closing guillemet, which is not part of the word.
      const span = { start: link.start, end: link.end + link.trail.replace(/\P{L}.*/u, "").length };
      const confidence = senses.find(({ title }) => title === target.title)?.confidence ?? 0;
      return [
        {
          ...hint,
          ...span,
          confidence: confidence < HIGH_CONFIDENCE_PROBABILITY ? "medium" : "high",
          senses: [target, ...alternatives],
          isAmbiguous: confidence < MIN_SENSE_CONFIDENCE,
          isCountryLink: false,
          getSentence: createSentenceGetter(scoredText.tokenizedText, span),
        },
      ];
    },
  );
}

/** Returns the hints for links to disambiguation pages, which are errors, followed by those for missing links. */
export async function buildLinkHints(scoredText: ScoredText, model: LinkModel): Promise<LinkHint[]> {
  return [...buildDisambiguationHints(scoredText, model), ...(await buildMissingLinkHints(scoredText))];
}
