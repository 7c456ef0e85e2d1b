import { cdxIconCollapse, cdxIconExpand, cdxIconSettings } from "@wikimedia/codex-icons";
import { useCallback, useLayoutEffect, useState } from "preact/hooks";
import { observeActiveEditor } from "../../lib/editors/active-editor";
import type { Editor } from "../../lib/editors/editor";
import { loadLocalePart } from "../../lib/locales/load-locale-part";
import { startInitialRequests } from "../../lib/similar-articles/initial-requests";
import { useMistok, usePreferences } from "../context/app-context";
import { Button } from "../ui/Button";
import { Embedded } from "../ui/Embedded";
import { createLazyComponent } from "../ui/lazy";
import { Notice } from "../ui/Notice";
import { HintsProgress } from "./HintsProgress";
import css from "./hints-panel.css?inline";
import { message } from "./messages";
import { useCollapsed } from "./use-collapsed";

const Hints = createLazyComponent(
  async () => (await import("./Hints")).Hints,
  () => (
    <div class="hints-placeholder">
      <HintsProgress />
    </div>
  ),
);

/** Starts the first requests, and loads the code of the hints while they are pending. */
function useInitialRequests(isEnabled: boolean): void {
  const { api, wikiConfig, pageContext } = useMistok();
  useLayoutEffect(() => {
    if (!isEnabled) return;
    const controller = new AbortController();
    if (pageContext.exists)
      startInitialRequests(api.with({ signal: controller.signal }), wikiConfig, pageContext.title);
    Hints.preload();
    // The hints repeat the import, and report its error.
    loadLocalePart(wikiConfig.language, "morphology").catch(() => {});
    return () => controller.abort();
  }, [isEnabled, api, wikiConfig, pageContext]);
}

/** A block in the page's flow, above the editor. It sets no style on the editor, which keeps its layout and width. */
function Panel({ editor }: { editor: Editor }) {
  const { frame, toolbarOverlapPx = 0 } = editor;
  const { openDialog, features } = useMistok();
  const { isCollapsed, isStored, toggleCollapsed } = useCollapsed();
  useInitialRequests(!isCollapsed);
  const insertHost = useCallback(
    (host: HTMLElement) => {
      host.id = "mistok-hints";
      host.style.marginTop = `${toolbarOverlapPx}px`;
      frame.before(host);
    },
    [frame, toolbarOverlapPx],
  );
  return (
    <Embedded mountHost={insertHost}>
      <style>{css}</style>
      <section class="hints" data-collapsed={isCollapsed} aria-label={message("title")}>
        <div class="hints-header">
          <h2>{message("title")}</h2>
          {!isCollapsed && (
            <Button
              weight="quiet"
              icon={cdxIconSettings}
              label={message("settings")}
              onClick={() => openDialog((onClose) => <features.SettingsDialog onClose={onClose} />)}
            />
          )}
          <Button
            weight="quiet"
            icon={isCollapsed ? cdxIconExpand : cdxIconCollapse}
            label={message(isCollapsed ? "expand" : "collapse")}
            aria-expanded={!isCollapsed}
            onClick={toggleCollapsed}
          />
        </div>
        {!isStored && <Notice kind="warning">{message("not-stored")}</Notice>}
        {!isCollapsed && <Hints editor={editor} />}
      </section>
    </Embedded>
  );
}

/** Renders the panel above the active editor, and nothing while no editor is open. */
export function HintsPanel() {
  const { wikiConfig } = useMistok();
  const { enabled, sectionHints, linkHints } = usePreferences().settings;
  const isEnabled = enabled && (sectionHints || linkHints);
  const [activeEditor, setActiveEditor] = useState<{ editor?: Editor; key: number }>({ key: 0 });
  useLayoutEffect(() => {
    if (!isEnabled) return;
    const controller = new AbortController();
    observeActiveEditor(
      wikiConfig,
      (editor) => setActiveEditor(({ key }) => ({ editor, key: key + 1 })),
      controller.signal,
    );
    return () => {
      controller.abort();
      setActiveEditor(({ key }) => ({ key }));
    };
  }, [isEnabled, wikiConfig]);
  return activeEditor.editor && <Panel key={activeEditor.key} editor={activeEditor.editor} />;
}
