import { cdxIconClose } from "@wikimedia/codex-icons";
import { useLayoutEffect, useState } from "preact/hooks";
import { deriveBannerState } from "../../lib/article/banner-state";
import { parseDraftItemParameter } from "../../lib/article/draft-session";
import { isSitelinkMissing } from "../../lib/article/sitelink";
import { observeActiveEditor } from "../../lib/editors/active-editor";
import type { Editor } from "../../lib/editors/editor";
import { isEditorOpenInTab } from "../../lib/editors/editor-presence";
import type { MatchCandidate } from "../../lib/matching/types";
import type { Item } from "../../lib/wiki/items";
import { buildPageUrl } from "../../lib/wiki/urls";
import { useMistok, usePreferences } from "../context/app-context";
import { useAsyncData } from "../context/use-async-data";
import { ItemIntro } from "../facts/ItemIntro";
import { CandidateList } from "../item/CandidateList";
import { message as itemMessage } from "../item/messages";
import { formatReasons } from "../item/reasons";
import { TitleWarningList } from "../item/TitleWarningList";
import { Button } from "../ui/Button";
import { Embedded } from "../ui/Embedded";
import { ErrorNotice } from "../ui/ErrorNotice";
import { createLazyComponent } from "../ui/lazy";
import { Notice } from "../ui/Notice";
import { Progress } from "../ui/Progress";
import css from "./article.css?inline";
import { message } from "./messages";
import { SitelinkPrompt } from "./SitelinkPrompt";
import { StartArticle } from "./StartArticle";
import { usePageItem } from "./use-page-item";

const DraftPrompt = createLazyComponent(async () => (await import("./DraftPrompt")).DraftPrompt);
const Placeholder = createLazyComponent(async () => (await import("./Placeholder")).Placeholder);

function mountBannerHost(host: HTMLElement) {
  host.id = "mistok-new-article";
  // Override VisualEditor's styles, which dim and disable the siblings of the content element.
  Object.assign(host.style, { opacity: "1", pointerEvents: "auto", userSelect: "text" });
  document.getElementById("mw-content-text")?.before(host);
}

