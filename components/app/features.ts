import type { ActivationEvent } from "../../lib/platform/host";
import type { Features, SummaryProps } from "../context/features";
import { DescriptionText } from "../ui/DescriptionText";
import { createLazyComponent } from "../ui/lazy";

export const FEATURES: Features = {
  AcceptMatch: createLazyComponent(async () => (await import("../edit/AcceptMatch")).AcceptMatch),
  ArticleOpening: createLazyComponent(
    async () => (await import("../facts/ArticleOpening")).ArticleOpening,
    ({ fallback }) => fallback,
  ),
  EditorChangeDialog: createLazyComponent(
    async () => (await import("../edit/EditorChangeDialog")).EditorChangeDialog,
  ),
  Facts: createLazyComponent(async () => (await import("../facts/Facts")).Facts),
  ItemPicker: createLazyComponent(async () => (await import("../item/picker/ItemPicker")).ItemPicker),
  LinkingPagesDialog: createLazyComponent(
    async () => (await import("../edit/queue/LinkingPagesDialog")).LinkingPagesDialog,
  ),
  QueueDialog: createLazyComponent(async () => (await import("../edit/queue/QueueDialog")).QueueDialog),
  RedLinkOutline: createLazyComponent(
    async () => (await import("../hints/sections/RedLinkOutline")).RedLinkOutline,
  ),
  SettingsDialog: createLazyComponent(
    async () => (await import("../settings/SettingsDialog")).SettingsDialog,
  ),
  StartArticle: createLazyComponent(async () => (await import("../article/StartArticle")).StartArticle),
  Summary: createLazyComponent<SummaryProps>(
    async () => (await import("../facts/Summary")).Summary,
    DescriptionText,
  ),
};

// Only activation events open the components below.
export const HintsPanel = createLazyComponent(async () => (await import("../hints/HintsPanel")).HintsPanel);
export const NewArticleBanner = createLazyComponent(
  async () => (await import("../article/NewArticleBanner")).NewArticleBanner,
);
export const PagePanel = createLazyComponent(async () => (await import("../panel/PagePanel")).PagePanel);
export const Workspace = createLazyComponent(async () => (await import("../reports/Workspace")).Workspace);

/** Starts loading the code that `activationKind` needs, which the application would otherwise import after start-up. */
export function preloadChunks(activationKind: ActivationEvent["kind"]): void {
  if (activationKind === "panel") PagePanel.preload();
  if (activationKind === "editor") HintsPanel.preload();
  // The matcher repeats the import, and reports its error.
  if (activationKind === "link" || activationKind === "panel")
    import("../../lib/matching/matcher-scorer").catch(() => {});
}
