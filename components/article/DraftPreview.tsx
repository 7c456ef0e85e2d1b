import { fetchDraftPreview } from "../../lib/article/fetch-draft-preview";
import type { Item } from "../../lib/wiki/items";
import { useMistok } from "../context/app-context";
import { useAsyncData } from "../context/use-async-data";
import { useLanguages } from "../item/use-item";
import { ErrorNotice, formatErrorMessage } from "../ui/ErrorNotice";
import { Notice } from "../ui/Notice";
import { Progress } from "../ui/Progress";
import documentCss from "./draft-document.css?inline";
import { message } from "./messages";

/** A frame inherits no styles, so it receives the page's colours as values. */
function buildFrameDocument(html: string, language: string): string {
  const pageStyle = getComputedStyle(document.body);
  const variables = ["--color-base", "--background-color-base", "--color-progressive", "--color-destructive"]
    .filter((name) => pageStyle.getPropertyValue(name))
    .map((name) => `${name}:${pageStyle.getPropertyValue(name)}`);
  // With `sandbox`, the `_blank` target blocks navigation, so a link cannot replace the preview.
  return `<!doctype html><html lang="${language}"><base target="_blank"><style>:root{${variables.join(";")}}${documentCss}</style><body>${html}`;
}

/** Shows the rendered draft, the properties that it states without a source, and the item's edition count. */
export function DraftPreview({ title, item }: { title: string; item: Item }) {
  const { api, wikiConfig } = useMistok();
  const languages = useLanguages();
  const { data, error, refetch } = useAsyncData({
    key: [title, item.id],
    loadData: (scopedApi) => fetchDraftPreview(scopedApi, wikiConfig, { title, item, languages }),
    reloadsAfterWrite: false,
  });
  const editionCount = Object.keys(item.articles).length;
  return (
    <>
      <p>{editionCount > 0 ? message("editions", editionCount) : message("no-editions")}</p>
      {error ? (
        <>
          <p>{message("preview-failed")}</p>
          <ErrorNotice error={error} onRetry={refetch} />
        </>
      ) : data ? (
        <iframe
          class="draft-preview"
          title={message("preview")}
          sandbox=""
          srcdoc={buildFrameDocument(data.html, api.home)}
        />
      ) : (
        <div class="draft-preview draft-preview-pending">
          <Progress label={message("drafting")} />
        </div>
      )}
      {data && (data.unsourcedLabels.length > 0 || data.error) && (
        <Notice kind="warning">
          {data.unsourcedLabels.length > 0 && <p>{message("unsourced", data.unsourcedLabels.join(", "))}</p>}
          {data.error && <p>{message("incomplete", formatErrorMessage(data.error))}</p>}
        </Notice>
      )}
    </>
  );
}
