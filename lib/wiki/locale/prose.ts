import type { ItemId } from "../items";
import type { Claims, Statement } from "../statements";
import type { SummaryInput, SummaryPart } from "./summaries";

/** The subject of an article section, independent of its heading. */
export type SectionConcept = "education" | "career" | "works" | "awards" | "location" | "population";

export interface SentencePart extends SummaryPart {
  /** The statements that the text up to this part asserts. Their citations follow this part. */
  statements?: Statement[];
}

export interface DetailSentence {
  concept: SectionConcept;
  /** The property that the sentence states. */
  property: string;
  parts: SentencePart[];
}

/** Generates the body text of an article from Wikidata statements. */
export interface Prose {
  /** Returns the statements of `claims` that `generateDetails` may use, in descending priority. */
  selectDetailStatements(claims: Claims): Statement[];
  /** Returns at most one sentence per concept. No sentence names the subject. */
  generateDetails(input: SummaryInput): DetailSentence[];
  /** Returns the label of `id` as running text spells it, if it is usable in this language. */
  getItemName(input: SummaryInput, id: ItemId): string | undefined;
  /** Returns the statements for `property` that text may assert without qualification. */
  selectStatements(entity: { claims: Claims; isHistorical: boolean }, property: string): Statement[];
  /** Whether the subject has died or been dissolved. */
  isHistorical(input: SummaryInput): boolean;
  /** Grammatical case → the form of `name`, if it is known. */
  inflectName(name: string): Record<string, string | undefined>;
  /** Removes the noun that precedes the proper name of a division, as in «гміна Пцім». */
  removeClassNoun(name: string): string;
  /** Returns a key that is equal for all forms of `word`. */
  getWordKey(word: string): string;
  /** Returns the words that a sentence may use to state `statements` of `properties` without saying more. */
  getConnectingWords(properties: string[], statements: Statement[]): string[];
  /** Replaces each word whose form depends on an adjacent value with one canonical form. */
  removeAgreement(wikitext: string): string;
  /** Whether a name that follows the wikitext `precedingText` cannot be in the nominative case. */
  requiresObliqueCase(precedingText: string): boolean;
  /** Makes the words of `segments` agree with `values`. Value `i` stands between segments `i` and `i + 1`. */
  restoreAgreement(segments: string[], values: string[]): string[];
}
