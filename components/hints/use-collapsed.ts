import { useState } from "preact/hooks";
import { useMistok, usePreferences } from "../context/app-context";

/** Codex's mobile breakpoint, or a phone in landscape orientation. */
const PHONE_MEDIA_QUERY = "(max-width: 639px), (pointer: coarse) and (max-height: 499px)";

/** On a phone the panel always starts collapsed, and `toggleCollapsed` leaves the `hintsCollapsed` setting unchanged. */
export function useCollapsed() {
  const { store } = useMistok();
  const { hintsCollapsed } = usePreferences().settings;
  const [isPhone] = useState(() => matchMedia(PHONE_MEDIA_QUERY).matches);
  const [isCollapsedOnPhone, setCollapsedOnPhone] = useState(true);
  const [isStored, setStored] = useState(true);

  function toggleCollapsed(): void {
    if (isPhone) setCollapsedOnPhone(!isCollapsedOnPhone);
    else
      store.change({ set: { hintsCollapsed: !hintsCollapsed } }).then(
        () => setStored(true),
        () => setStored(false),
      );
  }

  return { isCollapsed: isPhone ? isCollapsedOnPhone : hintsCollapsed, isStored, toggleCollapsed };
}
