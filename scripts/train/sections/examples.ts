import { buildHeadingCandidates, type HeadingCandidate } from "../../../lib/hints/sections/features";
import {
  buildOutline,
  type HeadingGlossary,
  isSuggestibleBodySection,
} from "../../../lib/hints/sections/heading-glossary";
import { buildHeadingIndex } from "../../../lib/hints/sections/heading-index";
import { createSeededRandom, shuffleValues } from "../../../lib/ml/logistic";
import { parseArticleSummary } from "../../../lib/similar-articles/article-summary";
import { fetchArticleSample } from "../../../lib/similar-articles/sample";
import { scanWikitext } from "../../../lib/wikitext/scan";
import { createSandboxClient } from "../../sandbox/client";
import type { Dataset, DatasetPage } from "../../sandbox/dataset/dataset";
import { createSandbox } from "../../sandbox/sandbox";

/** A training page must have a category with at least this many members. */
const MIN_CATEGORY_SIZE = 5;

/** A page truncated to its lead, with the keys of the removed sections. */
export interface SectionTrainingExample {
  title: string;
  expectedKeys: string[];
  /** `expectedKeys` without subsections; the evaluation counts only these. */
  topLevelKeys: string[];
  candidates: Pick<HeadingCandidate, "key" | "features">[];
}

/** Pages with body sections, in a seeded order. Evaluation cases have none, so they are never among them. */
export function selectTrainingPages(
  dataset: Dataset,
  glossary: HeadingGlossary,
): (DatasetPage & Pick<SectionTrainingExample, "expectedKeys" | "topLevelKeys">)[] {
  const { wikiConfig } = glossary;
  const pages = dataset.pages.filter(({ wiki, wikitext }) => wiki === dataset.home && wikitext);
  const categorySizes = new Map<string, number>();
  for (const name of pages.flatMap(({ categories = [] }) => categories))
    categorySizes.set(name, (categorySizes.get(name) ?? 0) + 1);
  const eligiblePages = pages
    .filter(({ categories = [] }) =>
      categories.some((name) => (categorySizes.get(name) ?? 0) >= MIN_CATEGORY_SIZE),
    )
    .map((page) => {
      const { headings } = parseArticleSummary(
        { title: page.title, wikitext: page.wikitext ?? "" },
        wikiConfig,
      );
      const body = buildOutline(headings, glossary).filter(isSuggestibleBodySection);
      const getKeys = (sections: typeof body) => [...new Set(sections.map(({ key }) => key))];
      return {
        ...page,
        expectedKeys: getKeys(body),
        topLevelKeys: getKeys(body.filter(({ parentKey }) => !parentKey)),
      };
    })
    .filter(({ topLevelKeys }) => topLevelKeys.length > 0);
  return shuffleValues(eligiblePages, createSeededRandom(1));
}

/** Truncates all `pages` to their leads in one sandbox and computes the heading candidates of each. */
export async function buildTrainingExamples(
  dataset: Dataset,
  pages: ReturnType<typeof selectTrainingPages>,
  glossary: HeadingGlossary,
): Promise<SectionTrainingExample[]> {
  const { wikiConfig } = glossary;
  const selectedTitles = new Set(pages.map(({ title }) => title));
  const truncatePage = (page: DatasetPage): DatasetPage => {
    if (page.wiki !== dataset.home || !selectedTitles.has(page.title)) return page;
    const { text, headings } = scanWikitext(page.wikitext ?? "", wikiConfig);
    const categories = (page.categories ?? []).map((name) => `[[${wikiConfig.prefixes.category}:${name}]]`);
    return { ...page, wikitext: text.slice(0, headings[0]?.start) + categories.join("\n") };
  };
  const sandbox = createSandbox(
    { ...dataset, pages: dataset.pages.map(truncatePage) },
    { countBytes: false },
  );
  const examples: SectionTrainingExample[] = [];
  for (const { title, expectedKeys, topLevelKeys } of pages) {
    const sample = await fetchArticleSample(createSandboxClient(sandbox), wikiConfig, { title });
    const candidates = await buildHeadingCandidates(
      sample,
      await buildHeadingIndex(sample, glossary),
      glossary.extractStems,
    );
    examples.push({
      title,
      expectedKeys,
      topLevelKeys,
      candidates: candidates.map(({ key, features }) => ({ key, features })),
    });
    sandbox.log.length = 0;
  }
  return examples;
}
