import type { MistokError } from "../base/errors";
import type { ItemId } from "../wiki/items";

export type Verdict = "sure" | "likely" | "unsure";

export interface ArticleRef {
  language: string;
  title: string;
}

/** A red link with its context on the page. */
export interface RedLink {
  title: string;
  /** The link's own text. */
  text?: string;
  /** A foreign name in brackets right after the link. */
  foreignName?: string;
  /** The target that a rendered {{нп}} names. */
  templateTarget?: ArticleRef | { item: ItemId };
  /** The page's templates map this title to different targets, and this occurrence has no template. */
  hasHomonyms?: boolean;
  /** The nearest blue links before and after it. */
  blueBefore?: string;
  blueAfter?: string;
}

export interface PageLinks {
  /** Empty if `redLinks` come from several pages, as in a category report. */
  title: string;
  /** Language code → title, from the page's language links. */
  counterparts: Record<string, string>;
  /** One entry per distinct title, in reading order. */
  redLinks: RedLink[];
  blueLinks: string[];
  /** Take no evidence from the other pages that link to a red title, where it may denote another subject. */
  ignoresBacklinks?: boolean;
}

/** Evidence for or against a candidate. Lists of reasons are sorted strongest first. */
export type Reason =
  | { kind: "template-target" }
  | { kind: "same-name" | "similar-name" | "partial-name"; name: string; language: string }
  | { kind: "backlink-template" | "anchor"; page: string }
  | { kind: "bracketed-name"; name: string }
  | { kind: "counterpart-links"; language: string }
  | { kind: "shared-inlinks"; pages: number }
  | { kind: "shared-neighbours" }
  | { kind: "analogy"; home: string; foreign: string }
  | { kind: "same-type" | "qualifier" }
  | { kind: "ruled-out"; name: string }
  | { kind: "eponymous-item" }
  | { kind: "search-only" }
  | { kind: "homonym" }
  | { kind: "template-mismatch" | "name-conflict" | "different-title" }
  | { kind: "competing-title" | "redirect"; name: string }
  | { kind: "evidence-missing" };

export interface MatchCandidate {
  item: ItemId;
  /** A name from retrieval, displayed until the item's labels are loaded. */
  name: string;
  article?: ArticleRef;
  /** Set when the item already has an article on the home wiki. */
  homeTitle?: string;
  disambiguation?: boolean;
  probability: number;
  reasons: Reason[];
}

export interface ExistingArticle {
  title: string;
  /** "template-target": the link's {{нп}} leads to the article, but the red title may mean something else. */
  cause: "spelling" | "typo" | "other-name" | "template-target";
}

/** The subject of a red title (an item, a home article or both) and the proposed edit. */
export interface Proposal {
  candidate?: MatchCandidate;
  existing?: ExistingArticle;
  /** "none": the link's {{нп}} already names `candidate`. */
  action: "template" | "retarget" | "none";
  verdict: Verdict;
  reasons: Reason[];
  /** The edit is selected by default. */
  isSelected: boolean;
  /** The user chose `candidate`. */
  isPicked?: boolean;
}

export interface LinkMatch {
  title: string;
  /** False during retrieval, when `candidates` may be displayed but `verdict` is provisional. */
  isSettled: boolean;
  /** The match is from the page pass alone, so `matchLink` or `searchLinks` may change it. */
  isSearchPending?: boolean;
  /** The verdict on the first candidate; `unsure` when there is none. */
  verdict: Verdict;
  /** Best first, without rejected ones. An empty list with `isSettled` and no `error` means "not found". */
  candidates: MatchCandidate[];
  /** The home article that this link most likely refers to under a different title. */
  existing?: ExistingArticle;
  /** Set by `decideMatch` once `isSettled`, unless nothing was found. Interfaces show it as it is. */
  proposal?: Proposal;
  linkingPages?: { count: number; capped: boolean };
  /** Set if a request for this link failed. */
  error?: MistokError;
}

export interface PagePassOptions {
  /** `searchLinks` will follow, so the pass leaves Wikidata's search to it instead of making part of it first. */
  isBatchSearchPlanned?: boolean;
}

export interface PageMatcher {
  /** Runs the page pass within the page's request budget. Idempotent; after an error, calling again retries. */
  matchPage(options?: PagePassOptions): Promise<void>;
  /** Settles this link first, with up to five requests of its own, and then starts the page pass. */
  matchLink(link: RedLink, signal: AbortSignal): Promise<void>;
  /**
   * Runs the searches of `matchLink` for those of `links` that have `isSearchPending`, in shared background
   * requests. Their matches stay settled meanwhile. Returns the number of requests spent.
   */
  searchLinks(links: RedLink[], signal: AbortSignal): Promise<number>;
  /** Adds the links of content that was rendered after the matcher was created. */
  addLinks(links: RedLink[]): void;
  /** Re-ranks without requests, after the user's rejections have changed. */
  rescore(): void;
  /** Returns the same object until the match changes. */
  getMatch(title: string): LinkMatch | undefined;
  subscribe(listener: () => void): () => void;
}
