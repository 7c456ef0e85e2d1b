import { fetchCategoryPages } from "../../api/category-links";
import type { Api } from "../../api/client";
import { computeMean, findMode, getOrInsert } from "../../base/collections";
import {
  buildOutline,
  type HeadingGlossary,
  loadHeadingGlossary,
  normalizeHeading,
  type OutlineSection,
} from "../../hints/sections/heading-glossary";
import { selectReusableSections } from "../../hints/sections/heading-index";
import { isPossiblyLiving, isPosthumousHeading } from "../../hints/sections/posthumous";
import { getInterfaceLanguage } from "../../i18n/messages";
import { parseArticleSummary } from "../../similar-articles/article-summary";
import type { Article } from "../../similar-articles/types";
import type { WikiConfig } from "../../wiki/wiki-config";
import { mapArticles, type ProgressListener } from "../map-articles";
import { resolveCategory } from "./resolve-category";

/** A section is usual if at least this share of the articles, and at least two, have it at the top level. */
const MIN_SHARE = 0.25;

export interface UsualSection {
  /** The most frequent of the synonymous headings. */
  heading: string;
  /** The number of articles that have the section: under any synonym, at any level or in a compound heading. */
  articleCount: number;
  lackingTitles: string[];
}

export interface UsualOutline {
  /** Excludes redirects, disambiguation pages and, unless they are the majority, lists. */
  articleCount: number;
  /** In reading order. */
  sections: UsualSection[];
}

interface ArticleOutline {
  title: string;
  topLevelSections: OutlineSection[];
  coveredKeys: Set<string>;
  isPossiblyLiving: boolean;
}

function parseArticleOutline(article: Article, glossary: HeadingGlossary): ArticleOutline {
  const summary = parseArticleSummary(article, glossary.wikiConfig);
  const outline = buildOutline(summary.headings, glossary);
  return {
    title: article.title,
    topLevelSections: selectReusableSections(outline.filter(({ parentKey }) => !parentKey)),
    coveredKeys: new Set(outline.flatMap(({ coveredKeys }) => coveredKeys)),
    isPossiblyLiving: isPossiblyLiving(summary, glossary.sectionConfig),
  };
}

/** A compound section is present if each of its parts is. */
function hasSection({ coveredKeys }: ArticleOutline, section: OutlineSection): boolean {
  const partKeys = section.coveredKeys.filter((key) => key !== section.key);
  return (
    coveredKeys.has(section.key) || (partKeys.length > 0 && partKeys.every((key) => coveredKeys.has(key)))
  );
}

function selectUsualSections(
  articles: readonly ArticleOutline[],
  { sectionConfig }: HeadingGlossary,
): UsualSection[] {
  const occurrencesByKey = new Map<
    string,
    { section: OutlineSection; headings: string[]; positions: number[] }
  >();
  for (const { topLevelSections } of articles)
    for (const [index, section] of topLevelSections.entries()) {
      const entry = getOrInsert(occurrencesByKey, section.key, () => ({
        section,
        headings: [],
        positions: [],
      }));
      entry.headings.push(normalizeHeading(section.text));
      entry.positions.push((index + 0.5) / topLevelSections.length);
    }
  return [...occurrencesByKey.values()]
    .filter(({ headings }) => headings.length >= Math.max(2, MIN_SHARE * articles.length))
    .sort(
      (a, b) =>
        Number(a.section.isClosing) - Number(b.section.isClosing) ||
        computeMean(a.positions) - computeMean(b.positions),
    )
    .map(({ section, headings }) => {
      const otherArticles = articles.filter((article) => !hasSection(article, section));
      return {
        heading: findMode(headings) ?? section.text,
        articleCount: articles.length - otherArticles.length,
        lackingTitles: otherArticles
          .filter(
            (article) => !(article.isPossiblyLiving && isPosthumousHeading(section.text, sectionConfig)),
          )
          .map(({ title }) => title),
      };
    });
}

/** Reads every article of `categoryInput`, and returns its usual sections with the articles that lack each. */
export async function fetchUsualOutline(
  api: Api,
  wikiConfig: WikiConfig,
  categoryInput: string,
  onProgress?: ProgressListener,
): Promise<UsualOutline> {
  const category = await resolveCategory(api, wikiConfig, categoryInput);
  const glossary = await loadHeadingGlossary(wikiConfig);
  const allTitles = (await fetchCategoryPages(api, category.title))
    .filter(({ isRedirect, isDisambiguation }) => !isRedirect && !isDisambiguation)
    .map(({ title }) => title)
    .sort(new Intl.Collator(getInterfaceLanguage()).compare);
  const isList = (title: string) => glossary.sectionConfig.listTitle?.test(title) ?? false;
  const hasListMajority = findMode(allTitles.map(isList));
  const titles = allTitles.filter((title) => isList(title) === hasListMajority);
  const articles = await mapArticles(
    api,
    titles,
    (article) => parseArticleOutline(article, glossary),
    onProgress,
  );
  return { articleCount: articles.length, sections: selectUsualSections(articles, glossary) };
}
