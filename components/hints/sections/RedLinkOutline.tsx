import { fetchItemOutline } from "../../../lib/hints/sections/outline";
import { useMistok, usePreferences } from "../../context/app-context";
import type { ItemViewProps } from "../../context/item-view-props";
import { ErrorNotice } from "../../ui/ErrorNotice";
import { Progress } from "../../ui/Progress";
import { useAsyncTask } from "../use-async-task";
import { ForeignSections, HintSupport } from "./HintSupport";
import { message } from "./messages";
import css from "./sections.css?inline";

export function RedLinkOutline({ link, item, verdict }: ItemViewProps) {
  const { api, wikiConfig } = useMistok();
  const { languages } = usePreferences().settings;
  const neighbours = [link.blueBefore, link.blueAfter].filter((title) => title !== undefined);
  const {
    value: outline,
    error,
    retryTask,
  } = useAsyncTask(
    async (signal) => {
      const request = { title: link.title, item, languages, neighbours };
      // Drop `similarArticles`: the card does not use their wikitext, which can exceed 1 MB.
      const { similarArticles: _, ...result } = await fetchItemOutline(
        api.with({ signal, priority: "interactive" }),
        wikiConfig,
        request,
      );
      return result;
    },
    [link.title, item.id, languages.join()],
  );
  if (!outline)
    return error ? (
      <ErrorNotice error={error} onRetry={retryTask} />
    ) : (
      <Progress label={message("loading")} />
    );

  const { sections, closing, foreign, error: partialError } = outline;
  return (
    <div class="section-outline stack">
      <style>{css}</style>
      {partialError && <ErrorNotice error={partialError} onRetry={retryTask} />}
      {sections.length === 0 && !partialError && <p class="subtle">{message("outline-none")}</p>}
      {sections.length > 0 && (
        <>
          <p>{message(verdict === "unsure" ? "outline-unsure" : "outline")}</p>
          <ol>
            {sections.map((hint) => (
              <li key={hint.key}>
                <strong lang={api.home}>{hint.heading}</strong>
                <HintSupport hint={hint} maxExamples={1} />
              </li>
            ))}
          </ol>
          {closing.length > 0 && <p class="subtle">{message("outline-closing", closing.join(", "))}</p>}
        </>
      )}
      <ForeignSections sections={foreign} />
    </div>
  );
}
