import { useState } from "preact/hooks";
import type { Scope } from "../../lib/reports/scope";
import { message } from "./messages";
import { WORKSPACE_TABS } from "./tabs";

interface WorkspaceTabsProps {
  scope: Scope;
  tabId?: string;
  onSelect(tabId: string): void;
}

export function WorkspaceTabs({ scope, tabId, onSelect }: WorkspaceTabsProps) {
  const selectedTab = WORKSPACE_TABS.find(({ id }) => id === tabId) ?? WORKSPACE_TABS[0];
  const [openedTabs] = useState(new Set<unknown>());
  openedTabs.add(selectedTab);

  function selectByArrowKey(event: KeyboardEvent, index: number) {
    const nextIndex = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: -1 }[event.key];
    if (nextIndex === undefined) return;
    event.preventDefault();
    const buttons = (event.currentTarget as HTMLElement).parentElement?.querySelectorAll("button") ?? [];
    [...buttons].at(nextIndex % buttons.length)?.focus();
  }

  return (
    <>
      <div class="workspace-tabs" role="tablist" aria-label={message("tabs")}>
        {WORKSPACE_TABS.map((tab, index) => (
          <button
            key={tab.id}
            type="button"
            role="tab"
            id={`tab-${tab.id}`}
            aria-controls={`panel-${tab.id}`}
            aria-selected={tab === selectedTab}
            tabIndex={tab === selectedTab ? 0 : -1}
            onClick={() => onSelect(tab.id)}
            onKeyDown={(event) => selectByArrowKey(event, index)}
          >
            {tab.getLabel()}
          </button>
        ))}
      </div>
      {WORKSPACE_TABS.map((tab) => (
        <div
          key={tab.id}
          role="tabpanel"
          id={`panel-${tab.id}`}
          aria-labelledby={`tab-${tab.id}`}
          hidden={tab !== selectedTab}
        >
          {openedTabs.has(tab) && <tab.Panel scope={scope} />}
        </div>
      ))}
    </>
  );
}
