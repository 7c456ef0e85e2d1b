import type { ComponentChildren } from "preact";
import { useErrorBoundary, useMemo, useRef, useState } from "preact/hooks";
import { fetchWikitext } from "../../lib/api/wikitext";
import type { Editor } from "../../lib/editors/editor";
import {
  type ChangeResult,
  extractAdjacentText,
  mergeSectionIntoArticle,
  NO_ADJACENT_TEXT,
} from "../../lib/editors/merged-article";
import { addSummaryNote } from "../../lib/editors/summary-note";
import { createHintSchedule } from "../../lib/hints/hint-schedule";
import { useMistok, usePreferences, useSubscription } from "../context/app-context";
import { ErrorNotice } from "../ui/ErrorNotice";
import { createLazyComponent } from "../ui/lazy";
import { Notice } from "../ui/Notice";
import { Progress } from "../ui/Progress";
import { HintsProgress } from "./HintsProgress";
import css from "./hints.css?inline";
import { message } from "./messages";
import type { HintsProps } from "./props";
import { SendTextPrompt } from "./SendTextPrompt";
import { SectionHints } from "./sections/SectionHints";
import { useApprovedText } from "./use-approved-text";
import { useAsyncTask } from "./use-async-task";
import { useEditorSnapshot } from "./use-editor-snapshot";
import { useGroupAnchoring } from "./use-group-anchoring";

const LinkHints = createLazyComponent(
  async () => (await import("./links/LinkHints")).LinkHints,
  () => <HintsProgress />,
);
const RedLinkHints = createLazyComponent(
  async () => (await import("./red-links/RedLinkHints")).RedLinkHints,
  () => <Progress />,
);

/** MediaWiki rejects a page over 2,048 KiB. */
const MAX_CHARACTERS = 2048 * 1024;

function useSavedText(isEnabled: boolean) {
  const { api, pageContext } = useMistok();
  const fetchText = (signal: AbortSignal) =>
    fetchWikitext(api.with({ signal, bypassCache: true }), api.home, pageContext.title);
  return useAsyncTask(isEnabled ? fetchText : undefined, [pageContext.title]);
}

function HintGroup({ title, children }: { title: string; children: ComponentChildren }) {
  const [error] = useErrorBoundary((error) => console.error(error));
  return (
    <details class="hints-group" open>
      <summary>
        <h3>{title}</h3>
      </summary>
      {error ? <Notice kind="warning">{message("render-error")}</Notice> : children}
    </details>
  );
}

/** The content of the expanded panel. The editor is read only while it is mounted. */
export function Hints({ editor }: { editor: Editor }) {
  return (
    <>
      <style>{css}</style>
      <HintsContent editor={editor} />
    </>
  );
}

function HintsContent({ editor }: { editor: Editor }) {
  const { wikiConfig } = useMistok();
  const { sectionHints, linkHints, editing } = usePreferences().settings;
  const [areRedLinksOpen, setRedLinksOpen] = useState(false);
  const usesSavedText = linkHints || areRedLinksOpen;
  const { snapshot, refreshSnapshot } = useEditorSnapshot(editor);
  const { section } = editor;
  const { previousValue: savedText, error, retryTask } = useSavedText(usesSavedText || section !== undefined);
  const adjacentText = useMemo(() => {
    if (section === undefined) return NO_ADJACENT_TEXT;
    return savedText === undefined ? undefined : extractAdjacentText(savedText, section, wikiConfig);
  }, [savedText, section, wikiConfig]);
  const article = useMemo(
    () => snapshot && adjacentText && mergeSectionIntoArticle(snapshot, adjacentText),
    [snapshot, adjacentText],
  );
  const isComparable = !usesSavedText || savedText !== undefined;
  const { approved, approveText } = useApprovedText(
    article && article.text.length <= MAX_CHARACTERS && isComparable && !snapshot?.isUnmodified
      ? article.text
      : undefined,
    savedText,
  );
  const [changeResult, setChangeResult] = useState<ChangeResult>("applied");
  const bodyRef = useRef<HTMLDivElement>(null);

  const redLinksRef = useRef<HTMLElement>(null);
  const isTooLong = article !== undefined && article.text.length > MAX_CHARACTERS;
  useGroupAnchoring(bodyRef, article !== undefined && !isTooLong && sectionHints && linkHints);
  const [schedule] = useState(() => createHintSchedule({ sectionHints, linkHints }));
  const canStartLinks = useSubscription(schedule.canStartLinks.subscribe, schedule.canStartLinks.get);

  const placeholder = error ? <ErrorNotice error={error} onRetry={retryTask} /> : <HintsProgress />;
  if (!article) return <div class="hints-body">{placeholder}</div>;
  if (isTooLong) {
    return (
      <div class="hints-body">
        <Notice kind="warning">{message("too-long", MAX_CHARACTERS)}</Notice>
      </div>
    );
  }

  const props: HintsProps = {
    text: article.text,
    editable: article.editable,
    acceptsWikitext: snapshot?.acceptsWikitext ?? false,
    approved,
    hasUnsentText: approveText !== undefined,
    applyChange(baseText, change) {
      const focusedElement = bodyRef.current?.querySelector<HTMLElement>(":focus");
      const result = baseText === article.text ? article.applyChange(change) : "stale";
      if (change.kind === "link") focusedElement?.focus();
      if (result === "applied") addSummaryNote(editor, change, wikiConfig.language);
      setChangeResult(result);
      refreshSnapshot();
      return result === "applied";
    },
    revealRange(baseText, range) {
      if (baseText === article.text) article.revealRange(range);
    },
  };
  const sendPrompt = approveText && (
    <SendTextPrompt
      onSend={() => {
        approveText();
        // The focused button is about to be removed.
        (areRedLinksOpen ? redLinksRef : bodyRef).current?.focus({ preventScroll: true });
      }}
    />
  );
  return (
    // Refresh before a click: other scripts change the text without an event, and the debounce may be
    // pending.
    <div class="hints-content" onPointerEnter={refreshSnapshot} onFocusIn={refreshSnapshot}>
      <div class="hints-body" ref={bodyRef} tabIndex={-1}>
        {sectionHints && (
          <HintGroup title={message("sections")}>
            <SectionHints {...props} sendPrompt={!usesSavedText && sendPrompt} schedule={schedule} />
          </HintGroup>
        )}
        {linkHints && (
          <HintGroup title={message("links")}>
            {savedText === undefined || !canStartLinks ? (
              placeholder
            ) : (
              <LinkHints {...props} savedText={savedText} onFirstHints={schedule.reportFirstLinks} />
            )}
          </HintGroup>
        )}
      </div>
      {editing && wikiConfig.interlanguageTemplates.length > 0 && (
        <details
          class="hints-red-links"
          onToggle={({ currentTarget }) => setRedLinksOpen(currentTarget.open)}
        >
          <summary ref={redLinksRef}>
            <h3>{message("red-links")}</h3>
          </summary>
          {areRedLinksOpen &&
            (savedText === undefined ? placeholder : <RedLinkHints {...props} savedText={savedText} />)}
        </details>
      )}
      {changeResult !== "applied" && (
        <div class="hints-error">
          <Notice kind="error">{message(changeResult)}</Notice>
        </div>
      )}
      {usesSavedText && sendPrompt}
    </div>
  );
}
