import { readSettingText, type UserOptions } from "../../lib/platform/gadget-options";
import type { EntryPage, GadgetPage } from "../../lib/platform/gadget-pages";
import { claimPage, type MediaWiki, registerActivationListeners } from "../../lib/platform/loader";

declare const mw: MediaWiki & { user: { options: UserOptions } };
declare const MISTOK_BUILD: string;

if (claimPage()) {
  // A site gadget is served by load.php, so its URL does not name the page that the other pages are next to.
  const scriptUrl = Object(document.currentScript).src as string;
  const loaderUrl = /action=raw/.test(scriptUrl)
    ? scriptUrl
    : `${mw.config.get("wgScript")}?title=MediaWiki:Gadget-mistok.js&action=raw&ctype=text/javascript`;
  const storagePrefix = `mistok|${mw.config.get("wgUserName") || ""}|`;
  const pagePromises: Record<string, Promise<GadgetPage> | undefined> = {};

  const loadPage = (name: string) =>
    (pagePromises[name] ||= new Promise((resolve, reject) => {
      const script: HTMLScriptElement & { page?: GadgetPage } = document.createElement("script");
      script.src = `${loaderUrl.replace(/\.js(?=[?&]|$)/, `-${name}.js`)}&v=${MISTOK_BUILD}`;
      script.onload = script.onerror = () => {
        if (script.page) return resolve(script.page);
        pagePromises[name] = undefined;
        reject(name);
      };
      document.head.append(script);
    }));

  // The module is embedded in the page, so waiting for it costs no request.
  mw.loader.using("user.options").then(() => {
    const applySettings = registerActivationListeners(
      "gadget",
      (setting) => readSettingText(mw.user.options, storagePrefix, setting) !== "false",
      (activationKind) => {
        // Prefetch to save a round trip. After a failure, the application retries and reports the error.
        loadPage(activationKind === "link" ? "matcher" : "facts").catch(() => {});
        if (activationKind === "editor") loadPage("hints").catch(() => {});
        return loadPage("card")
          .then((page) => (page as EntryPage).open(loadPage))
          .then((application) =>
            (application as typeof import("./application")).runApplication(
              activationKind,
              storagePrefix,
              mw.user.options,
              applySettings,
            ),
          );
      },
    );
  });
}
