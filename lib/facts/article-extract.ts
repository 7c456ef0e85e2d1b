import type { Api } from "../api/client";
import { fetchExtract } from "../api/pages";
import type { ArticleRef } from "../matching/types";
import type { Item } from "../wiki/items";
import { sortLanguagesByPreference } from "../wiki/languages";

const SENTENCE_COUNT = 3;

/** Selects the article of `articles` outside `home` whose language the reader prefers. */
export function selectForeignArticle(
  articles: Item["articles"],
  home: string,
  languages: string[],
): ArticleRef | undefined {
  const language = sortLanguagesByPreference(Object.keys(articles), languages).find((code) => code !== home);
  return language ? { language, title: articles[language] ?? "" } : undefined;
}

/** Fetches the first `SENTENCE_COUNT` sentences of an article as plain text. Empty if it has no lead. */
export function fetchArticleExtract(api: Api, { language, title }: ArticleRef): Promise<string> {
  return fetchExtract(api, language, title, SENTENCE_COUNT);
}
