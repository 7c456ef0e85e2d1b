import { createMessages } from "../../lib/i18n/messages";
import { useMistok, usePreferences } from "../context/app-context";
import en from "./i18n/first-mention/en.json";
import uk from "./i18n/first-mention/uk.json";

const message = createMessages({ uk, en });

export function FirstMentionCheckbox() {
  const { store } = useMistok();
  const { firstMentionOnly } = usePreferences().settings;
  // If storing fails, the change still applies until the page unloads.
  const toggleSetting = () => store.change({ set: { firstMentionOnly: !firstMentionOnly } }).catch(() => {});
  return (
    <label class="row">
      <input type="checkbox" checked={firstMentionOnly} onChange={toggleSetting} />
      {message("first-mention")}
    </label>
  );
}
