import { useState } from "preact/hooks";
import { getInterfaceLanguage } from "../../lib/i18n/messages";
import type { ArticleRef } from "../../lib/matching/types";
import { getLanguageName, toLanguageCode } from "../../lib/wiki/languages";
import { Button } from "../ui/Button";
import { ErrorNotice } from "../ui/ErrorNotice";
import { Progress } from "../ui/Progress";
import { ExtractSource, useArticleExtract } from "./ArticleOpening";
import css from "./extract.css?inline";
import { message } from "./messages";

/** The extract is rendered at the bottom of the card, which may be outside its scroll viewport. */
const scrollIntoCard = (element: HTMLElement | null) => void element?.scrollIntoView({ block: "nearest" });

/** The first sentences of `article` in full, with their attribution. */
export function ExtractFigure({
  article,
  scrollsIntoView,
}: {
  article: ArticleRef;
  scrollsIntoView?: boolean;
}) {
  const extract = useArticleExtract(article);
  if (extract.error !== undefined) return <ErrorNotice error={extract.error} onRetry={extract.refetch} />;
  if (extract.data === undefined) return <Progress />;
  return (
    <figure class="facts-extract" ref={scrollsIntoView ? scrollIntoCard : undefined}>
      <style>{css}</style>
      {extract.data ? (
        <p lang={toLanguageCode(article.language)} dir="auto">
          {extract.data}
        </p>
      ) : (
        <p>{message("extract-empty")}</p>
      )}
      <figcaption class="subtle">
        <ExtractSource article={article} />
      </figcaption>
    </figure>
  );
}

/** A toggle that fetches and shows the first sentences of `article`. */
export function ArticleExtract({ article }: { article: ArticleRef }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <div class="row">
        <Button weight="link" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
          {message("extract", getLanguageName(article.language, getInterfaceLanguage()))}
        </Button>
      </div>
      {isOpen && <ExtractFigure article={article} scrollsIntoView />}
    </>
  );
}
