import { getOrInsert } from "../../base/collections";
import type { ScanResult } from "./scan-pages";
import type { Example, ScannedArticle, ScannedTemplate, TemplateCall, TitleUsage } from "./types";

export type LinkIndex = ReturnType<typeof createLinkIndex>;

/** Most linked first. Navbox links only break ties, because one navbox adds a link to hundreds of articles. */
export function compareUsages(a: TitleUsage, b: TitleUsage): number {
  return (
    b.pages.length - a.pages.length ||
    b.navboxPageCount - a.navboxPageCount ||
    Number(a.title > b.title) - Number(a.title < b.title)
  );
}

/** Accumulates scan results into one `TitleUsage` per red title. */
export function createLinkIndex() {
  const isRedByTitle = new Map<string, boolean>();
  const usageByTitle = new Map<string, TitleUsage>();
  const articleByTitle = new Map<string, ScannedArticle>();
  const templateByName = new Map<string, ScannedTemplate>();
  /** The calls whose title exists or is invalid. */
  const otherCalls: TemplateCall[] = [];

  const getUsage = (title: string) =>
    getOrInsert(usageByTitle, title, () => ({
      title,
      pages: [],
      plainLinkPages: [],
      calls: [],
      navboxPageCount: 0,
    }));

  const getOwnRedTitles = ({ linkedTitles, calls }: ScannedArticle) =>
    new Set([...linkedTitles, ...calls.flatMap(({ title }) => (isRedByTitle.get(title) ? title : []))]);

  function addArticle(article: ScannedArticle) {
    articleByTitle.set(article.title, article);
    for (const call of article.calls)
      (isRedByTitle.get(call.title) ? getUsage(call.title).calls : otherCalls).push(call);
    const templateCallTitles = new Set(article.calls.map(({ title }) => title));
    for (const title of getOwnRedTitles(article)) {
      getUsage(title).pages.push(article.title);
      if (!templateCallTitles.has(title)) getUsage(title).plainLinkPages.push(article.title);
    }
  }

  return {
    isRedByTitle,
    articleByTitle,
    otherCalls,
    hasExample: (title: string) => usageByTitle.get(title)?.example !== undefined,
    listUsages: () => [...usageByTitle.values()].sort(compareUsages),

    addArticles({
      pages,
      checkedTitles,
      examples,
    }: ScanResult<ScannedArticle> & { examples: [string, Example][] }) {
      for (const [title, isRed] of checkedTitles) isRedByTitle.set(title, isRed);
      for (const [title, example] of examples) getUsage(title).example = example;
      pages.forEach(addArticle);
    },

    addTemplates({ pages, checkedTitles }: ScanResult<ScannedTemplate>) {
      for (const [title, isRed] of checkedTitles) isRedByTitle.set(title, isRed);
      for (const template of pages) templateByName.set(template.name, template);
    },

    /** Sets `navboxPageCount`. Call it once, after the last `addTemplates`. */
    *countNavboxLinks(): Generator<void> {
      for (const article of articleByTitle.values()) {
        const countedTitles = getOwnRedTitles(article);
        const names = new Set(article.templateNames);
        for (const name of names) {
          const { redTitles = [], templateNames = [] } = templateByName.get(name) ?? {};
          for (const nestedName of templateNames) names.add(nestedName);
          for (const title of redTitles) {
            if (!countedTitles.has(title)) getUsage(title).navboxPageCount++;
            countedTitles.add(title);
          }
        }
        yield;
      }
    },
  };
}
