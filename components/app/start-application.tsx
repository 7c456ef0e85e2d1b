import { render } from "preact";
import { yieldToMainThread } from "../../lib/base/yielding";
import { FETCH_DELAY_MS } from "../../lib/hover/hover-state";
import { createHoverStore } from "../../lib/hover/hover-store";
import { getInterfaceLanguage, setInterfaceLanguage } from "../../lib/i18n/messages";
import { createLivePageMatcher } from "../../lib/page/page-matching";
import { watchRedLinks } from "../../lib/page/watch-red-links";
import type { ActivationEvent, Host } from "../../lib/platform/host";
import { createServices } from "../../lib/platform/services";
import { getLanguageName } from "../../lib/wiki/languages";
import { createPageContext, type MediaWikiConfig } from "../../lib/wiki/page-context";
import { readSiteInfo } from "../../lib/wiki/site-info";
import { findWikiConfig } from "../../lib/wikis/wiki-config";
import { AppContext, type AppContextValue } from "../context/app-context";
import { createShadowContainer } from "../ui/shadow-root";
import { App } from "./App";
import { FEATURES, HintsPanel, NewArticleBanner, PagePanel, preloadChunks, Workspace } from "./features";
import { createLayers } from "./layers";
import { createUnsupportedWikiHandler } from "./unsupported-wiki";

const WARM_UP_DELAY_MS = FETCH_DELAY_MS + 20;

interface MediaWiki {
  config: MediaWikiConfig;
  notify(text: string, options: { tag: string }): unknown;
}

/** MediaWiki calls the functions in `RLQ` as soon as `mw` is ready. */
function waitForMediaWiki(): Promise<MediaWiki> {
  const pageWindow = window as unknown as { RLQ?: (() => void)[]; mw: MediaWiki };
  pageWindow.RLQ ??= [];
  return new Promise((resolve) => pageWindow.RLQ?.push(() => resolve(pageWindow.mw)));
}

/** Starts the application in the main world. Returns the handler to which the host passes each activation event. */
export async function startApplication({
  activationKind,
  openStore,
}: Host): Promise<(event: ActivationEvent) => void> {
  const mw = await waitForMediaWiki();
  const pageContext = createPageContext(mw.config);
  await setInterfaceLanguage(pageContext.userLanguage);
  const siteInfo = readSiteInfo(mw.config, location.origin);
  const wikiConfig = findWikiConfig(siteInfo);
  if (!wikiConfig)
    return createUnsupportedWikiHandler(siteInfo, (text) => mw.notify(text, { tag: "mistok" }));

  const storePromise = openStore({ home: wikiConfig.language, user: pageContext.user });
  preloadChunks(activationKind);
  const store = await storePromise;
  const account = String(mw.config.get("wgUserName") ?? "");
  const { api, clearCache } = createServices(wikiConfig.language, account, store);
  const { matcher, readPage, describeAnchor } = await createLivePageMatcher(
    api,
    wikiConfig,
    pageContext.title,
    store,
  );
  // The first event may render a panel, which must not share a task with reading the page.
  await yieldToMainThread();
  const layers = createLayers();
  const hoverStore = createHoverStore<HTMLAnchorElement>();
  const replayActivation = watchRedLinks({
    hover: hoverStore,
    wikiConfig,
    getHoverDelay() {
      const { enabled, card, hoverDelay } = store.get().settings;
      return enabled && card ? hoverDelay : undefined;
    },
  });
  const context: AppContextValue = {
    api,
    wikiConfig,
    pageContext,
    store,
    matcher,
    features: FEATURES,
    readPage,
    clearCache,
    openDialog: layers.openLayer,
  };

  const { host, container } = createShadowContainer();
  host.id = "mistok-root";
  document.body.append(host);
  render(
    <AppContext.Provider value={context}>
      <App hoverStore={hoverStore} layers={layers} describeAnchor={describeAnchor} />
    </AppContext.Provider>,
    container,
  );

  // The first language name loads the browser's locale data, in about 25 ms. Do that while the first requests wait.
  if (activationKind === "link" || activationKind === "panel")
    setTimeout(getLanguageName, WARM_UP_DELAY_MS, wikiConfig.language, getInterfaceLanguage());

  return (event) => {
    const { kind } = event;
    if (kind === "link") replayActivation(event.link, event.modality, event.timestamp, event.pointerX);
    else if (kind === "panel") layers.openLayer((close) => <PagePanel onClose={close} />, kind);
    else if (kind === "workspace" || kind === "subpage")
      layers.openLayer(
        (close) => <Workspace config={mw.config} shouldNavigate={kind === "workspace"} onClose={close} />,
        "workspace",
      );
    else if (kind === "settings")
      layers.openLayer((close) => <FEATURES.SettingsDialog onClose={close} />, kind);
    else layers.openLayer(() => (kind === "editor" ? <HintsPanel /> : <NewArticleBanner />), kind);
  };
}
