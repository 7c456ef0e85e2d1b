import { useState } from "preact/hooks";
import { buildDraftUrl } from "../../lib/article/draft-session";
import { buildTranslationUrl } from "../../lib/article/translation";
import { fetchWarnings } from "../../lib/article/warnings";
import { getInterfaceLanguage } from "../../lib/i18n/messages";
import type { Item } from "../../lib/wiki/items";
import { getLanguageName, sortLanguagesByPreference } from "../../lib/wiki/languages";
import { useMistok } from "../context/app-context";
import { useAsyncData } from "../context/use-async-data";
import { ItemIntro } from "../facts/ItemIntro";
import { TitleWarningList } from "../item/TitleWarningList";
import { useLanguages } from "../item/use-item";
import { Button } from "../ui/Button";
import { CopyButton } from "../ui/CopyButton";
import { Dialog } from "../ui/Dialog";
import { ErrorNotice } from "../ui/ErrorNotice";
import { Notice } from "../ui/Notice";
import { Progress } from "../ui/Progress";
import css from "./article.css?inline";
import { DraftPreview } from "./DraftPreview";
import { message } from "./messages";

export interface StartDialogProps {
  title: string;
  item: Item;
  isUnsure: boolean;
  /** Set if the article's editor is already open. Replaces the link that opens the draft. */
  onInsertDraft?(): void;
  onClose(): void;
}

function CreationOptions({ title, item, onInsertDraft, onClose }: StartDialogProps) {
  const { api, pageContext } = useMistok();
  const sourceLanguages = sortLanguagesByPreference(Object.keys(item.articles), useLanguages()).filter(
    (language) => language !== api.home,
  );
  const [language = sourceLanguages[0], setLanguage] = useState<string>();
  // Open a new tab if an editor is active, because navigating away would discard its text.
  const target =
    pageContext.action !== "view" || document.querySelector(".ve-ce-surface") ? "_blank" : undefined;
  const handleInsertDraft = () => {
    onClose();
    onInsertDraft?.();
  };
  return (
    <>
      <section class="stack creation-option">
        <h3>{message("draft-heading")}</h3>
        <p>{message("draft-about")}</p>
        <DraftPreview title={title} item={item} />
        {onInsertDraft ? (
          <Button weight="primary" onClick={handleInsertDraft}>
            {message("draft-insert")}
          </Button>
        ) : (
          <a
            class="button primary"
            href={buildDraftUrl(api.home, title, item.id)}
            target={target}
            onClick={onClose}
          >
            {message("draft-open")}
          </a>
        )}
      </section>
      {language && (
        <section class="stack creation-option">
          <h3>{message("translate-heading")}</h3>
          {!pageContext.user && <p>{message("translate-sign-in")}</p>}
          <p>{message("translate-about")}</p>
          <p>
            {message("translate-title")}{" "}
            <b class="start-title" lang={api.home}>
              {title}
            </b>
          </p>
          <CopyButton label={message("translate-copy-title")} getText={() => title} />
          <div class="row">
            <select
              aria-label={message("translate-from")}
              value={language}
              onChange={(event) => setLanguage(event.currentTarget.value)}
            >
              {sourceLanguages.map((sourceLanguage) => (
                <option key={sourceLanguage} value={sourceLanguage}>
                  {getLanguageName(sourceLanguage, getInterfaceLanguage())}: {item.articles[sourceLanguage]}
                </option>
              ))}
            </select>
            <a
              class="button"
              href={buildTranslationUrl(api.home, title, { language, title: item.articles[language] ?? "" })}
              // Open a new tab, so that `title` stays visible while the user enters it there.
              target="_blank"
              rel="noopener"
            >
              {message("translate-open")}
            </a>
          </div>
        </section>
      )}
    </>
  );
}

/** Shows `CreationOptions` only after the title check has finished and any warnings are acknowledged. */
export function StartDialog(props: StartDialogProps) {
  const { title, item, isUnsure, onClose } = props;
  const [isAcknowledged, setAcknowledged] = useState(false);
  const titleCheck = useAsyncData({
    key: [title, item.id],
    loadData: (api) => fetchWarnings(api, title, item.id),
    reloadsAfterWrite: false,
  });
  const warnings = titleCheck.data ?? [];
  const canStart = !titleCheck.isPending && !warnings.some(({ kind }) => kind === "exists");
  const needsAcknowledgement = isUnsure || warnings.length > 0 || titleCheck.error !== undefined;
  return (
    <Dialog title={message("title", title)} onClose={onClose}>
      <style>{css}</style>
      <ItemIntro item={item} />
      {isUnsure && (
        <Notice kind="warning">
          <p>{message("unsure")}</p>
        </Notice>
      )}
      {titleCheck.isPending && <Progress label={message("checking")} />}
      {titleCheck.error !== undefined && (
        <>
          <p>{message("unchecked")}</p>
          <ErrorNotice error={titleCheck.error} onRetry={titleCheck.refetch} />
        </>
      )}
      <TitleWarningList warnings={warnings} title={title} />
      {canStart && needsAcknowledgement && (
        <label class="row">
          <input type="checkbox" checked={isAcknowledged} onChange={() => setAcknowledged(!isAcknowledged)} />
          {message("anyway")}
        </label>
      )}
      {canStart && (isAcknowledged || !needsAcknowledgement) && <CreationOptions {...props} />}
    </Dialog>
  );
}