function BannerContent({ onClose }: { onClose(): void }) {
  const { api, wikiConfig, pageContext, features } = useMistok();
  const { title, exists } = pageContext;
  const { ItemPicker } = features;
  const pageItem = usePageItem();
  const { match, item, isUserSelected, isPending, error, retryLoad, selectItem } = pageItem;
  const [isPicking, setPicking] = useState(false);
  const [isDrafting, setDrafting] = useState(
    () => !exists && parseDraftItemParameter(location.search) !== undefined,
  );
  const [isConnected, setConnected] = useState(false);
  const [editor, setEditor] = useState<Editor>();
  useLayoutEffect(() => {
    const controller = new AbortController();
    observeActiveEditor(wikiConfig, setEditor, controller.signal);
    return () => controller.abort();
  }, [wikiConfig]);

  function handlePick(candidate: MatchCandidate) {
    selectItem(candidate.item);
    setPicking(false);
    setDrafting(false);
  }
  const { conflictingTitle, similarTitle, alternativeCandidates } = deriveBannerState(
    pageItem,
    pageContext,
    api.home,
  );
  // Above an editor, the placeholder opens by default only for a signed-out user: a red link opens the edit form.
  const [isPlaceholderRequested, setPlaceholderRequested] = useState<boolean>();
  const isEditing = editor !== undefined || isEditorOpenInTab();
  const canShowPlaceholder = item !== undefined && !exists && !conflictingTitle;
  const showsPlaceholder =
    canShowPlaceholder && (isPlaceholderRequested ?? (!isEditing || !(pageContext.user || isDrafting)));
  const renderAction = (subjectItem: Item) => {
    if (exists) return !conflictingTitle && <SitelinkPrompt item={subjectItem} onChange={setConnected} />;
    // VisualEditor's visual mode does not accept wikitext, so the draft opens in a new tab there.
    const acceptsWikitext = editor && !editor.frame.matches(".ve-ui-surface-visual");
    const onInsertDraft = acceptsWikitext ? () => setDrafting(true) : undefined;
    return (
      !isDrafting && (
        <StartArticle link={{ title }} item={subjectItem} verdict="likely" onInsertDraft={onInsertDraft} />
      )
    );
  };

  return (
    <section class="stack new-article-banner" aria-label={message("banner-heading")}>
      <style>{css}</style>
      <div class="new-article-banner-header">
        <h2>{message(exists ? "banner-heading-connect" : "banner-heading")}</h2>
        <Button weight="quiet" icon={cdxIconClose} label={message("hide")} onClick={onClose} />
      </div>
      {isPending && <Progress label={message("matching")} />}
      {error !== undefined && <ErrorNotice error={error} onRetry={retryLoad} />}
      {item && <ItemIntro item={item} omitsDescription={showsPlaceholder} />}
      {item && !isUserSelected && match?.proposal && (
        <p class="subtle">
          <b>{itemMessage(`verdict-${match.proposal.verdict}`)}.</b> {formatReasons(match.proposal.reasons)}
        </p>
      )}
      {!item && !similarTitle && !isPending && !error && (
        <p>{message(alternativeCandidates.length > 0 ? "several" : "not-found")}</p>
      )}
      {conflictingTitle && (
        <TitleWarningList warnings={[{ kind: "has-article", title: conflictingTitle }]} title={title} />
      )}
      {similarTitle && (
        <p>
          {message("similar")} <a href={buildPageUrl(api.home, similarTitle)}>{similarTitle}</a>
        </p>
      )}
      {item && editor && isDrafting && <DraftPrompt item={item} editor={editor} />}
      {isConnected ? (
        <Notice kind="success">
          <p>{message("connected")}</p>
        </Notice>
      ) : (
        <div class="row">
          {item && renderAction(item)}
          {!isPending && (
            <Button weight="link" aria-expanded={isPicking} onClick={() => setPicking(!isPicking)}>
              {message(item ? "pick-other" : "pick")}
            </Button>
          )}
          {canShowPlaceholder && isEditing && (
            <Button
              weight="link"
              aria-expanded={showsPlaceholder}
              onClick={() => setPlaceholderRequested(!showsPlaceholder)}
            >
              {message(showsPlaceholder ? "hide-placeholder" : "show-placeholder")}
            </Button>
          )}
        </div>
      )}
      {isPicking && alternativeCandidates.length > 0 && (
        <CandidateList candidates={alternativeCandidates} onPick={handlePick} />
      )}
      {isPicking && <ItemPicker link={{ title }} onPick={handlePick} />}
      {showsPlaceholder && <Placeholder key={item.id} title={title} item={item} />}
    </section>
  );
}

/** Shown above a missing article, its editor, or a newly created article that has no Wikidata item. */
export function NewArticleBanner() {
  const { pageContext } = useMistok();
  const { enabled, startArticle } = usePreferences().settings;
  const [isHidden, setHidden] = useState(false);
  const isEnabled = enabled && startArticle && !isHidden;
  const sitelinkCheck = useAsyncData({
    key: [pageContext.title],
    loadData: (api) => isSitelinkMissing(api, pageContext.title),
    isEnabled: isEnabled && pageContext.exists,
    // The banner must stay mounted after it adds the sitelink, to show the result.
    reloadsAfterWrite: false,
  });
  // Show the banner if the check fails: the write checks again and never overwrites a sitelink.
  if (!isEnabled || (pageContext.exists && !sitelinkCheck.data && !sitelinkCheck.error)) return null;
  return (
    <Embedded mountHost={mountBannerHost}>
      <BannerContent onClose={() => setHidden(true)} />
    </Embedded>
  );
}
