import type { ComponentType } from "preact";
import type { Scope } from "../../lib/reports/scope";
import { createLazyComponent } from "../ui/lazy";
import { message } from "./messages";
import { message as reportMessage } from "./red-links/messages";
import { Report } from "./red-links/Report";

export interface WorkspaceTabProps {
  /** A tab is remounted when the scope changes. Once opened, it stays mounted while another tab is selected. */
  scope: Scope;
}

export interface WorkspaceTab {
  /** The value of the URL's `tab` parameter. */
  id: string;
  getLabel(): string;
  Panel: ComponentType<WorkspaceTabProps>;
}

/** The first tab is the default. */
export const WORKSPACE_TABS: WorkspaceTab[] = [
  { id: "report", getLabel: () => reportMessage("tab"), Panel: Report },
  {
    id: "relations",
    getLabel: () => message("tab-relations"),
    Panel: createLazyComponent(async () => (await import("./relations/RelationsTab")).RelationsTab),
  },
  {
    id: "labels",
    getLabel: () => message("tab-labels"),
    Panel: createLazyComponent(async () => (await import("./labels/LabelsTab")).LabelsTab),
  },
];
