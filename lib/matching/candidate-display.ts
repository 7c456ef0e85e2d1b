import { type Item, selectTerm, type Term } from "../wiki/items";
import { sortLanguagesByPreference } from "../wiki/languages";
import type { MatchCandidate } from "./types";

const MAX_ARTICLE_LINKS = 3;

/** Returns the sitelinks of `item`, or the article through which the candidate was retrieved if `item` is not loaded. */
export function getCandidateArticles({ article }: MatchCandidate, item: Item | undefined): Item["articles"] {
  return item?.articles ?? (article ? { [article.language]: article.title } : {});
}

/** Returns a label in `home` or `languages`, otherwise an article title, otherwise `candidate.name`. */
export function getCandidateName(
  candidate: MatchCandidate,
  item: Item | undefined,
  home: string,
  languages: string[],
): Term {
  const label = item && selectTerm(item.labels, home, languages);
  if (label) return label;
  const articles = getCandidateArticles(candidate, item);
  const [language = ""] = sortLanguagesByPreference(Object.keys(articles), [home, ...languages]);
  return { text: articles[language] ?? candidate.name, language };
}

/** Selects the foreign editions of `articles` to link to: those in `languages`, or any others if there are none. */
export function selectArticleLanguages(
  articles: Item["articles"],
  home: string,
  languages: string[],
): string[] {
  const editions = sortLanguagesByPreference(Object.keys(articles), languages).filter(
    (code) => code !== home,
  );
  const preferredEditions = editions.filter((code) => languages.includes(code));
  return (preferredEditions.length > 0 ? preferredEditions : editions).slice(0, MAX_ARTICLE_LINKS);
}
