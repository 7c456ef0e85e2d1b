import type { ComponentChildren } from "preact";
import { fetchArticleExtract } from "../../lib/facts/article-extract";
import type { ArticleRef } from "../../lib/matching/types";
import { toLanguageCode } from "../../lib/wiki/languages";
import { buildPageUrl } from "../../lib/wiki/urls";
import { useAsyncData } from "../context/use-async-data";
import { ClampedText } from "./ClampedText";
import { message } from "./summary-messages";

export function useArticleExtract(article: ArticleRef) {
  return useAsyncData({
    key: [article],
    loadData: (api) => fetchArticleExtract(api.with({ priority: "interactive" }), article),
  });
}

/** The attribution that the licence of an extract requires. */
export function ExtractSource({ article: { language, title } }: { article: ArticleRef }) {
  return (
    <span>
      <a href={buildPageUrl(language, title)} hreflang={toLanguageCode(language)} title={title}>
        {message("wikipedia", language)}
      </a>
      , CC BY-SA
    </span>
  );
}

/** The first sentences of `article` in the card. Renders `fallback` while they load, on an error, or if there are none. */
export function ArticleOpening({ article, fallback }: { article: ArticleRef; fallback: ComponentChildren }) {
  const { data: text } = useArticleExtract(article);
  if (!text) return fallback;
  return (
    <ClampedText
      key={text}
      class="opening"
      language={article.language}
      source={<ExtractSource article={article} />}
    >
      {text}
    </ClampedText>
  );
}
