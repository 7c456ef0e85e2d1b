import { fetchCategoryPages } from "../../api/category-links";
import type { Api } from "../../api/client";
import { iterateSearchResults } from "../../api/page-lists";
import { buildKeywordQuery, buildTextQuery, extractSearchWords } from "../../api/search";
import { getInterfaceLanguage } from "../../i18n/messages";
import { getCategoryName } from "../../similar-articles/categories";
import type { WikiConfig } from "../../wiki/wiki-config";
import { normalizeTypography } from "../../wikis/text-folding";
import type { ProgressListener } from "../map-articles";
import { RelationInputError } from "./input-error";
import { fetchMemberLinks } from "./member-links";
import { resolveCategory } from "./resolve-category";
import { buildTargetIndex } from "./target-index";

/** The values as the user typed them. */
export interface RelationQuery {
  sourceCategory: string;
  targetCategory: string;
  /** A page of `targetCategory` counts only if the wiki's search finds all of these words in it. */
  words?: string;
}

export interface RelatedArticle {
  title: string;
  /** The pages of the target category that it links to, with redirects resolved. */
  targetTitles: string[];
}

/** A partition of the source category's articles. Both lists are sorted by title. */
export interface RelationResult {
  linked: RelatedArticle[];
  unlinked: RelatedArticle[];
}

/** Returns "" for blank `words`. Rejects input that the query would not represent in full. */
function buildWordQuery(words: string): string {
  const terms = extractSearchWords(normalizeTypography(words));
  const query = buildTextQuery(terms);
  if (query === terms.join(" ") && (query || !words.trim())) return query;
  throw new RelationInputError("invalid-words", words, "`words` has no letters or digits, or is too long");
}

async function fetchTargetPages(api: Api, category: string, wordQuery: string) {
  const pages = await fetchCategoryPages(api, category, { includeRedirectTitles: true });
  if (!wordQuery) return pages;
  const query = `${wordQuery} ${buildKeywordQuery({ incategory: [getCategoryName(category)] })}`;
  const matchingTitles = new Set<string>();
  for await (const hits of iterateSearchResults(api, query))
    for (const { title } of hits) matchingTitles.add(title);
  return pages.filter(({ title }) => matchingTitles.has(title));
}

/**
 * Finds the articles of one category that link to a page of another, and those that do not. Links from
 * templates and through redirects count; a link from an article to itself does not.
 */
export async function searchRelatedArticles(
  api: Api,
  wikiConfig: WikiConfig,
  { sourceCategory, targetCategory, words = "" }: RelationQuery,
  onProgress?: ProgressListener,
): Promise<RelationResult> {
  const wordQuery = buildWordQuery(words);
  const resolveInput = (input: string) => resolveCategory(api, wikiConfig, input);
  const [sourcePromise, targetPromise] = [resolveInput(sourceCategory), resolveInput(targetCategory)];
  // If both categories are invalid, the error of `sourceCategory` is reported, whichever response comes first.
  await Promise.allSettled([sourcePromise, targetPromise]);
  const [source, target] = [await sourcePromise, await targetPromise];
  const [members, targetPages] = await Promise.all([
    fetchCategoryPages(api, source.title),
    fetchTargetPages(api, target.title, wordQuery),
  ]);
  const links = await fetchMemberLinks(api, source.title, members, buildTargetIndex(targetPages), onProgress);
  const { compare } = new Intl.Collator(getInterfaceLanguage());
  const articles = [...links]
    .map(([title, targetTitles]) => ({ title, targetTitles }))
    .sort((a, b) => compare(a.title, b.title));
  return {
    linked: articles.filter(({ targetTitles }) => targetTitles.length > 0),
    unlinked: articles.filter(({ targetTitles }) => targetTitles.length === 0),
  };
}
