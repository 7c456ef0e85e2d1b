import type { SectionConcept } from "./locale/prose";

/** The template conventions of one wiki that article drafts follow. */
export interface DraftConfig {
  /** Names of infoboxes that read their values from Wikidata, and so may have few parameters or none. */
  wikidataInfoboxPattern: RegExp;
  /**
   * Names of other templates with many parameters, and prefixes that would make the draft transclude an
   * article or substitute a template.
   */
  nonInfoboxPattern: RegExp;
  /** The template that replaces `<references />` if `usagePattern` matches a similar article. */
  referenceList?: { template: string; usagePattern: RegExp };
  /** A template with the parameters `url`, `title`, `website`, `date`, `pages` and `access-date`. */
  webCitationTemplate: string;
  /** Names of infoboxes that need no parameters at all. Mistok fills none. */
  selfFillingInfoboxPattern: RegExp;
  /** Followed by a language code, the name of the template for text in that language. In lower case. */
  languageTemplatePrefix: string;
  /** Matches a template that displays only a country's flag and name. */
  flagTemplatePattern: RegExp;
  /** Parameterless inline template, in lower case → the text that it displays. */
  textTemplates: Record<string, string>;
  /** Follow a year in the titles of articles that a year may link to, such as "1945 in film". */
  yearArticleSuffixes: string[];
  stubPattern: RegExp;
  /** The stub tag for any topic. */
  defaultStubTag: string;
  /** Names of closing templates that assert nothing about the subject. */
  neutralTemplatePattern: RegExp;
  thumbnailOption: string;
  /** Credits Wikidata. `itemLink` is the wikitext of a link to the item. */
  formatEditSummary(itemLink: string): string;
  /** The headings under which the sentences of each concept belong, most specific first. */
  conceptHeadings: Partial<Record<SectionConcept, string[]>>;
}
