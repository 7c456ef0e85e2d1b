import type { MentionRules } from "./mention-rules";

/** The language-specific title and word patterns of link hints. */
export interface LinkRules {
  /** Matches the comparison key of a title that denotes a year, day, month, decade or century. */
  datePattern: RegExp;
  /** The qualifier of a title that explicitly denotes a disambiguation page. */
  disambiguationQualifier: string;
  /** Matches lower-case words that `toComparisonKey` leaves unchanged, so that tokenizing can skip that call. */
  normalizedWordPattern: RegExp;
  /** Titles of present-day countries, in addition to the browser's region names. */
  countryAliases: readonly string[];
  /** The qualifiers that the title of a country can have. */
  countryQualifiers: readonly string[];
  /** Whether the short description `description` denotes a present-day country. */
  isCountryDescription(description: string): boolean;
  /** Returns the other word orders and abbreviations that running text uses for the personal name `name`. */
  generateNameVariants(name: string): string[];
  /** Without these rules, only the detector decides which mentions get a hint. */
  mentionRules?: MentionRules;
}
