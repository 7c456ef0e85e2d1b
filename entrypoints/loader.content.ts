import { defineContentScript } from "wxt/utils/define-content-script";
import { bridgedStorage } from "../lib/platform/bridge";
import type { ActivationEvent } from "../lib/platform/host";
import { claimPage, type MediaWiki, registerActivationListeners } from "../lib/platform/loader";
import type { Entries } from "../lib/settings/entries";

declare const mw: MediaWiki;

const CACHE_CLEARED_KEY = "mistok-cache-erased";

function importApplication(): Promise<typeof import("./extension/application")> {
  const url = document.documentElement.dataset.mistokApplication as string;
  return import(/* @vite-ignore */ url);
}

const loadApplication = async (activationKind: ActivationEvent["kind"]) =>
  (await importApplication()).runApplication(activationKind);

/** The popup cannot access the wiki's IndexedDB, so the next page clears it, even if `enabled` is false. */
async function clearCacheIfRequested({ cacheClearedAt }: Entries) {
  if (!cacheClearedAt || localStorage[CACHE_CLEARED_KEY] === `${cacheClearedAt}`) return;
  await (await importApplication()).clearStoredResponses();
  localStorage[CACHE_CLEARED_KEY] = cacheClearedAt;
}

async function startLoader() {
  let entries: Entries = {};
  const updateEntries = async (patch?: Entries) => {
    entries = patch ? Object.assign(entries, patch) : await bridgedStorage.read().catch(() => entries);
    clearCacheIfRequested(entries).catch(() => {});
  };
  await updateEntries();
  const applySettings = registerActivationListeners(
    "extension",
    (setting) => entries[setting] !== false,
    loadApplication,
  );
  bridgedStorage.watch((patch) => updateEntries(patch).then(applySettings));
}

export default defineContentScript({
  // Set by wxt.config.ts.
  matches: [],
  world: "MAIN",
  globalName: false,
  runAt: "document_start",
  main() {
    if (!claimPage()) return;
    const page = window as { RLQ?: unknown[] };
    page.RLQ ??= [];
    // The array form waits for a module; `mediawiki.base` defines `mw.hook`.
    page.RLQ.push(["mediawiki.base", startLoader]);
  },
});
