import browser from "webextension-polyfill";
import { defineUnlistedScript } from "wxt/utils/define-unlisted-script";
import * as en from "../components/settings/i18n/en.json";
import * as uk from "../components/settings/i18n/uk.json";
import { serveStorage } from "../lib/platform/bridge";
import { extensionStorage } from "../lib/platform/extension-storage";
import { createGuardedStorage } from "../lib/platform/guarded-storage";
import { observeSwitchGesture } from "../lib/platform/switch-gesture";

// A content script, listed in wxt.config.ts: WXT's own wrapper would add a quarter to the idle size.
export default defineUnlistedScript(() => {
  document.documentElement.dataset.mistokApplication = browser.runtime.getURL("application/main.js");
  const storage = createGuardedStorage(extensionStorage);
  observeSwitchGesture([uk.enabled, en.enabled], () => storage.grantSwitchOn("enabled"));
  observeSwitchGesture([uk.sendUnsavedText, en.sendUnsavedText], () =>
    storage.grantSwitchOn("sendUnsavedText"),
  );
  serveStorage(storage);
});
