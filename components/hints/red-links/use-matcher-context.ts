import { useEffect, useState } from "preact/hooks";
import { createPageMatcher } from "../../../lib/matching/page-matcher";
import type { PageLinks } from "../../../lib/matching/types";
import { isRejected } from "../../../lib/settings/preferences";
import { type AppContextValue, useMistok, usePreferences } from "../../context/app-context";

/**
 * Returns an application context whose page is `pageLinks` as they were on mount. Unmounting aborts its requests.
 * With `isUnsaved`, no response is stored.
 */
export function useMatcherContext(pageLinks: PageLinks, isUnsaved: boolean): AppContextValue {
  const parentContext = useMistok();
  const [controller] = useState(() => new AbortController());
  const [context] = useState((): AppContextValue => {
    const { wikiConfig, store } = parentContext;
    const api = parentContext.api.with({ signal: controller.signal, noStore: isUnsaved });
    const matcher = createPageMatcher({
      api,
      wikiConfig,
      page: pageLinks,
      languages: store.get().settings.languages,
      isRejected: (scope, target) => isRejected(store.get(), { kind: "match", scope, target }),
    });
    return { ...parentContext, api, matcher, readPage: () => pageLinks };
  });
  const { rejections } = usePreferences();
  useEffect(() => context.matcher.rescore(), [context, rejections]);
  useEffect(() => () => controller.abort(), [controller]);
  return context;
}
