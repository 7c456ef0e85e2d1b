/** The last word of a mention, its neighbours and its link target. Every word is a comparison key. */
export interface WordUse {
  form: string;
  /** Set if only spaces separate the two words. */
  previousForm?: string;
  nextForm?: string;
  /** The words of the target's title, without the qualifier. */
  titleForms: string[];
  /** The mention is a form of the title or of a redirect to it, not only an anchor in the corpus. */
  isTitleMatch: boolean;
  /** The mention is one word that is not capitalized as a name. */
  isCommonWord: boolean;
  /** Whether `form` occurs in the corpus. */
  isAttested(form: string): boolean;
}

/** The language-specific tests that exclude a mention from link hints. Every `word` is in lower case. */
export interface MentionRules {
  /** Whether the syntax shows that the word is another lemma or part of speech than the title. */
  isOtherWord(wordUsage: WordUse): boolean;
  /** Whether `word` can be the head of the name of an institution, an award or a street. */
  isNameHead(word: string): boolean;
  /** Whether `word` can depend on a preceding name head. */
  isNameComplement(word: string): boolean;
  /** The words that join two complements of one name. */
  conjunctions: ReadonlySet<string>;
  /** Whether the comparison key `title` denotes a concept that every reader knows. */
  isEverydayTitle(title: string): boolean;
  /** Whether the comparison key `title` denotes an occupation that every reader knows. */
  isOccupationTitle(title: string): boolean;
  /** The prepositions that attach a location to the name of an institution. */
  locativePrepositions: ReadonlySet<string>;
  /** Matches text that ends with a noun such as «проєкт» and an opening quotation mark, so that its name follows. */
  projectNamePattern: RegExp;
  /** Matches text that ends with a number, so that the next word is what it counts. */
  quantityPattern: RegExp;
  /** Matches the qualifier or description of a work or an organization, whose name is written in quotes. */
  quotedNamePattern: RegExp;
  /** Matches a list item that cites a publication. */
  citationPattern: RegExp;
  /** Matches the heading of a list of works. */
  worksHeadingPattern: RegExp;
}
