import type { DraftConfig } from "../wiki/draft-config";
import { ukrainianDraftConfig } from "./uk/draft-config";

const DEFAULT_DRAFT_CONFIG: DraftConfig = {
  wikidataInfoboxPattern: /^Infobox.*$/,
  nonInfoboxPattern: /^(:|(safe)?subst:|cite )|image|quote/i,
  webCitationTemplate: "Cite web",
  selfFillingInfoboxPattern: /\/Wikidata$/,
  languageTemplatePrefix: "lang-",
  flagTemplatePattern: /^\{\{[A-Z]{3}\}\}$/,
  textTemplates: {},
  yearArticleSuffixes: [],
  stubPattern: /stub$/i,
  defaultStubTag: "Stub",
  neutralTemplatePattern: /^Authority control$/,
  thumbnailOption: "thumb",
  formatEditSummary: (itemLink) => `new article from the Wikidata item ${itemLink} (Mistok)`,
  conceptHeadings: {},
};

export function getDraftConfig(language: string): DraftConfig {
  return language === "uk" ? ukrainianDraftConfig : DEFAULT_DRAFT_CONFIG;
}
