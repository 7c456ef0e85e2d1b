/** The patterns that classify an article's subject. A definition is the lead's text after its first dash. */
export interface SubjectTypeConfig {
  /** Type name → a pattern for the lower-case definition. The earliest match wins. */
  definitionPatterns: { person: RegExp } & Record<string, RegExp>;
  /** Matches a category that contains only people. */
  personCategory: RegExp;
  /** Matches a date of birth in the text before the definition. */
  birthDate: RegExp;
}

/** Sections that require evidence of death, unless the subject has a type other than "person". */
export interface PosthumousConfig {
  /** Matches a lower-case heading. */
  heading: RegExp;
  deathCategory: RegExp;
  /** Matches a date of death in the text before the definition. */
  deathDate: RegExp;
}

/** Detects the topic of a vocabulary section under another heading. The patterns match lower-case text. */
export interface TopicPatterns {
  /** One match in a heading covers the topic. */
  heading?: RegExp;
  /** Frequent matches in a section's text cover the topic. Must have the `g` flag. */
  text?: RegExp;
}

/** Restricts a section to some subjects of a type. The patterns match lower-case text. */
export interface SectionCondition {
  heading: RegExp;
  /** If set, the condition applies only to a subject whose lead or categories match. */
  scope?: RegExp;
  /** Must match the subject's lead or one of its categories. */
  subject: RegExp;
  /** A synonym of the heading for other subjects. */
  alternative?: { heading: string; subject: RegExp };
}

/** A wiki's data for section hints. An absent field disables the rule that uses it. */
export interface SectionConfig {
  /**
   * One section per line, in reading order: its headings on this wiki, the canonical one first, then ` = ` and
   * its headings in other editions, each list separated by `|`. A foreign heading that occurs on two lines
   * resolves to the one with more support among similar articles; on a tie, to the later line.
   */
  vocabulary: string;
  /** Parenthesized heading suffixes that mean "selection", which are ignored when headings are compared. */
  selectionRemarks: string[];
  /** Headings that distinguish an article about a person from one about anything else. */
  subjectHeadings?: { biography: string; earlyLife: string; history: string };
  subjectTypes?: SubjectTypeConfig;
  /** Subject type → the sections that are shown by default even at a low probability. */
  coreSections?: Record<string, string[]>;
  /** The first entry that matches a heading applies. */
  conditions?: SectionCondition[];
  posthumousSections?: PosthumousConfig;
  /** Canonical heading → its patterns. */
  topics?: Record<string, TopicPatterns>;
  /** Matches the title of a list article. */
  listTitle?: RegExp;
}
