import { type ComponentChildren, createContext } from "preact";
import { useContext, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Api } from "../../lib/api/client";
import type { LinkMatch, PageLinks, PageMatcher } from "../../lib/matching/types";
import type { PreferenceStore, Preferences } from "../../lib/settings/preferences";
import type { PageContext } from "../../lib/wiki/page-context";
import type { WikiConfig } from "../../lib/wiki/wiki-config";
import type { Features } from "./features";

export interface AppContextValue {
  api: Api;
  wikiConfig: WikiConfig;
  pageContext: PageContext;
  store: PreferenceStore;
  matcher: PageMatcher;
  features: Features;
  /** Returns the current links of the page, including those inserted after load. */
  readPage(): PageLinks;
  /** Deletes the cached API responses. Rejects if the stored ones could not be deleted. */
  clearCache(): Promise<void>;
  /** Opens a top-level dialog, which stays open when the component that opened it unmounts. */
  openDialog(render: (close: () => void) => ComponentChildren): void;
}

export const AppContext = createContext<AppContextValue | undefined>(undefined);

/** The link element that the enclosing card belongs to. */
export const CardAnchorContext = createContext<HTMLAnchorElement | undefined>(undefined);

export function useMistok(): AppContextValue {
  const context = useContext(AppContext);
  if (!context) throw new Error("useMistok must be called inside AppContext.Provider");
  return context;
}

/** Subscribes to an external store. `getSnapshot` must return the same value until the store changes. */
export function useSubscription<Value>(
  subscribe: (listener: () => void) => () => void,
  getSnapshot: () => Value,
): Value {
  const [, rerender] = useState({});
  const value = getSnapshot();
  const renderedRef = useRef({ value, getSnapshot });
  renderedRef.current = { value, getSnapshot };
  useLayoutEffect(() => {
    const rerenderIfChanged = () =>
      renderedRef.current.getSnapshot() !== renderedRef.current.value && rerender({});
    rerenderIfChanged();
    return subscribe(rerenderIfChanged);
  }, [subscribe]);
  return value;
}

export function usePreferences(): Preferences {
  const { store } = useMistok();
  return useSubscription(store.subscribe, () => store.get());
}

export function useMatch(title: string): LinkMatch | undefined {
  const { matcher } = useMistok();
  return useSubscription(matcher.subscribe, () => matcher.getMatch(title));
}
