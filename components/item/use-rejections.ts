import { useState } from "preact/hooks";
import { getRejections, type PreferenceChange, type Rejection } from "../../lib/settings/preferences";
import { useMistok, usePreferences } from "../context/app-context";

/** Reads and changes the rejected candidates of the red link `title`. */
export function useRejections(title: string) {
  const { store } = useMistok();
  const [hasStoreFailed, setStoreFailed] = useState(false);
  function applyChange(change: PreferenceChange) {
    setStoreFailed(false);
    store.change(change).catch(() => setStoreFailed(true));
  }
  return {
    rejections: getRejections(usePreferences(), "match", title),
    hasStoreFailed,
    rejectCandidate: (target: string, label: string) =>
      applyChange({ reject: { kind: "match", scope: title, target, label } }),
    restoreCandidate: (rejection: Rejection) => applyChange({ restore: rejection }),
  };
}
