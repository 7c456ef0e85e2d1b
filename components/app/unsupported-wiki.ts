import type { ActivationEvent } from "../../lib/platform/host";
import type { SiteInfo } from "../../lib/wiki/site-info";
import { message } from "../ui/messages";

/** Replaces the application on an unsupported wiki. It sends no request and uses no storage. */
export function createUnsupportedWikiHandler(
  site: SiteInfo,
  showNotification: (text: string) => void,
): (event: ActivationEvent) => void {
  return (event) => {
    // These fire on page load, not on a user action.
    if (event.kind === "editor" || event.kind === "new-article" || event.kind === "subpage") return;
    showNotification(message("unsupported-wiki", site.databaseName));
    // The loader cancelled the tap's default action.
    if (event.kind === "link" && event.modality === "tap") event.link.click();
  };
}
