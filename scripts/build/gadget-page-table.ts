import { readdirSync } from "node:fs";

/**
 * The gadget page of each entry module and lazily imported module. The key `name` is the page `mistok-name.js`.
 * A page also holds the static imports of its modules, unless an earlier page already holds them.
 */
export const MODULES_BY_PAGE = {
  card: [
    "entrypoints/gadget/application.ts",
    "components/card/i18n/en.json",
    "components/item/i18n/en.json",
    "components/ui/i18n/en.json",
  ],
  matcher: ["lib/matching/matcher-scorer.ts"],
  translations: readdirSync("models/translations").map((name) => `models/translations/${name}`),
  facts: [
    "components/article/StartArticle.tsx",
    "components/edit/AcceptMatch.tsx",
    "components/facts/ArticleOpening.tsx",
    "components/facts/Summary.tsx",
    "components/panel/PagePanel.tsx",
    "components/settings/SettingsDialog.tsx",
    "lib/locales/uk/summary/summaries.ts",
    "lib/matching/retrieval/wikidata-phrase-search.ts",
    "lib/matching/retrieval/wikitext.ts",
  ],
  hints: [
    "components/hints/Hints.tsx",
    "components/hints/HintsPanel.tsx",
    "components/hints/links/LinkHints.tsx",
    "components/hints/sections/RedLinkOutline.tsx",
    "lib/locales/en/link-rules.ts",
    "lib/locales/en/morphology.ts",
    "lib/locales/uk/link-rules.ts",
    "lib/locales/uk/morphology.ts",
    "lib/locales/uk/prose/prose.ts",
    "models/sections.json",
  ],
  tools: [
    "components/article/DraftPrompt.tsx",
    "components/article/NewArticleBanner.tsx",
    "components/article/Placeholder.tsx",
    "components/article/StartDialog.tsx",
    "components/edit/AcceptDialog.tsx",
    "components/edit/BatchDialog.tsx",
    "components/edit/EditorChangeDialog.tsx",
    "components/edit/queue/LinkingPagesDialog.tsx",
    "components/edit/queue/QueueDialog.tsx",
    "components/facts/Facts.tsx",
    "components/hints/red-links/RedLinkHints.tsx",
    "components/item/picker/ItemPicker.tsx",
    "components/reports/Workspace.tsx",
    "components/reports/labels/LabelsTab.tsx",
    "components/reports/relations/RelationsTab.tsx",
    "components/settings/self-test/SelfTestDialog.tsx",
    "lib/locales/uk/entity-types.ts",
    "lib/locales/uk/formatters.ts",
  ],
};

export type GadgetPageName = keyof typeof MODULES_BY_PAGE;

export const GADGET_PAGE_NAMES = Object.keys(MODULES_BY_PAGE) as GadgetPageName[];

/** Returns the page of `modulePath`, which is relative to the repository root. Throws if it has none. */
export function getGadgetPage(modulePath: string): GadgetPageName {
  const pageName = GADGET_PAGE_NAMES.find((name) => MODULES_BY_PAGE[name].includes(modulePath));
  if (pageName) return pageName;
  throw new Error(
    `The lazy module "${modulePath}" has no gadget page. Add it to MODULES_BY_PAGE in scripts/build/gadget-page-table.ts.`,
  );
}
