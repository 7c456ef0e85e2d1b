/** Stemming and inflection for one language. Every `word` is in lower case. */
export interface Morphology {
  /** Returns a key that is equal for all inflected forms of `word`. */
  stemWord(word: string): string;
  /** Returns the forms that `word` can have in a title. */
  getTitleForms(word: string): string[];
  /** Returns the possible titles of a phrase, most likely first. `isName`: every word is capitalized. */
  generateTitles(words: string[], isName: boolean): string[][];
  /** Stop words: a link neither consists of one nor ends with one. */
  functionWords: Set<string>;
  /** Words that embed the following name in a longer name: «імені» in «премія імені Шевченка». */
  namingWords: Set<string>;
  /** Whether the ending of `word` indicates a part of speech other than a noun. */
  isModifier(word: string): boolean;
  /** Whether `word` can be an adjective that modifies the following noun. */
  canBeAdjective(word: string): boolean;
}
