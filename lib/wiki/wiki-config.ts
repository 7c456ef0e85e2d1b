import type { TextFolding } from "./text-folding";

/** The conventions of one wiki that the core chunk needs. The values are in `lib/wikis`. */
export interface WikiConfig {
  language: string;
  textFolding: TextFolding;
  /** Lower-case namespace names and aliases → number. */
  namespaces: Record<string, number>;
  /** The canonical local namespace names. */
  prefixes: { file: string; template: string; category: string };
  /** The contents of a regular-expression character class: letters after `]]` that join the link text. */
  linkTrail: string;
  /** New redirects use the first entry. */
  redirectWords: string[];
  /** The template that adds a foreign article to a red link. The first name is written. */
  interlanguageTemplates: string[];
  /** The names of that template's positional parameters: title, label, language, foreign title. */
  interlanguageParameters: string[];
  /** The template that puts a stress mark on the preceding letter. */
  stressTemplate: string;
  /** A pattern of normalised template names, and the text that they display; `$1` is the first parameter. */
  inlineTemplates: [namePattern: RegExp, format: string][];
  /** Separates the parts of a compound heading. */
  headingConjunction: RegExp;
  /** Matches the abbreviation of a Cyrillic-script language, as in «(болг. Назва)». */
  cyrillicLanguageAbbreviation: RegExp;
  /** Image options that render a frame with the caption in it. */
  frameOptions: string[];
  /** In their usual order, "See also" first; each group holds synonyms, the usual one first. */
  closingSections: string[][];
  /** The other headings that `lib/wikitext/closing-sections.ts` accepts. */
  closingHeadings: {
    seeAlso: string[];
    sources: string[];
    /** Usual heading → the words that name that section in a reworded heading. */
    sourceNouns: Record<string, string[]>;
    /** The other words that a reworded heading may contain. */
    sourceModifiers: string[];
    /** Headings that name a subject, not a list of sources, in a subsection of a body section. */
    topics: string[];
  };
  /** Templates that open and close a block of content. */
  blockTemplates: {
    openingMarker: RegExp;
    closingMarker: RegExp;
    /** Family → a pattern of the names that pair with each other, in lower case and without markers or punctuation. */
    families: Record<string, RegExp> & { quotation: RegExp };
  };
  /** Each pattern matches a normalised template name. */
  templateNames: {
    citation: RegExp;
    quotation: RegExp;
    infobox: RegExp;
    /** Templates that print an argument unchanged. */
    wrapper: RegExp;
    /** Templates that follow the last section even when they have parameters. */
    footer: RegExp;
    /** Templates that end a table, columns or floats, with or without a recognisable opening template. */
    terminator: RegExp;
    /** Notices that ask other editors not to edit the page. */
    inUse: RegExp;
  };
}
