import type { SectionConfig } from "../wiki/section-config";
import { ukrainianSectionConfig } from "./uk/sections";

const DEFAULT_CONFIG: SectionConfig = { vocabulary: "", selectionRemarks: ["selection", "auswahl", "wybór"] };
const CONFIGS_BY_LANGUAGE: Record<string, SectionConfig> = { uk: ukrainianSectionConfig };

export function getSectionConfig(language: string): SectionConfig {
  return CONFIGS_BY_LANGUAGE[language] ?? DEFAULT_CONFIG;
}
