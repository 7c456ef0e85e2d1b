import { getInterfaceLanguage } from "../../lib/i18n/messages";
import {
  getCandidateArticles,
  getCandidateName,
  selectArticleLanguages,
} from "../../lib/matching/candidate-display";
import { applyHomeTitle } from "../../lib/matching/decision/proposals";
import type { LinkMatch, MatchCandidate, Proposal, RedLink } from "../../lib/matching/types";
import { selectTerm, type Term } from "../../lib/wiki/items";
import { getLanguageName, toLanguageCode } from "../../lib/wiki/languages";
import { buildItemUrl, buildPageUrl } from "../../lib/wiki/urls";
import { useMistok, usePreferences } from "../context/app-context";
import type { ItemViewProps } from "../context/item-view-props";
import { message as itemMessage } from "../item/messages";
import { useItems, useLanguages } from "../item/use-item";
import { DescriptionText } from "../ui/DescriptionText";
import { ErrorNotice } from "../ui/ErrorNotice";
import { Progress } from "../ui/Progress";
import { TermText } from "../ui/TermText";
import { AcceptAction } from "./AcceptAction";
import { CardImage } from "./CardImage";
import { Details } from "./Details";
import { message } from "./messages";
import { Verdict } from "./Verdict";

interface ItemViewOwnProps {
  link: RedLink;
  match: LinkMatch;
  candidate: MatchCandidate;
  /** Undefined until the match is settled. */
  proposal?: Proposal;
  onPick(candidate: MatchCandidate): void;
  onReject(target: string, label: string): void;
}

/** The card body for one candidate: name, summary and image, then the verdict, then the actions. */
export function ItemView({ link, match, candidate, onPick, onReject, ...props }: ItemViewOwnProps) {
  const { api, features, pageContext } = useMistok();
  const { home } = api;
  const { ArticleOpening, StartArticle, Summary } = features;
  const { settings } = usePreferences();
  const languages = useLanguages();
  const items = useItems([candidate.item]);
  const item = items.data?.get(candidate.item);
  const name = getCandidateName(candidate, item, home, languages);
  const description = item && selectTerm(item.descriptions, home, languages);

  const homeTitle = item?.articles[home] ?? candidate.homeTitle;
  const proposal = props.proposal && applyHomeTitle(props.proposal, homeTitle);
  const existing = proposal?.existing;
  const itemProps: ItemViewProps | undefined = item &&
    proposal && { link, match: { ...match, existing, proposal }, item, verdict: proposal.verdict };

  const articles = getCandidateArticles(candidate, item);
  const articleLanguages = selectArticleLanguages(articles, home, languages);
  const imageLanguage = homeTitle ? home : articleLanguages[0];
  const imageArticleTitle =
    proposal && !items.isPending && imageLanguage ? articles[imageLanguage] : undefined;

  const isClaimed = proposal?.verdict !== "unsure" && !candidate.disambiguation;
  // The summary calls an item without a home label by its home title, so the heading does too.
  const homeName = isClaimed && name.language !== home ? (homeTitle ?? link.title) : undefined;
  const [extractLanguage] = articleLanguages;
  const leadsWithOpening =
    !pageContext.user && settings.summaries && isClaimed && !homeTitle && extractLanguage !== undefined;
  const isHomeDescription = description?.language === home;

  function renderSummary(term: Term | undefined) {
    const textProps = { description: term, home };
    return itemProps && settings.summaries ? (
      <Summary {...itemProps} {...textProps} />
    ) : (
      <DescriptionText {...textProps} />
    );
  }
  function renderLead() {
    if (candidate.disambiguation) return <p>{itemMessage("disambiguation")}</p>;
    if (!leadsWithOpening) return renderSummary(description);
    // A home-language description has its own paragraph below.
    const fallback = (
      <DescriptionText description={isHomeDescription ? undefined : description} home={home} />
    );
    const article = { language: extractLanguage, title: articles[extractLanguage] ?? "" };
    return itemProps ? <ArticleOpening article={article} fallback={fallback} /> : fallback;
  }
  return (
    <>
      <div class="card-answer">
        <CardImage
          article={
            imageLanguage && imageArticleTitle
              ? { language: imageLanguage, title: imageArticleTitle }
              : undefined
          }
        />
        <div>
          <h2 class="card-title">
            <TermText term={homeName ? { text: homeName, language: home } : name} home={home} />
            {homeName && homeName !== name.text && (
              <small>
                {" "}
                <TermText term={name} home={home} />
              </small>
            )}
          </h2>
          {renderLead()}
        </div>
      </div>
      {leadsWithOpening && (
        <div class="card-summary">{renderSummary(isHomeDescription ? description : undefined)}</div>
      )}
      {proposal ? (
        <Verdict proposal={proposal} onReject={() => onReject(candidate.item, name.text)} />
      ) : (
        <div class="card-verdict">
          <Progress label={message("checking")} />
        </div>
      )}
      <div class="row card-articles">
        {articleLanguages.length > 0 && <span class="subtle">{message("read-in")}</span>}
        {articleLanguages.map((language) => (
          <a
            key={language}
            href={buildPageUrl(language, articles[language] ?? "")}
            hreflang={toLanguageCode(language)}
            title={articles[language]}
          >
            {getLanguageName(language, getInterfaceLanguage())}
          </a>
        ))}
        <a href={buildItemUrl(item?.id ?? candidate.item)}>{message("wikidata")}</a>
      </div>
      {items.error && !match.error && <ErrorNotice error={items.error} onRetry={items.refetch} />}
      <div class="row card-actions">
        {itemProps && <AcceptAction {...itemProps} />}
        {itemProps && settings.startArticle && !existing && <StartArticle {...itemProps} />}
      </div>
      <Details
        link={link}
        itemProps={itemProps}
        otherCandidates={match.candidates.filter(({ item: id }) => id !== candidate.item)}
        onPick={onPick}
      />
    </>
  );
}
