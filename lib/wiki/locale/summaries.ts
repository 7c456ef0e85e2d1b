import type { ItemId } from "../items";
import type { Claims } from "../statements";

/** The category of an item, which selects its summary pattern and its key properties. */
export type Topic =
  | "person"
  | "taxon"
  | "settlement"
  | "country"
  | "administrativeUnit"
  | "river"
  | "mountain"
  | "film"
  | "book"
  | "album"
  | "club"
  | "organisation"
  | "event"
  | "place"
  | "other";

/** `ItemTerms` field → the Wikidata property that holds those word forms. */
export const WORD_FORM_PROPERTIES = { femaleForms: "P2521", demonyms: "P1549" } as const;

/** The labels of a statement's value, and its word forms in the locale's language. */
export interface ItemTerms {
  labels: Record<string, string>;
  descriptions?: Record<string, string>;
  femaleForms?: string[];
  demonyms?: string[];
}

export interface SummaryInput {
  id: ItemId;
  claims: Claims;
  /** The terms of the values, and of the subject itself. */
  termsByItem: Map<ItemId, ItemTerms>;
  /** The state or region that contains a settlement with homonyms. */
  firstLevelRegion?: ItemId;
}

export interface SummaryPart {
  text: string;
  /** The property and the value that `text` was generated from. */
  property?: string;
  item?: ItemId;
  style?: "name" | "latin";
}

export type SummarySentence = SummaryPart[];

export interface MissingWordForm {
  item: ItemId;
  field: keyof typeof WORD_FORM_PROPERTIES;
}

/** Generates summaries from Wikidata statements. */
export interface Summaries {
  /** The languages of the labels and descriptions that `SummaryInput.termsByItem` must contain. */
  labelLanguages: string[];
  /** Returns the values of `claims` that a summary may mention, in descending priority. */
  selectValueItems(claims: Claims): ItemId[];
  /** Returns the word forms that the summary needs and the locale's tables lack. */
  findMissingWordForms(input: SummaryInput): MissingWordForm[];
  getTopic(input: SummaryInput): Topic;
  /** Returns up to two sentences with `title` as their subject, or none if no pattern applies. */
  generateSummary(title: string, input: SummaryInput): SummarySentence[];
  /** Returns the direct region of a settlement whose first-level region is not known from `input`. */
  findRegionToResolve(input: SummaryInput): ItemId | undefined;
  /** Returns the years of a person's life, for display beside a description. */
  formatLifeYears(input: SummaryInput): string | undefined;
  /** Whether `sentences` say all that the home-language `description` does, and more. */
  isMoreInformative(sentences: SummarySentence[], description: string): boolean;
}

export function joinSummaryParts(parts: SummaryPart[]): string {
  return parts.map(({ text }) => text).join("");
}
