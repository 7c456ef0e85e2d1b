import { getOrInsert, memoizeByKey } from "../../base/collections";
import { yieldToMainThread } from "../../base/yielding";
import {
  computeContextRelatedness,
  computeContextWeights,
  computeOverlap,
  computeRelatedness,
} from "../../ml/relatedness";
import { isLinkable, type LinkHintData, resolveRedirect } from "./link-hint-data";
import { computeLinkProbability, type Phrase } from "./phrases";
import type { TokenizedText } from "./tokenized-text";

const MAX_CONTEXT_LINKS = 30;
const MIN_LINK_PROBABILITY = 0.065;
/** The link probability assigned to a link that the text already has; higher than that of most phrases. */
export const EXISTING_LINK_PROBABILITY = 0.6;

/** The text, its fetched data, and its topic as estimated from its links and unambiguous phrases. */
export interface ScoringContext {
  tokenizedText: TokenizedText;
  hintData: LinkHintData;
  /** The sum of the context links' weights divided by `MAX_CONTEXT_LINKS`, 0…1. */
  contextQuality: number;
  /** Returns the indexes of the corpus pages that link to `title` or to a redirect to it. */
  getBacklinks(title: string): Set<number>;
  /** Returns the weighted mean relatedness of `title` to the context links. */
  getRelatedness(title: string): number;
  textStemIds: Set<number>;
}

function createBacklinkGetter({ targets, corpus }: LinkHintData): ScoringContext["getBacklinks"] {
  const redirectsByTitle = new Map<string, string[]>();
  for (const [linkTitle, target] of targets)
    if (target && linkTitle !== target.title)
      getOrInsert(redirectsByTitle, target.title, () => []).push(linkTitle);
  return memoizeByKey((title) => {
    const linkTitles = [title, ...(redirectsByTitle.get(title) ?? [])];
    return new Set(linkTitles.flatMap((linkTitle) => corpus.backlinks.get(linkTitle) ?? []));
  });
}

export async function buildScoringContext(
  tokenizedText: TokenizedText,
  phrases: Phrase[],
  hintData: LinkHintData,
): Promise<ScoringContext> {
  const getBacklinks = createBacklinkGetter(hintData);
  const computePairRelatedness = (titleA: string, titleB: string) =>
    computeRelatedness(
      computeOverlap(getBacklinks(titleA), getBacklinks(titleB)),
      hintData.corpus.pages.length,
    );

  const linkProbabilities = new Map<string, number>();
  for (const phrase of phrases) {
    const [sense, secondSense] = phrase.senses.filter(({ anchorPages }) => anchorPages.size > 0);
    const probability = computeLinkProbability(phrase);
    if (sense && !secondSense && probability >= MIN_LINK_PROBABILITY)
      linkProbabilities.set(sense.title, probability);
  }
  for (const title of tokenizedText.linkedTitles)
    linkProbabilities.set(resolveRedirect(hintData, title), EXISTING_LINK_PROBABILITY);
  await yieldToMainThread();
  const contextLinks = [...linkProbabilities]
    .filter(([title]) => isLinkable(hintData, title) && !/^\d/.test(title) && getBacklinks(title).size > 1)
    .map(([article, linkProbability]) => ({ article, linkProbability }))
    .sort((a, b) => b.linkProbability - a.linkProbability)
    .slice(0, MAX_CONTEXT_LINKS);
  await yieldToMainThread();
  const weightedContext = computeContextWeights(contextLinks, computePairRelatedness);

  return {
    tokenizedText,
    hintData,
    contextQuality: weightedContext.quality / MAX_CONTEXT_LINKS,
    getBacklinks,
    getRelatedness: memoizeByKey((title) =>
      computeContextRelatedness(title, weightedContext, computePairRelatedness),
    ),
    textStemIds: new Set(tokenizedText.words.map(({ stemId }) => stemId)),
  };
}
