import { toEditionCode } from "../wiki/languages";
import { type Entries, isRejectionKey, isSettingKey, isValidEntry, type StoredRejection } from "./entries";
import { DEFAULT_SETTINGS, type Rejection, type Settings } from "./preferences";

function decodeSettings(entries: Entries): Settings {
  const settings: Settings = { ...DEFAULT_SETTINGS, ...entries };
  // Stored settings may hold a language code such as `nb` instead of the edition code.
  return { ...settings, languages: [...new Set(settings.languages.map(toEditionCode))] };
}

/**
 * Decodes entries incrementally. Invalid entries are ignored and valid ones always apply, even under another
 * `version`, so that `enabled: false` is never lost. `settings` and `rejections` each keep their identity
 * until they change.
 */
export function createPreferenceDecoder() {
  const settingEntries: Entries = {};
  const rejectionsByKey = new Map<string, { timestamp: number; rejection: Rejection }>();
  let settings = decodeSettings({});
  let rejections: Rejection[] = [];

  /** Returns true if the rejection under `key` changed. */
  function updateRejection(key: string, value: unknown): boolean {
    if (!isValidEntry(key, value)) return rejectionsByKey.delete(key);
    const { kind, scope, target, label, at: timestamp } = value as StoredRejection;
    const previousRejection = rejectionsByKey.get(key);
    if (previousRejection?.timestamp === timestamp && previousRejection.rejection.label === label)
      return false;
    rejectionsByKey.set(key, { timestamp, rejection: { kind, scope, target, label } });
    return true;
  }

  /** Decodes only `changedKeys`, whose current values `getValue` returns. */
  return function decodeEntries(changedKeys: string[], getValue: (key: string) => unknown) {
    let haveRejectionsChanged = false;
    for (const key of changedKeys) {
      const value = getValue(key);
      if (isRejectionKey(key)) haveRejectionsChanged = updateRejection(key, value) || haveRejectionsChanged;
      else if (isSettingKey(key) && isValidEntry(key, value)) settingEntries[key] = value;
      else delete settingEntries[key];
    }
    const newSettings = decodeSettings(settingEntries);
    if (JSON.stringify(newSettings) !== JSON.stringify(settings)) settings = newSettings;
    if (haveRejectionsChanged) {
      const records = [...rejectionsByKey.values()].sort((a, b) => a.timestamp - b.timestamp);
      rejections = records.map(({ rejection }) => rejection);
    }
    return { settings, rejections };
  };
}
