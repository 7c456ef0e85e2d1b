import { useMemo } from "preact/hooks";
import { loadDraftItem } from "../../../lib/article/draft-session";
import { toEditChoice } from "../../../lib/edits/review-rows";
import { fetchPageLinks, findTextLinks, indexFirstLinks } from "../../../lib/edits/text-links";
import { selectListedTitles } from "../../../lib/hints/red-links/listed-titles";
import type { PageLinks } from "../../../lib/matching/types";
import { scanWikitext } from "../../../lib/wikitext/scan";
import { extractSentence, type Sentence } from "../../../lib/wikitext/sentence";
import { AppContext, useMistok } from "../../context/app-context";
import { PreviewButton } from "../../panel/PreviewButton";
import { ReviewStatus } from "../../panel/ReviewStatus";
import { ReviewTable } from "../../panel/ReviewTable";
import { SelectionTools } from "../../panel/SelectionTools";
import { useReview } from "../../panel/use-review";
import { ErrorNotice } from "../../ui/ErrorNotice";
import { Progress } from "../../ui/Progress";
import type { HintsProps } from "../props";
import { useAsyncTask } from "../use-async-task";
import { message } from "./messages";
import { useMatcherContext } from "./use-matcher-context";

interface RedLinkTableProps {
  listedTitles: ReadonlySet<string>;
  approvedText?: string;
  getSentence(title: string): Sentence | undefined;
}

function RedLinkTable({ listedTitles, approvedText, getSentence }: RedLinkTableProps) {
  const { openDialog, features } = useMistok();
  const review = useReview("page", (title) => listedTitles.has(title));
  const { rows, selectedRows, error } = review;
  function openPreview() {
    if (selectedRows.length === 0) return;
    const choices = selectedRows.map(toEditChoice);
    openDialog((close) => (
      <features.EditorChangeDialog choices={choices} approvedText={approvedText} onClose={close} />
    ));
  }
  if (rows.length === 0) return <p class="subtle">{message("none")}</p>;
  return (
    <>
      <div class="row">
        <ReviewStatus review={review} />
      </div>
      <div class="row panel-tools">
        <PreviewButton rowCount={selectedRows.length} onClick={openPreview} />
        <SelectionTools review={review} />
      </div>
      {error !== undefined && !review.isRunning && (
        <ErrorNotice error={error} onRetry={review.retryMatching} />
      )}
      <ReviewTable canEdit review={review} getSentence={getSentence} onPreview={openPreview} />
    </>
  );
}

function MatchedLinks({
  pageLinks,
  isUnsaved,
  ...tableProps
}: RedLinkTableProps & { pageLinks: PageLinks; isUnsaved: boolean }) {
  return (
    <AppContext.Provider value={useMatcherContext(pageLinks, isUnsaved)}>
      <RedLinkTable {...tableProps} />
    </AppContext.Provider>
  );
}

function useTextLinks(text: string) {
  const { wikiConfig } = useMistok();
  return useMemo(() => {
    const page = scanWikitext(text, wikiConfig);
    const links = findTextLinks(page);
    return { page, links, firstLinks: indexFirstLinks(links) };
  }, [text, wikiConfig]);
}

/** Lists the red links of `text` with their matches. Requests derive only from `approved` or `savedText`. */
export function RedLinkHints({
  text,
  savedText,
  approved,
  hasUnsentText,
}: HintsProps & { savedText: string }) {
  const { api, pageContext } = useMistok();
  const { title } = pageContext;
  const currentLinks = useTextLinks(text);
  const sendableLinks = useTextLinks(approved?.text ?? savedText);
  const isUnsaved = approved !== undefined;
  // Typing that changes no link target sends no request.
  const linksKey = useMemo(
    () => JSON.stringify(sendableLinks.links.map(({ link }) => [link.title, link.templateTarget])),
    [sendableLinks],
  );
  const {
    value: pageLinks,
    error,
    retryTask,
  } = useAsyncTask(
    (signal) =>
      fetchPageLinks(
        api.with({ signal, noStore: isUnsaved }),
        title,
        sendableLinks.links,
        pageContext.exists ? undefined : loadDraftItem(title),
      ),
    [linksKey],
  );
  const listedTitles = useMemo(
    () => selectListedTitles(sendableLinks.links, currentLinks.links),
    [sendableLinks, currentLinks],
  );
  const unsentCount = [...currentLinks.firstLinks.keys()].filter(
    (linkTitle) => !sendableLinks.firstLinks.has(linkTitle),
  ).length;

  function getSentence(linkTitle: string) {
    const span = currentLinks.firstLinks.get(linkTitle);
    return span && extractSentence(currentLinks.page, span);
  }
  const placeholder = error ? <ErrorNotice error={error} onRetry={retryTask} /> : <Progress />;
  return (
    <div class="stack">
      {hasUnsentText && unsentCount > 0 && <p class="subtle">{message("unsent", unsentCount)}</p>}
      {pageLinks ? (
        <MatchedLinks
          key={`${isUnsaved}${linksKey}`}
          pageLinks={pageLinks}
          isUnsaved={isUnsaved}
          listedTitles={listedTitles}
          approvedText={approved?.text}
          getSentence={getSentence}
        />
      ) : (
        placeholder
      )}
    </div>
  );
}
