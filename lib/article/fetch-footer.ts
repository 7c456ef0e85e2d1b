import type { Budget } from "../api/budget";
import { fetchHomeCategoryTitles, fetchUntranslatedCategoryTitles } from "../api/category-info";
import type { Api } from "../api/client";
import { fetchSelectedPages } from "../api/item-pages";
import { BATCH_SIZE } from "../api/query";
import type { ArticleRef } from "../matching/types";
import { filterTopicalNames, getCategoryName } from "../similar-articles/categories";
import { normalizeTitle } from "../wiki/titles";
import type { WikiConfig } from "../wiki/wiki-config";
import { getDraftConfig } from "../wikis/draft-config";
import { getCategoryNames } from "../wikitext/scan";
import { hasSameClass, hasSharedValues, TOPIC_PROPERTIES } from "./learning/comparable-examples";
import type { TrainingData } from "./learning/fetch-training-data";
import type { Vocabulary } from "./learning/fixed-text";
import { generateCategories, generateClosingTemplates } from "./learning/footer";

export interface DraftFooter {
  closingTemplates: string[];
  categories: string[];
}

/** Generates closing templates and categories from the subject's statements, and keeps those that exist. */
export async function fetchFooter(
  api: Api,
  wikiConfig: WikiConfig,
  { subject, examples, vocabulary }: TrainingData & { vocabulary: Vocabulary },
): Promise<DraftFooter> {
  const draftConfig = getDraftConfig(api.home);
  const sameClassExamples = examples.filter((example) => hasSameClass(example, subject));
  const { templates, stubTags } = await generateClosingTemplates(
    sameClassExamples,
    subject,
    vocabulary,
    draftConfig,
  );
  const allStubTags = [...stubTags, draftConfig.defaultStubTag];
  const categories = filterTopicalNames(
    await generateCategories(sameClassExamples, subject, vocabulary),
    wikiConfig,
  );
  const toTemplateTitle = (name: string) => `${wikiConfig.prefixes.template}:${normalizeTitle(name)}`;
  const toCategoryTitle = (name: string) => `${wikiConfig.prefixes.category}:${normalizeTitle(name)}`;
  const titles = [...[...allStubTags, ...templates].map(toTemplateTitle), ...categories.map(toCategoryTitle)];
  const pages = await fetchSelectedPages(api, api.home, { titles: titles.slice(0, BATCH_SIZE) });
  const existingTitles = new Set(pages.flatMap((page) => (page.missing || page.invalid ? [] : page.title)));
  const filterTemplates = (names: string[]) =>
    names.filter((name) => existingTitles.has(toTemplateTitle(name)));
  return {
    closingTemplates: [...filterTemplates(templates), ...filterTemplates(allStubTags).slice(0, 1)],
    categories: categories.map(normalizeTitle).filter((name) => existingTitles.has(toCategoryTitle(name))),
  };
}

const PARENT_REQUEST_COUNT = 2;

/**
 * For the categories of `foreignArticle` without a home counterpart, returns the counterparts of their parents.
 * A parent need not contain the subject (a town's own category is in "Towns", its people are not), so it is kept
 * only if it holds examples of the subject's class whose shared values the subject has too.
 */
export async function fetchParentCategories(
  api: Api,
  budget: Budget,
  foreignArticle: ArticleRef,
  { subject, examples }: TrainingData,
): Promise<string[]> {
  if (budget.remaining < PARENT_REQUEST_COUNT) return [];
  const { language, title } = foreignArticle;
  const titles = (await fetchUntranslatedCategoryTitles(api, language, title)).slice(0, BATCH_SIZE);
  if (titles.length === 0) return [];
  return (await fetchHomeCategoryTitles(api, language, titles)).map(getCategoryName).filter((name) => {
    const members = examples.filter(
      (example) => hasSameClass(example, subject) && getCategoryNames(example.page).includes(name),
    );
    return members.length > 0 && hasSharedValues(members, subject, TOPIC_PROPERTIES);
  });
}
