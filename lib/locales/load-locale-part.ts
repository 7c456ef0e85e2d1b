import type { Locale } from "../wiki/locale/locale";

type PartLoaders = { [Part in keyof Locale]?: () => Promise<Locale[Part]> };

const LOADERS_BY_LANGUAGE: Record<string, PartLoaders> = {
  en: {
    morphology: async () => (await import("./en/morphology")).englishMorphology,
    linkRules: async () => (await import("./en/link-rules")).englishLinkRules,
  },
  uk: {
    entityTypes: async () => (await import("./uk/entity-types")).ukrainianEntityTypes,
    morphology: async () => (await import("./uk/morphology")).ukrainianMorphology,
    linkRules: async () => (await import("./uk/link-rules")).ukrainianLinkRules,
    formatters: async () => (await import("./uk/formatters")).ukrainianFormatters,
    prose: async () => (await import("./uk/prose/prose")).ukrainianProse,
    summaries: async () => (await import("./uk/summary/summaries")).ukrainianSummaries,
  },
};

/** Loads `part` of the locale for `language`. Resolves to `undefined` if that locale lacks the part. */
export async function loadLocalePart<Part extends keyof Locale>(
  language: string,
  part: Part,
): Promise<Locale[Part] | undefined> {
  return LOADERS_BY_LANGUAGE[language]?.[part]?.();
}
