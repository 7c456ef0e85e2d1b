import { fetchBacklinkTitles } from "../../lib/api/links";
import { selectForeignArticle } from "../../lib/facts/article-extract";
import { createMessages } from "../../lib/i18n/messages";
import { type Item, selectTerm } from "../../lib/wiki/items";
import { buildPageUrl } from "../../lib/wiki/urls";
import { CardImage } from "../card/CardImage";
import { useMistok, usePreferences } from "../context/app-context";
import { useAsyncData } from "../context/use-async-data";
import { ExtractFigure } from "../facts/ArticleExtract";
import { FactTable } from "../facts/Facts";
import { useLanguages } from "../item/use-item";
import { DescriptionText } from "../ui/DescriptionText";
import { ErrorNotice } from "../ui/ErrorNotice";
import { Notice } from "../ui/Notice";
import { Progress } from "../ui/Progress";
import en from "./i18n/placeholder/en.json";
import uk from "./i18n/placeholder/uk.json";
import css from "./placeholder.css?inline";

const message = createMessages({ uk, en });
const MAX_BACKLINK_COUNT = 12;

function Backlinks({ title }: { title: string }) {
  const { home } = useMistok().api;
  const { data, error, refetch } = useAsyncData({
    key: [title],
    loadData: (api) => fetchBacklinkTitles(api, home, [title], { rowLimit: MAX_BACKLINK_COUNT }),
  });
  if (error !== undefined) return <ErrorNotice error={error} onRetry={refetch} />;
  if (!data) return <Progress />;
  const backlinkTitles = data.titles.get(title) ?? [];
  if (backlinkTitles.length === 0) return <p class="subtle">{message("no-backlinks")}</p>;
  return (
    <ul class="plain-list placeholder-backlinks">
      {backlinkTitles.map((backlinkTitle) => (
        <li key={backlinkTitle} lang={home}>
          <a href={buildPageUrl(home, backlinkTitle)}>{backlinkTitle}</a>
        </li>
      ))}
      {!data.isComplete && (
        <li>
          <a href={buildPageUrl(home, `Special:WhatLinksHere/${title}`)}>{message("all-backlinks")}</a>
        </li>
      )}
    </ul>
  );
}

/** A placeholder for the missing article `title`, with data on `item` from Wikidata and another edition. */
export function Placeholder({ title, item }: { title: string; item: Item }) {
  const { api, features } = useMistok();
  const { summaries } = usePreferences().settings;
  const languages = useLanguages();
  const article = selectForeignArticle(item.articles, api.home, languages);
  const textProps = { home: api.home, description: selectTerm(item.descriptions, api.home, languages) };
  return (
    <div class="stack placeholder">
      <style>{css}</style>
      <Notice kind="warning">
        <p>
          <b>{message("not-article")}</b> {message("not-article-rest")}
        </p>
      </Notice>
      <div class="placeholder-columns">
        <div class="stack">
          <div class="placeholder-lead">
            {summaries ? (
              <features.Summary link={{ title }} item={item} verdict="likely" {...textProps} />
            ) : (
              <DescriptionText {...textProps} />
            )}
          </div>
          {article && <h3>{message("opening")}</h3>}
          {article && <ExtractFigure article={article} />}
          <h3>{message("backlinks")}</h3>
          <Backlinks title={title} />
        </div>
        <div class="stack placeholder-facts">
          <CardImage article={article} />
          <FactTable item={item} verdict="likely" showsSources />
        </div>
      </div>
    </div>
  );
}
