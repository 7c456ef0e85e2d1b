declare const mw: {
  config: { get(key: string): unknown };
  hook(name: string): { add(handler: () => void): unknown };
};

/** `pageName` has underscores for spaces, as in `wgPageName`. */
export function getEditorLockName(pageName: string): string {
  return `mistok-editor:${pageName}`;
}

/**
 * Hold a shared Web Lock while this tab has an editor open, so that other tabs can detect the editor.
 * The browser releases the lock when the tab closes. Runs in the loader, which is compiled to ES5.
 * Calls `onEditorOpen` each time an editor opens.
 */
export function registerEditorLock(onEditorOpen: () => void): void {
  const lockName = getEditorLockName(mw.config.get("wgPageName") as string);
  let isOpen = false;
  let releaseLock: (() => void) | undefined;

  function updateLock(shouldHold: boolean) {
    if (releaseLock) releaseLock();
    if (!shouldHold || !navigator.locks) return;
    const releasePromise = new Promise<void>((resolve) => {
      releaseLock = resolve;
    });
    // The request rejects if site data is blocked; the check within the tab does not depend on it.
    navigator.locks.request(lockName, { mode: "shared" }, () => releasePromise).catch(() => {});
  }
  function onOpen() {
    isOpen = true;
    updateLock(true);
    onEditorOpen();
  }
  function onClose() {
    isOpen = false;
    updateLock(false);
  }

  if (/^(edit|submit)$/.test(mw.config.get("wgAction") as string)) onOpen();
  mw.hook("ve.activationComplete").add(onOpen);
  mw.hook("mobileFrontend.editorOpened").add(onOpen);
  mw.hook("ve.deactivationComplete").add(onClose);
  mw.hook("mobileFrontend.editorClosed").add(onClose);
  // A document that holds a lock is not eligible for the back/forward cache.
  addEventListener("pagehide", () => updateLock(false));
  addEventListener("pageshow", () => updateLock(isOpen));
}
