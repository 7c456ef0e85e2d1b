import type { Api } from "../../api/client";
import { fetchMissingTitles } from "../../api/link-targets";
import { fetchPageSources } from "../../api/page-sources";
import { yieldToMainThread } from "../../base/yielding";
import { getLargestEdition } from "../../matching/retrieval/retrieval-state";
import type { WikiConfig } from "../../wiki/wiki-config";
import { type ExtractedLinks, extractLinks, getTranscludedText } from "./extract-links";
import type { Example, ScannedArticle, ScannedTemplate } from "./types";

export interface ScanContext {
  api: Api;
  wikiConfig: WikiConfig;
  /** Title → whether it is red, for the titles that earlier scans have checked. */
  isRedByTitle: ReadonlyMap<string, boolean>;
  hasExample(title: string): boolean;
}

export interface ScanResult<Page> {
  pages: Page[];
  /** The entries to add to `isRedByTitle`. */
  checkedTitles: [title: string, isRed: boolean][];
}

async function checkNewTitles({ api, isRedByTitle }: ScanContext, pages: ExtractedLinks[]) {
  const newTitles = [...new Set(pages.flatMap(({ titles }) => titles))].filter(
    (title) => !isRedByTitle.has(title),
  );
  const missingTitles = await fetchMissingTitles(api, newTitles);
  return {
    checkedTitles: newTitles.map((title): [string, boolean] => [title, missingTitles.has(title)]),
    isRed: (title: string) => isRedByTitle.get(title) ?? missingTitles.has(title),
  };
}

/** Reads the articles `titles`, with one request per 50 of them and one per 2,000 unchecked link targets. */
export async function scanArticles(
  context: ScanContext,
  titles: string[],
): Promise<ScanResult<ScannedArticle> & { examples: [string, Example][] }> {
  const { api, wikiConfig } = context;
  const sources = await fetchPageSources(api, api.home, titles, {
    linkLanguage: getLargestEdition(wikiConfig),
  });
  const articles = [];
  for (const [title, { wikitext, revision, counterpart }] of sources) {
    articles.push({ title, revision, counterpart, ...extractLinks(title, wikitext, wikiConfig) });
    await yieldToMainThread();
  }
  const { checkedTitles, isRed } = await checkNewTitles(context, articles);
  const examples = new Map<string, Example>();
  const needsExample = (title: string) => isRed(title) && !examples.has(title) && !context.hasExample(title);
  for (const article of articles) {
    for (const [title, example] of article.iterateExamples(needsExample)) {
      examples.set(title, example);
      await yieldToMainThread();
    }
  }
  const pages = articles.map(({ title, revision, counterpart, linkedTitles, calls, templateNames }) => ({
    title,
    revision,
    counterpart,
    linkedTitles: linkedTitles.filter(isRed),
    calls,
    templateNames,
  }));
  return { pages, checkedTitles, examples: [...examples] };
}

/** Like `scanArticles`, for the templates `names`. Redirects are followed. */
export async function scanTemplates(
  context: ScanContext,
  names: string[],
): Promise<ScanResult<ScannedTemplate>> {
  const { api, wikiConfig } = context;
  const prefix = `${wikiConfig.prefixes.template}:`;
  const titles = names.map((name) => prefix + name);
  const templates = [];
  for (const [title, { wikitext }] of await fetchPageSources(api, api.home, titles, {
    followRedirects: true,
  })) {
    const links = extractLinks(title, getTranscludedText(wikitext), wikiConfig);
    templates.push({ name: title.slice(prefix.length), ...links });
    await yieldToMainThread();
  }
  const { checkedTitles, isRed } = await checkNewTitles(context, templates);
  const pages = templates.map(({ name, titles, templateNames }) => ({
    name,
    redTitles: titles.filter(isRed),
    templateNames,
  }));
  return { pages, checkedTitles };
}
