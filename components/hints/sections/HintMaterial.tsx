import { useState } from "preact/hooks";
import { mergeRepeatedCitations } from "../../../lib/facts/citations";
import type { SectionLayout } from "../../../lib/hints/sections/insertion-point";
import type { SectionHint } from "../../../lib/hints/sections/recommend";
import { fetchSectionMaterial } from "../../../lib/hints/sections/section-material";
import type { SectionResult } from "../../../lib/hints/sections/section-pipeline";
import { toLanguageCode } from "../../../lib/wiki/languages";
import { useMistok } from "../../context/app-context";
import { Button } from "../../ui/Button";
import { CopyButton } from "../../ui/CopyButton";
import { ErrorNotice } from "../../ui/ErrorNotice";
import { Progress } from "../../ui/Progress";
import { useAsyncTask } from "../use-async-task";
import { message } from "./messages";
import { PageLink } from "./PageLink";

interface HintMaterialProps {
  hint: SectionHint;
  layout: SectionLayout;
  result: SectionResult;
  /** Inserts the heading with `body` below it. If absent, the wikitext can be copied instead. */
  onInsert?(body: string): void;
}

function MaterialContent({ hint, layout, result, onInsert }: HintMaterialProps) {
  const { api, pageContext } = useMistok();
  const subject = { title: pageContext.title, itemId: result.itemId };
  const { value, error, retryTask } = useAsyncTask(
    (signal) =>
      fetchSectionMaterial(
        api.with({ signal, priority: "interactive", noStore: result.isFromUnsavedText }),
        subject,
        hint,
        layout,
      ),
    [hint.key, hint.sources.length, layout.sections.map(({ key }) => key).join("|")],
  );
  if (error) return <ErrorNotice error={error} onRetry={retryTask} />;
  if (!value) return <Progress label={message("material-loading")} />;
  const { sentences, excerpt } = value;
  const body = mergeRepeatedCitations(sentences.map(({ wikitext }) => wikitext).join(" "));
  return (
    <div class="stack">
      {value.error && <ErrorNotice error={value.error} onRetry={retryTask} />}
      {body && (
        <>
          <p class="subtle">{message("material-sentences")}</p>
          <blockquote lang={api.home}>{sentences.map(({ text }) => text).join(" ")}</blockquote>
          {onInsert ? (
            <Button onClick={() => onInsert(body)}>{message("material-insert")}</Button>
          ) : (
            <CopyButton label={message("material-copy")} getText={() => body} />
          )}
        </>
      )}
      {excerpt && (
        <>
          <p class="subtle">
            {message(excerpt.language === api.home ? "material-example" : "material-counterpart")}{" "}
            <PageLink language={excerpt.language} title={excerpt.title} section={excerpt.heading} />
          </p>
          <blockquote lang={toLanguageCode(excerpt.language)} dir="auto">
            {excerpt.text}
          </blockquote>
        </>
      )}
      {!body && !excerpt && !value.error && <p class="subtle">{message("material-none")}</p>}
    </div>
  );
}

/** Fetches the material only when expanded, because its requests are outside the budget of the hints. */
export function HintMaterial(props: HintMaterialProps) {
  const [isOpen, setOpen] = useState(false);
  return (
    <details onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary aria-label={message("material-name", props.hint.heading)}>{message("material")}</summary>
      {isOpen && <MaterialContent {...props} />}
    </details>
  );
}
