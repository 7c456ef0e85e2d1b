import { useEffect, useState } from "preact/hooks";
import { getScopeKey } from "../../lib/reports/scope";
import {
  buildWorkspaceUrl,
  getPageScope,
  isWorkspacePage,
  parseWorkspaceQuery,
  type WorkspaceLocation,
} from "../../lib/reports/workspace-url";
import type { MediaWikiConfig } from "../../lib/wiki/page-context";
import { useMistok, usePreferences } from "../context/app-context";
import { Embedded } from "../ui/Embedded";
import { Notice } from "../ui/Notice";
import { message } from "./messages";
import { ScopeForm } from "./ScopeForm";
import { WorkspaceTabs } from "./WorkspaceTabs";
import css from "./workspace.css?inline";

/** Replaces the heading and the content of Special:BlankPage. */
function mountWorkspaceHost(host: HTMLElement) {
  host.id = "mistok-workspace";
  host.classList.remove("noprint");
  document.title = message("title");
  document.querySelector("#firstHeading")?.replaceChildren(message("title"));
  document.querySelector("#mw-content-text")?.replaceChildren(host);
}

function WorkspaceContent() {
  const { wikiConfig } = useMistok();
  const readLocation = () => parseWorkspaceQuery(location.search, wikiConfig);
  const [{ scope, tab }, setLocation] = useState(readLocation);
  useEffect(() => {
    const updateLocation = () => setLocation(readLocation());
    addEventListener("popstate", updateLocation);
    return () => removeEventListener("popstate", updateLocation);
  }, []);

  function navigateTo(nextLocation: WorkspaceLocation) {
    history.pushState(null, "", buildWorkspaceUrl(nextLocation));
    setLocation(nextLocation);
  }

  const scopeKey = scope && getScopeKey(scope);
  return (
    <>
      <ScopeForm
        key={`form|${scopeKey}`}
        scope={scope}
        onSubmit={(nextScope) => navigateTo({ scope: nextScope, tab })}
      />
      {scope ? (
        <WorkspaceTabs
          key={scopeKey}
          scope={scope}
          tabId={tab}
          onSelect={(nextTab) => navigateTo({ scope, tab: nextTab })}
        />
      ) : (
        <p>{message("introduction")}</p>
      )}
    </>
  );
}

interface WorkspaceProps {
  config: MediaWikiConfig;
  /** On any page but the workspace's, navigate to the workspace with that page's scope. */
  shouldNavigate: boolean;
  onClose(): void;
}

export function Workspace({ config, shouldNavigate, onClose }: WorkspaceProps) {
  const { wikiConfig } = useMistok();
  const { enabled } = usePreferences().settings;
  const isOpen = isWorkspacePage(config);
  useEffect(() => {
    if (isOpen) return;
    if (shouldNavigate) location.assign(buildWorkspaceUrl({ scope: getPageScope(config, wikiConfig) }));
    // The page may be restored from the back-forward cache, where its menu item must work again.
    onClose();
  }, []);
  if (!isOpen) return null;
  return (
    <Embedded mountHost={mountWorkspaceHost}>
      <style>{css}</style>
      <div class="stack workspace">
        {enabled ? (
          <WorkspaceContent />
        ) : (
          <Notice>
            <p>{message("disabled")}</p>
          </Notice>
        )}
      </div>
    </Embedded>
  );
}
