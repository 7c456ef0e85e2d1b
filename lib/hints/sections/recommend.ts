import { yieldToMainThread } from "../../base/yielding";
import type { LogisticModel } from "../../ml/logistic";
import type { ArticleSample } from "../../similar-articles/types";
import { type Counterpart, type ForeignSection, translateOutline } from "./counterparts";
import { buildCategoryGroups, buildHeadingCandidates } from "./features";
import type { HeadingConcept, HeadingGlossary } from "./heading-glossary";
import {
  buildHeadingIndex,
  findCommonSpelling,
  type HeadingIndex,
  type HeadingOccurrence,
} from "./heading-index";
import { computeSectionProbability } from "./section-model";
import { computeSectionOrderStats, type SectionOrderStats } from "./section-order";
import { computeSectionSupport, type SectionSupport } from "./section-support";
import { createFitClassifier, type SubjectFit } from "./subject-fit";
import { filterSameTypeArticles } from "./subject-type";

export interface SectionHint extends HeadingConcept, SubjectFit {
  probability: number;
  /** Absent when only counterparts have the section. */
  support?: SectionSupport;
  /** The section in other editions. */
  sources: ForeignSection[];
  orderStats: SectionOrderStats;
}

/** The suggested sections, before those that the article already has are removed. */
export interface Recommendation {
  /** In descending order of probability. */
  body: SectionHint[];
  /** The hints that the first batch of the sample supports, with the evidence of that batch. */
  early: SectionHint[];
  /** In their usual order. */
  closing: SectionHint[];
  /** Sections of a counterpart that have no known heading on the home wiki. */
  foreign: ForeignSection[];
  /** The number of similar articles that have body sections. */
  comparedArticleCount: number;
}

/** A closing section is suggested if this share of the `CLOSING_SAMPLE_SIZE` most similar articles has it. */
const MIN_CLOSING_SHARE = 0.6;
const CLOSING_SAMPLE_SIZE = 20;
/** The probability that a counterpart's section applies to the home article. Set manually, not fitted. */
const COUNTERPART_PROBABILITY = { section: 0.35, subsection: 0.1 };

export const EMPTY_RECOMMENDATION: Recommendation = {
  body: [],
  early: [],
  closing: [],
  foreign: [],
  comparedArticleCount: 0,
};

export function createSectionHintFactory(
  sample: ArticleSample,
  headingIndex: HeadingIndex,
  glossary: HeadingGlossary,
) {
  const groups = buildCategoryGroups(sample, headingIndex);
  return (occurrences: HeadingOccurrence[], probability: number): SectionHint => {
    const heading = findCommonSpelling(occurrences);
    const concept = glossary.getConcept(heading);
    const outlines = concept.isClosing
      ? []
      : occurrences.map(({ articleIndex }) => headingIndex.articles[articleIndex]?.body ?? []);
    const orderStats = computeSectionOrderStats(concept.key, outlines, glossary);
    return {
      ...concept,
      heading,
      probability,
      sources: [],
      support: computeSectionSupport(occurrences, headingIndex, groups),
      orderStats,
    };
  };
}

export function buildClosingHints(
  sample: ArticleSample,
  headingIndex: HeadingIndex,
  glossary: HeadingGlossary,
): SectionHint[] {
  const createHint = createSectionHintFactory(sample, headingIndex, glossary);
  const articleCount = Math.min(CLOSING_SAMPLE_SIZE, headingIndex.articles.length);
  return glossary.wikiConfig.closingSections.flatMap(([heading = ""]) => {
    const occurrences = headingIndex.closing.get(glossary.getConcept(heading).key) ?? [];
    const share = occurrences.filter(({ articleIndex }) => articleIndex < articleCount).length / articleCount;
    return occurrences.length > 1 && share >= MIN_CLOSING_SHARE ? [createHint(occurrences, share)] : [];
  });
}

/**
 * Scores the headings of the articles in `sample` that have the subject's type. Returns no hints for an
 * uncategorised subject: text similarity alone is unreliable.
 */
export async function recommendSections(
  sample: ArticleSample,
  glossary: HeadingGlossary,
  model: LogisticModel,
): Promise<Recommendation> {
  await yieldToMainThread();
  const articles =
    sample.subject.categories.length > 0 ? filterSameTypeArticles(sample, glossary.sectionConfig) : [];
  const headingIndex = await buildHeadingIndex({ ...sample, articles }, glossary);
  await yieldToMainThread();
  const createHint = createSectionHintFactory(sample, headingIndex, glossary);
  const classifyFit = createFitClassifier(sample.subject, glossary);
  const body: SectionHint[] = [];
  for (const { occurrences, features } of await buildHeadingCandidates(
    sample,
    headingIndex,
    glossary.extractStems,
  )) {
    await yieldToMainThread();
    const hint = createHint(occurrences, computeSectionProbability(model, features));
    body.push({ ...hint, ...classifyFit(hint.heading) });
  }
  body.sort((a, b) => b.probability - a.probability);
  return {
    body,
    early: [],
    closing: buildClosingHints(sample, headingIndex, glossary),
    foreign: [],
    comparedArticleCount: headingIndex.articles.length,
  };
}

/** Combines the probabilities by noisy-OR, with each of `counterparts` as independent evidence. */
export function mergeCounterpartSections(
  recommendation: Recommendation,
  counterparts: readonly Counterpart[],
  glossary: HeadingGlossary,
): Recommendation {
  const hints = new Map(recommendation.body.map((hint) => [hint.key, hint]));
  const getSupport = (heading: string) => hints.get(glossary.getConcept(heading).key)?.probability ?? 0;
  const outlines = counterparts.map((counterpart) => translateOutline(counterpart, glossary, getSupport));
  for (const { translated } of outlines) {
    for (const { key, coveredKeys, text, parentKey, source } of translated) {
      const hint = hints.get(key) ?? {
        key,
        coveredKeys,
        isClosing: false,
        heading: text,
        probability: 0,
        sources: [],
        orderStats: computeSectionOrderStats(key, [translated], glossary),
      };
      if (hint.sources.some(({ language }) => language === source.language)) continue;
      const counterpartProbability = parentKey
        ? COUNTERPART_PROBABILITY.subsection
        : COUNTERPART_PROBABILITY.section;
      const probability = 1 - (1 - hint.probability) * (1 - counterpartProbability);
      hints.set(key, { ...hint, probability, sources: [...hint.sources, source] });
    }
  }
  return {
    ...recommendation,
    body: [...hints.values()].sort((a, b) => b.probability - a.probability),
    // Use one edition only: untranslated headings of two editions cannot be deduplicated.
    foreign: outlines.find(({ foreign }) => foreign.length > 0)?.foreign ?? [],
  };
}
