/** The pages that the self-test requests. They are the same for every user, so an empty result is a failure. */
export interface SelfTestSample {
  /** A biography on the home wiki, with an item, categories, headings and backlinks. */
  article: string;
  /** Its title in the English and German editions. */
  counterpart: string;
  /** English articles, of which at least one has a free lead image. */
  illustratedTitles: string[];
}

const DEFAULT_SAMPLE: SelfTestSample = {
  article: "Stefan Banach",
  counterpart: "Stefan Banach",
  illustratedTitles: ["Stefan Banach", "Scottish Book"],
};

export function getSelfTestSample(language: string): SelfTestSample {
  return language === "uk" ? { ...DEFAULT_SAMPLE, article: "Стефан Банах" } : DEFAULT_SAMPLE;
}
