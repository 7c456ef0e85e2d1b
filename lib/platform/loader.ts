import { registerEditorLock } from "../editors/editor-lock";
import { RED_LINK_SELECTOR } from "../page/content";
import type { Settings } from "../settings/preferences";
import type { ActivationEvent } from "./host";
import * as en from "./i18n/en.json";
import * as uk from "./i18n/uk.json";

/** The part of `mw` that the loaders use. */
export interface MediaWiki {
  config: { get(key: string): unknown };
  hook(name: string): { add(handler: () => void): unknown };
  loader: { using(module: string): PromiseLike<unknown> };
  util: {
    addPortletLink(menu: string, href: string, text: string, id: string): HTMLElement | null;
    addCSS(text: string): unknown;
  };
  notify(text: string, options: { type: "error"; tag: string }): unknown;
}

declare const mw: MediaWiki;

export type Application = (activation: ActivationEvent) => void;
type LinkActivation = Extract<ActivationEvent, { kind: "link" }>;

/** Minerva inserts a 20 px icon element into every menu item. Its default mask hides it. */
const MINERVA_ICON_CSS =
  "[id^=t-mistok] .minerva-icon{mask:none;clip-path:path('M0 6q10-6 20 0v10h-4a6 8 0 0 0-12 0H0')}";

/** Returns true for the first caller on a page. The extension calls it before any script of the wiki runs. */
export function claimPage(): boolean {
  const page = window as { mistokClaimed?: boolean };
  const isFirst = !page.mistokClaimed;
  page.mistokClaimed = true;
  return isFirst;
}

/**
 * Registers the only code that runs on an idle page: listeners that load the application on first use.
 * Returns a function to call when settings change. Compiled to ES5, where newer syntax adds helper code.
 */
export function registerActivationListeners(
  hostName: "extension" | "gadget",
  /** Called only for settings that are on by default. */
  isSettingOn: (setting: keyof Settings) => boolean,
  loadApplication: (activationKind: ActivationEvent["kind"]) => Promise<Application>,
): () => void {
  const getConfig = (key: string) => mw.config.get(key);
  const selectMessage = (ukrainianText: string, englishText: string) =>
    /^uk/.test(getConfig("wgUserLanguage") as string) ? ukrainianText : englishText;
  const isOn = (setting: keyof Settings) => isSettingOn("enabled") && isSettingOn(setting);
  const isArticle = getConfig("wgNamespaceNumber") === 0;
  let applicationPromise: Promise<Application> | undefined;
  let isRunning = false;
  let latestLinkActivation: LinkActivation | undefined;
  let isTouch = false;
  let areHintsDeferred = false;
  let panelMenuItem: HTMLElement | null | undefined;

  function activateApplication(activation: ActivationEvent) {
    applicationPromise ||= loadApplication(activation.kind);
    applicationPromise.then(
      (application) => {
        isRunning = true;
        if (activation.kind !== "link" || activation === latestLinkActivation) application(activation);
      },
      () => {
        applicationPromise = undefined;
        // The default action of the tap was prevented, so follow the link now.
        if (activation === latestLinkActivation && latestLinkActivation.modality === "tap")
          latestLinkActivation.link.click();
        else
          mw.notify(selectMessage(uk.loadError, en.loadError), {
            type: "error",
            tag: "mistok",
          });
      },
    );
  }

  function handleLinkEvent(event: PointerEvent, modality: LinkActivation["modality"]) {
    const link = (event.target as Element).closest<HTMLAnchorElement>(RED_LINK_SELECTOR);
    // The application excludes other unsaved text. VisualEditor is excluded here, so that its taps are not delayed.
    if (isRunning || !link || link.closest(".ve-ce-surface") || !isOn("card")) return;
    const prefix = Object(/(?:title=|\/wiki\/)([^:&?]+):/.exec(link.href))[1] || "";
    if ((getConfig("wgNamespaceIds") as Record<string, number>)[decodeURIComponent(prefix).toLowerCase()])
      return;
    if (modality === "tap") {
      event.preventDefault();
      event.stopPropagation();
    }
    latestLinkActivation = {
      kind: "link",
      link,
      modality,
      timestamp: event.timeStamp,
      pointerX: event.clientX,
    };
    activateApplication(latestLinkActivation);
  }

  // Use the capture phase, because Minerva's handler stops the propagation of a click on a red link.
  function addCaptureListener(type: string, listener: (event: PointerEvent) => unknown) {
    addEventListener(type, listener as EventListener, true);
  }

  addCaptureListener("pointerover", (event) => {
    isTouch = event.pointerType === "touch";
    if (!isTouch) handleLinkEvent(event, "pointer");
  });
  addCaptureListener(
    "focusin",
    (event) => (event.target as Element).matches(":focus-visible") && handleLinkEvent(event, "focus"),
  );
  addCaptureListener("click", (event) => isTouch && event.detail && handleLinkEvent(event, "tap"));

  function handleEditorOpen() {
    areHintsDeferred = !isOn("sectionHints") && !isOn("linkHints");
    if (isArticle && !areHintsDeferred) activateApplication({ kind: "editor" });
  }

  function handleArticleLoad() {
    const isNew = /^created/.test(getConfig("wgPostEdit") as string) || !getConfig("wgArticleId");
    if (isArticle && isOn("startArticle") && isNew) activateApplication({ kind: "new-article" });
  }

  registerEditorLock(handleEditorOpen);
  handleArticleLoad();
  mw.hook("postEdit").add(handleArticleLoad);
  // The application makes the exact check.
  if (!isArticle && /\/Mistok/.test(getConfig("wgPageName") as string))
    activateApplication({ kind: "subpage" });

  function addMenuItem(kind: "panel" | "workspace" | "settings", text: string) {
    // Minerva has no Tools menu for signed-out readers on phones; its main menu is the fallback.
    const addLink = (menuId: string) => mw.util.addPortletLink(menuId, "#", text, `t-mistok-${kind}`);
    const menuItem = addLink("p-tb") || addLink("p-navigation");
    if (menuItem)
      menuItem.onclick = (event) => {
        event.preventDefault();
        activateApplication({ kind });
      };
    return menuItem;
  }

  function applySettings() {
    if (panelMenuItem) panelMenuItem.style.display = isOn("editing") ? "" : "none";
    if (areHintsDeferred) handleEditorOpen();
  }

  mw.loader.using("mediawiki.util").then(() => {
    mw.util.addCSS(MINERVA_ICON_CSS);
    if (isArticle && getConfig("wgArticleId") && getConfig("wgAction") === "view") {
      panelMenuItem = addMenuItem("panel", selectMessage(uk.panelMenuItem, en.panelMenuItem));
    }
    if (isOn("editing")) addMenuItem("workspace", selectMessage(uk.workspaceMenuItem, en.workspaceMenuItem));
    // Added even if `enabled` is false, so that the user can switch Mistok on again.
    addMenuItem("settings", selectMessage(uk.settingsMenuItem, en.settingsMenuItem));
    applySettings();
  });
  document.documentElement.dataset.mistok = hostName;
  return applySettings;
}
