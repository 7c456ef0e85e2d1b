import type { MistokError } from "../base/errors";

export interface Article {
  title: string;
  wikitext: string;
}

/** A heading as plain text, without markup. */
export interface SectionHeading {
  text: string;
  level: number;
}

/** The fields from which similarity is computed. */
export interface ArticleSummary {
  title: string;
  /** Plain text. */
  lead: string;
  /** Without the namespace. */
  categories: string[];
}

/** Term → tf-idf weight; of unit length. */
export type TermVector = Map<string, number>;

/** The tf-idf vectors of one article. Document frequencies come from the sample. */
export interface TermVectors {
  /** The lead and the words of the category names. */
  lead: TermVector;
  /** The title and the first words of the lead, which state the subject's type. */
  definition: TermVector;
  /** Bigrams of the lead, which capture the formulaic phrases of an article type. */
  phrases: TermVector;
  categories: TermVector;
}

/** An article of the home wiki that is comparable to the subject. */
export interface SimilarArticle extends Article, ArticleSummary {
  headings: SectionHeading[];
  terms: TermVectors;
  /** Zero-based index in the merged search results. */
  rank: number;
  /** 0…1: the mean cosine of its lead, definition and category vectors with the subject's. */
  similarity: number;
}

/** A category that is not hidden. */
export interface Category {
  /** Without the namespace. */
  name: string;
  /** The number of member pages. */
  size: number;
  parents: string[];
}

export interface ArticleSample {
  /** The saved article, or the draft of a new one, with which `articles` were compared. */
  subject: ArticleSummary & { terms: TermVectors };
  categories: Category[];
  /** Most similar first; never the subject, a redirect or a disambiguation page. */
  articles: SimilarArticle[];
  /** Set when part of the sample could not be fetched. */
  error?: MistokError;
}
