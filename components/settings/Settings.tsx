import type { RenderableProps } from "preact";
import { useId, useState } from "preact/hooks";
import { AccessDeniedError, MAX_HOVER_DELAY_MS } from "../../lib/settings/entries";
import type { PreferenceChange } from "../../lib/settings/preferences";
import { useSubscription } from "../context/app-context";
import { Button } from "../ui/Button";
import { Notice } from "../ui/Notice";
import { CacheSettings, type CacheSettingsProps } from "./CacheSettings";
import { LanguageOrder } from "./LanguageOrder";
import { message } from "./messages";
import { RejectionSettings } from "./RejectionSettings";
import css from "./settings.css?inline";

type BooleanSetting =
  | "enabled"
  | "card"
  | "summaries"
  | "editing"
  | "startArticle"
  | "sectionHints"
  | "linkHints"
  | "countryLinks"
  | "sendUnsavedText";

/** The settings form. It stores each change immediately. */
export function Settings({ store, clearCache, children }: RenderableProps<CacheSettingsProps>) {
  const { settings, rejections, storageError, areRejectionsHidden } = useSubscription(
    store.subscribe,
    store.get,
  );
  const [isUnsaved, setUnsaved] = useState(false);
  const [draggedDelayMs, setDraggedDelayMs] = useState<number>();
  const delayId = useId();
  const delayMs = draggedDelayMs ?? settings.hoverDelay;

  function applyChange(change: PreferenceChange) {
    store.change(change).then(
      () => setUnsaved(false),
      // A denied change is reverted, so it does not last for the page as "not-saved" states.
      (error) => setUnsaved(!(error instanceof AccessDeniedError)),
    );
  }

  const renderCheckbox = (name: BooleanSetting, parentSetting?: BooleanSetting) => (
    <label class={parentSetting ? "settings-switch settings-nested" : "settings-switch"}>
      <input
        type="checkbox"
        name={name}
        checked={settings[name]}
        disabled={parentSetting && !settings[parentSetting]}
        onChange={(event) => applyChange({ set: { [name]: event.currentTarget.checked } })}
      />
      {message(name)}
    </label>
  );

  return (
    <div class="settings">
      <style>{css}</style>
      {storageError && (
        <Notice kind="warning">
          <p>{message(`storage-${storageError}`)}</p>
          {(storageError === "damaged" || storageError === "other-version") && (
            <Button onClick={() => applyChange({ discard: "unreadable" })}>{message("discard")}</Button>
          )}
        </Notice>
      )}
      {isUnsaved && (
        <div class="settings-unsaved">
          <Notice kind="error">
            <p>{message("not-saved")}</p>
          </Notice>
        </div>
      )}
      <div class="settings-main">
        {renderCheckbox("enabled")}
        {!settings.enabled && <p class="subtle">{message("off")}</p>}
      </div>
      <fieldset disabled={!settings.enabled}>
        <legend>{message("reading")}</legend>
        {renderCheckbox("card")}
        {renderCheckbox("summaries", "card")}
        <div class="settings-delay settings-nested">
          <label for={delayId}>{message("delay")}</label>
          <input
            id={delayId}
            type="range"
            min={100}
            max={MAX_HOVER_DELAY_MS}
            step={50}
            value={delayMs}
            aria-valuetext={message("delay-value", delayMs)}
            disabled={!settings.card}
            onInput={(event) => setDraggedDelayMs(event.currentTarget.valueAsNumber)}
            onChange={(event) => {
              applyChange({ set: { hoverDelay: event.currentTarget.valueAsNumber } });
              setDraggedDelayMs(undefined);
            }}
          />
          <span aria-hidden="true">{message("delay-value", delayMs)}</span>
        </div>
      </fieldset>
      <fieldset disabled={!settings.enabled}>
        <legend>{message("writing")}</legend>
        {renderCheckbox("editing")}
        {renderCheckbox("startArticle")}
        {renderCheckbox("sectionHints")}
        {renderCheckbox("linkHints")}
        {renderCheckbox("countryLinks", "linkHints")}
        {renderCheckbox("sendUnsavedText")}
      </fieldset>
      <LanguageOrder
        languages={settings.languages}
        onChange={(languages) => applyChange({ set: { languages } })}
      />
      {areRejectionsHidden ? (
        <fieldset>
          <legend>{message("rejections")}</legend>
          <p class="subtle">{message("rejections-hidden")}</p>
        </fieldset>
      ) : (
        <RejectionSettings rejections={rejections} onRestore={(restore) => applyChange({ restore })} />
      )}
      {children}
      <CacheSettings store={store} clearCache={clearCache} />
    </div>
  );
}
