import type { PreferenceStore } from "../settings/preferences";

/** The part of the application that differs between the extension and the gadget. */
export interface Host {
  /** The kind of the event that made the loader start the application. */
  activationKind: ActivationEvent["kind"];
  /** Called once, and only on a supported wiki. `user` is set for a named account. */
  openStore(session: { home: string; user?: string }): Promise<PreferenceStore>;
}

/** The event that made the loader start the application. Once started, the application observes red links itself. */
export type ActivationEvent =
  /** `timestamp` is on the `performance.now()` clock, so that loading time counts towards the hover delay. */
  | {
      kind: "link";
      link: HTMLAnchorElement;
      modality: "pointer" | "focus" | "tap";
      timestamp: number;
      pointerX?: number;
    }
  | { kind: "panel" }
  | { kind: "settings" }
  /** The menu item that navigates to the workspace. */
  | { kind: "workspace" }
  /** A page whose name may be the workspace's has loaded. */
  | { kind: "subpage" }
  | { kind: "editor" }
  /** A missing article's page or editor, or an article just created. */
  | { kind: "new-article" };
