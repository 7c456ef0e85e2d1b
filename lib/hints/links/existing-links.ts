import { computeMean, computeSum, memoizeByKey } from "../../base/collections";
import { yieldToMainThread } from "../../base/yielding";
import { computeOverlap, computeRelatedness } from "../../ml/relatedness";
import { getAnchorText } from "../../wikitext/plain-text";
import { findSpanAt, mergeSpans } from "../../wikitext/spans";
import type { Link } from "../../wikitext/types";
import { resolveRedirect } from "./link-hint-data";
import { analyzeLinkPatterns, type LinkPatterns } from "./link-patterns";
import { createNearbyLinkScorer, type NearbyLinkScorer } from "./mention-context";
import type { ScoringContext } from "./scoring-context";
import { getPhraseKey, type PhraseKey, type Token } from "./token-table";

/** The expected number of links that is added to every text, so that one link in a stub is not full coverage. */
const COVERAGE_SMOOTHING = 2;
/** Bounds the cost of `getRelatedness`, which compares a title with each of these links. */
const MAX_COMPARED_LINKS = 100;
const NEAREST_LINK_COUNT = 3;

/** A target that the text mentions and does not link. */
export interface MissingTarget {
  linkPrior: number;
  isName: boolean;
  title: string;
}

/** Statistics of the links that the text's prose already has, without dates. */
export interface ExistingLinks extends LinkPatterns {
  linkCount: number;
  /** Returns the linked fraction of the text's targets that resemble `title` in word count, case and generality. */
  getSimilarTargetCoverage(title: string, isName: boolean): number;
  /** The estimated fraction of the text's linkable targets that are linked, 0…1. */
  coverage: number;
  nameCoverage: number;
  termCoverage: number;
  /** Counts the links within `radius` words of a mention. */
  countNearby: NearbyLinkScorer;
  anchorKeys: Set<PhraseKey>;
  /** The words of the anchors and of the linked titles. */
  stemIds: Set<number>;
  /** Returns the mean relatedness of `title` to the `NEAREST_LINK_COUNT` links that are most related to it. */
  getRelatedness(title: string): number;
}

export async function analyzeExistingLinks(
  context: ScoringContext,
  missingTargets: MissingTarget[],
): Promise<ExistingLinks> {
  const { tokenizedText, hintData, getBacklinks } = context;
  const { page, words } = tokenizedText;
  const { tokenTable, pages } = hintData.corpus;
  const nonProseSpans = mergeSpans([...page.regions.template, ...page.regions.ref]);
  const links: (Link & { anchorWords: Token[] })[] = [];
  const stemIds = new Set<number>();
  for (const [i, link] of page.links.entries()) {
    if (i % 50 === 0) await yieldToMainThread();
    const { kind, title, start } = link;
    if (
      kind !== "article" ||
      !title ||
      findSpanAt(nonProseSpans, start) ||
      hintData.locale.isDateTitle(title)
    )
      continue;
    const anchorWords = tokenTable.tokenize(getAnchorText(page, link));
    links.push({ ...link, anchorWords });
    for (const { stemId } of [...anchorWords, ...tokenTable.tokenize(title)]) stemIds.add(stemId);
  }
  const linkCounts = new Float32Array(words.length);
  let wordIndex = 0;
  for (const { start } of links) {
    while ((words[wordIndex]?.start ?? Infinity) < start) wordIndex++;
    linkCounts[wordIndex] = (linkCounts[wordIndex] ?? 0) + 1;
  }
  const isNameByTitle = new Map(
    links.map(({ title, anchorWords }) => [
      resolveRedirect(hintData, title),
      Boolean(anchorWords[0]?.isCapitalized),
    ]),
  );
  function computeCoverage(isIncluded: (isName: boolean) => boolean): number {
    const linkedCount = [...isNameByTitle.values()].filter(isIncluded).length;
    const missingCount = computeSum(
      missingTargets.map(({ isName, linkPrior }) => (isIncluded(isName) ? linkPrior : 0)),
    );
    return linkedCount / (linkedCount + missingCount + COVERAGE_SMOOTHING);
  }
  const linkBacklinks = [...isNameByTitle.keys()]
    .map(getBacklinks)
    .filter(({ size }) => size > 1)
    .slice(0, MAX_COMPARED_LINKS);
  await yieldToMainThread();
  const getTargetGroup = (title: string, isName: boolean) =>
    [
      isName,
      title.includes(" "),
      Math.min(3, Math.ceil(Math.log2(getBacklinks(title).size + 1) / 1.5)),
    ].join();
  const getGroupCounts = memoizeByKey(() => ({ linkedCount: 0, missingCount: 0 }));
  for (const [title, isName] of isNameByTitle) getGroupCounts(getTargetGroup(title, isName)).linkedCount++;
  for (const { title, isName } of missingTargets)
    getGroupCounts(getTargetGroup(title, isName)).missingCount++;
  await yieldToMainThread();
  const linkPatterns = await analyzeLinkPatterns(
    tokenizedText,
    links.map(({ start, end, trail }) => ({ start, end: end + trail.length })),
  );
  await yieldToMainThread();
  return {
    ...linkPatterns,
    linkCount: isNameByTitle.size,
    getSimilarTargetCoverage(title, isName) {
      const { linkedCount, missingCount } = getGroupCounts(getTargetGroup(title, isName));
      return linkedCount / (linkedCount + missingCount + COVERAGE_SMOOTHING);
    },
    coverage: computeCoverage(() => true),
    nameCoverage: computeCoverage((isName) => isName),
    termCoverage: computeCoverage((isName) => !isName),
    countNearby: createNearbyLinkScorer(linkCounts),
    anchorKeys: new Set(links.map(({ anchorWords }) => getPhraseKey(anchorWords))),
    stemIds,
    getRelatedness: memoizeByKey((title) =>
      computeMean(
        linkBacklinks
          .map((backlinks) =>
            computeRelatedness(computeOverlap(backlinks, getBacklinks(title)), pages.length),
          )
          .sort((a, b) => b - a)
          .slice(0, NEAREST_LINK_COUNT),
      ),
    ),
  };
}
