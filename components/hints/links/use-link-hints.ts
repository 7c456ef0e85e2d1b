import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { createLinkHintsStore } from "../../../lib/hints/links/link-hints-store";
import { getLinkModel } from "../../../lib/hints/links/link-model";
import type { ApprovedText } from "../../../lib/hints/unsaved-text";
import { useMistok, useSubscription } from "../../context/app-context";

/** Subscribes to the link hints for `text`. Unmounting aborts their requests. */
export function useLinkHints(text: string, savedText: string, approvedText?: ApprovedText) {
  const { api, wikiConfig, pageContext, store } = useMistok();
  const [abortController] = useState(() => new AbortController());
  const hintsStore = useMemo(() => {
    const { languages } = store.get().settings;
    const model = getLinkModel(wikiConfig.language);
    return createLinkHintsStore(
      { api, wikiConfig, title: pageContext.title, languages, model },
      abortController.signal,
    );
  }, [api, wikiConfig, pageContext, store, abortController]);
  useEffect(() => () => abortController.abort(), [abortController]);
  useLayoutEffect(() => hintsStore.setText(text), [hintsStore, text]);
  useLayoutEffect(() => hintsStore.loadSavedText(savedText), [hintsStore, savedText]);
  useLayoutEffect(() => {
    if (approvedText) hintsStore.sendApprovedText(approvedText);
    else hintsStore.revokeApproval();
  }, [hintsStore, approvedText]);
  return { ...useSubscription(hintsStore.subscribe, hintsStore.get), retryFetch: hintsStore.retryFetch };
}
