import { useState } from "preact/hooks";
import { type CacheClearOutcome, requestCacheClear } from "../../lib/platform/request-cache-clear";
import type { PreferenceStore } from "../../lib/settings/preferences";
import { Button } from "../ui/Button";
import { Notice } from "../ui/Notice";
import { message } from "./messages";

export interface CacheSettingsProps {
  store: PreferenceStore;
  /** Undefined in the toolbar popup, which has no access to the storage of the wiki's origin. */
  clearCache?(): Promise<void>;
}

export function CacheSettings({ store, clearCache }: CacheSettingsProps) {
  const [outcome, setOutcome] = useState<CacheClearOutcome>();

  async function handleClick() {
    setOutcome(undefined);
    setOutcome(await requestCacheClear(store, clearCache));
  }

  return (
    <fieldset>
      <legend>{message("cache")}</legend>
      <p class="subtle">{message("cache-help")}</p>
      <div class="row">
        <Button onClick={handleClick}>{message("cache-clear")}</Button>
        <span role="status">{outcome && outcome !== "failed" && message(`cache-${outcome}`)}</span>
      </div>
      {outcome === "failed" && (
        <Notice kind="error">
          <p>{message("cache-failed")}</p>
        </Notice>
      )}
    </fieldset>
  );
}
