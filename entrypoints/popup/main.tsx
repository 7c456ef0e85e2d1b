import { render } from "preact";
import { message } from "../../components/settings/messages";
import { Settings } from "../../components/settings/Settings";
import { createShadowContainer } from "../../components/ui/shadow-root";
import { getInterfaceLanguage, setInterfaceLanguage } from "../../lib/i18n/messages";
import { extensionStorage } from "../../lib/platform/extension-storage";
import { openPreferences } from "../../lib/settings/preference-store";

// Prefer Ukrainian at any index of `navigator.languages`: many Ukrainian speakers use an English browser
// interface.
await setInterfaceLanguage(navigator.languages.find((code) => code.startsWith("uk")) ?? "en");
document.documentElement.lang = getInterfaceLanguage();
document.title = message("title");

const { host, container } = createShadowContainer();
document.body.append(host);
render(
  <main>
    <h1 style={{ fontSize: "18px" }}>{message("title")}</h1>
    <Settings store={await openPreferences(extensionStorage)}>
      <fieldset>
        <legend>{message("self-test")}</legend>
        <p class="subtle">{message("self-test-location")}</p>
      </fieldset>
    </Settings>
  </main>,
  container,
);
