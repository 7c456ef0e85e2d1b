import type { Proposal, Verdict } from "../../matching/types";
import type { Item, ItemId } from "../../wiki/items";
import type { Sentence } from "../../wikitext/sentence";

/** An {{нп}} call. */
export interface TemplateCall {
  page: string;
  /** The normalised home title; it may be empty or invalid. */
  title: string;
  /** An edition code, "d" for Wikidata, or any other text. */
  language: string;
  foreignTitle: string;
  item?: ItemId;
}

/** The errors that the replacement bot reports for an {{нп}} call, in the bot's order. */
export type TemplateFault =
  | "unknown-language"
  | "invalid-title"
  | "foreign-page-missing"
  | "foreign-page-without-item"
  | "different-items"
  | "exists-under-another-title";

export interface TemplateCheck {
  item?: ItemId;
  fault?: TemplateFault;
  /** For "exists-under-another-title": the item's home article. */
  homeTitle?: string;
}

export interface ScannedArticle {
  title: string;
  revision?: number;
  /** The title of the article's counterpart on the reference wiki. */
  counterpart?: string;
  /** The distinct red titles of its wikilinks. */
  linkedTitles: string[];
  calls: TemplateCall[];
  /** The names of the templates that may be navboxes. */
  templateNames: string[];
}

export interface ScannedTemplate {
  name: string;
  /** The distinct red titles of its wikilinks and {{нп}} calls. */
  redTitles: string[];
  templateNames: string[];
}

export interface Example extends Sentence {
  page: string;
  /** The link's visible text. */
  text: string;
}

/** The links of the scope to one red title. */
export interface TitleUsage {
  title: string;
  /** The articles whose own wikitext links to `title`, with a wikilink or an {{нп}} call. */
  pages: string[];
  /** Those of `pages` that have a wikilink and no {{нп}} call. */
  plainLinkPages: string[];
  calls: TemplateCall[];
  /** The number of articles that link to `title` only through a navbox. */
  navboxPageCount: number;
  example?: Example;
}

export interface TitleMatch {
  /** The first candidate, and the verdict on it. */
  firstItem?: ItemId;
  verdict: Verdict;
  proposal?: Proposal;
  /** The item of `proposal`, with all sitelinks. */
  item?: Item;
}
