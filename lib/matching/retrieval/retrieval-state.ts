import type { QueryResult } from "../../api/query";
import { isDisambiguation, type WikiPage } from "../../api/schemas";
import { getOrInsert } from "../../base/collections";
import type { MistokError } from "../../base/errors";
import type { ItemId } from "../../wiki/items";
import type { WikiConfig } from "../../wiki/wiki-config";
import type { ArticleRef, ExistingArticle, LinkMatch, PageLinks, RedLink } from "../types";

/** An item that a red link of the page may refer to. */
export interface CandidateItem {
  item: ItemId;
  names: CandidateName[];
  /** Language code → article title, including the home wiki. */
  articles: Record<string, string>;
  description?: string;
  isDisambiguation?: boolean;
  /** The reference wiki has a disambiguation page for the item's title. Undefined if not checked. */
  hasDisambiguationPage?: boolean;
  /** The item's labels, aliases and descriptions were fetched. A pool item has only its titles. */
  hasFetchedTerms?: boolean;
  /** The item's P31 values. Read only for items without articles. */
  classes?: ItemId[];
  /** The languages whose counterpart of the page links to the item. */
  linkingLanguages: Set<string>;
  /** The item's article links to the page's counterpart. */
  hasLinkToPage?: boolean;
  /** The counterpart of a blue link, or of another page with the red link, links to the item. */
  isLinkedByNeighbour?: boolean;
}

export interface CandidateName {
  text: string;
  language: string;
  candidate: CandidateItem;
  /** Set for the title of a redirect to the item's article. "no-item": the redirect has no item of its own. */
  redirect?: "unchecked" | "no-item";
  /** The name is a Wikidata label or alias. */
  isTerm?: boolean;
}

/** The stages that run at most once per link. */
export type StageId =
  | "templateTarget"
  | "backlinks"
  | "homePages"
  | "generatedTitles"
  | "neighbourLinks"
  | "anchorBacklinks"
  | "backlinkTemplate"
  | "homeSearch"
  | "editionSearch"
  | "batchedEditionSearch"
  | "wikidataSearch"
  | "interactiveSearch"
  | "position";

export interface LinkState {
  link: RedLink;
  completedStages: Set<StageId>;
  /** The first error of a request that concerned this link. */
  error?: MistokError;
  linkingPages?: LinkMatch["linkingPages"];
  /** A sample of the other pages that link to the red title. */
  backlinkTitles: string[];
  /** The blue links whose edges to and from the link's candidates were fetched. */
  contextItems?: CandidateItem[];
  /** Candidates returned by requests specific to this link. They bypass the name index. */
  directCandidates: Set<CandidateItem>;
  templateTarget?: CandidateItem;
  /** The red title is a home label or alias of `templateTarget` and of no other item. Undefined if not checked. */
  hasUniqueTerm?: boolean;
  backlinkTemplateTarget?: { page: string; candidate: CandidateItem };
  /** The counterpart's links between the counterparts of `link.blueBefore` and `link.blueAfter`. */
  positionalCandidates?: Set<CandidateItem>;
  existingArticle?: ExistingArticle & { candidate?: CandidateItem; isUncertain: boolean };
}

/** The data fetched for one page. Retrieval stages write it; scoring only reads it. */
export interface RetrievalState {
  wikiConfig: WikiConfig;
  page: PageLinks;
  /** The edition whose link graph is read. */
  referenceLanguage: string;
  /** The page's counterparts, in order of priority. */
  counterparts: ArticleRef[];
  links: Map<string, LinkState>;
  candidates: Map<ItemId, CandidateItem>;
  /** Append-only, so that the name index can resume from an offset. */
  names: CandidateName[];
  /** The number of redirect titles removed from their target's `names`. They stay in `names` of this state. */
  removedNameCount: number;
  /** "language:title" of each redirect that a counterpart links to. */
  linkedRedirects: Set<string>;
  /** "language:title" → its item, including redirects. */
  articles: Map<string, CandidateItem>;
  /** Item → the fetched link targets of its article in `referenceLanguage`. */
  outgoingEdges: Map<CandidateItem, Set<CandidateItem>>;
  /** The inverse of `outgoingEdges`. */
  incomingEdges: Map<CandidateItem, Set<CandidateItem>>;
  /** Increases whenever `incomingEdges`, `contextItems` or `backlinkCounts` changes. */
  graphVersion: number;
  /** Item → the targets for which a response showed whether its article links to them. */
  checkedTargets: Map<CandidateItem, Set<CandidateItem>>;
  /** The page, its blue links and its qualifiers' items, once their mutual edges have been fetched. */
  contextItems: Set<CandidateItem>;
  /** The number of backlinks in `referenceLanguage`, for `contextItems`. */
  backlinkCounts: Map<CandidateItem, number>;
  /** The search index did not return the count of some `contextItems`, so the main anchor may be unknown. */
  hasMissingBacklinkCounts?: boolean;
  /** The items whose backlinks were listed. */
  anchors: Map<CandidateItem, "complete" | "truncated">;
  /** The number of requests that listed them. */
  anchorRequestCount: number;
  /** The number of links of the first counterpart that have an item but no home article. */
  poolSize: number;
  /** The number of links of the first counterpart that have an item. */
  counterpartLinkCount: number;
}

/** A counterpart with fewer links probably omits some subjects of the page. */
const MIN_COUNTERPART_LINK_COUNT = 40;

export const hasSparseCounterpart = (state: RetrievalState) =>
  state.counterpartLinkCount < MIN_COUNTERPART_LINK_COUNT;

export const getLargestEdition = ({ language }: WikiConfig) => (language === "en" ? "de" : "en");

export function createRetrievalState(wikiConfig: WikiConfig, page: PageLinks): RetrievalState {
  const state: RetrievalState = {
    wikiConfig,
    page,
    referenceLanguage: getLargestEdition(wikiConfig),
    counterparts: [],
    links: new Map(),
    candidates: new Map(),
    names: [],
    removedNameCount: 0,
    linkedRedirects: new Set(),
    articles: new Map(),
    outgoingEdges: new Map(),
    incomingEdges: new Map(),
    graphVersion: 0,
    checkedTargets: new Map(),
    contextItems: new Set(),
    backlinkCounts: new Map(),
    anchors: new Map(),
    anchorRequestCount: 0,
    poolSize: 0,
    counterpartLinkCount: 0,
  };
  for (const link of page.redLinks) addLink(state, link);
  return state;
}

/** Merges `link` into the state for its title: one occurrence may have a template or foreign name that another lacks. */
export function addLink(state: RetrievalState, link: RedLink): LinkState {
  const linkState = getOrInsert(state.links, link.title, () => ({
    link,
    completedStages: new Set<StageId>(),
    backlinkTitles: [],
    directCandidates: new Set<CandidateItem>(),
  }));
  const {
    hasHomonyms,
    templateTarget = hasHomonyms ? undefined : linkState.link.templateTarget,
    foreignName = linkState.link.foreignName,
  } = link;
  if (JSON.stringify(templateTarget) !== JSON.stringify(linkState.link.templateTarget)) {
    linkState.templateTarget = undefined;
    linkState.hasUniqueTerm = undefined;
    linkState.completedStages.delete("templateTarget");
  }
  linkState.link = { ...linkState.link, templateTarget, foreignName, hasHomonyms };
  return linkState;
}

export function filterPendingLinks(links: LinkState[], stageId: StageId): LinkState[] {
  return links.filter(({ completedStages }) => !completedStages.has(stageId));
}

export function getOrCreateCandidate(state: RetrievalState, item: ItemId): CandidateItem {
  return getOrInsert(state.candidates, item, () => ({
    item,
    names: [],
    articles: {},
    linkingLanguages: new Set(),
  }));
}

export function findCandidateByArticle(
  state: RetrievalState,
  language: string,
  title = "",
): CandidateItem | undefined {
  return state.articles.get(`${language}:${title}`);
}

function addName(
  state: RetrievalState,
  candidate: CandidateItem,
  language: string,
  text: string,
): CandidateName {
  const existingName = candidate.names.find((name) => name.text === text && name.language === language);
  if (existingName) return existingName;
  const name = { text, language, candidate };
  candidate.names.push(name);
  state.names.push(name);
  return name;
}

/** Adds a label or alias. It clears `redirect`, because a term is the item's own name. */
export function addTerm(state: RetrievalState, candidate: CandidateItem, language: string, text: string) {
  Object.assign(addName(state, candidate, language, text), { isTerm: true, redirect: undefined });
}

function addRedirect(state: RetrievalState, target: CandidateItem, language: string, title: string) {
  if (findCandidateByArticle(state, language, title)) return;
  state.articles.set(`${language}:${title}`, target);
  const name = addName(state, target, language, title);
  if (!name.isTerm) name.redirect = "unchecked";
}

export function addArticle(state: RetrievalState, candidate: CandidateItem, language: string, title: string) {
  candidate.articles[language] ??= title;
  state.articles.set(`${language}:${title}`, candidate);
  addName(state, candidate, language, title);
}

function addPage(state: RetrievalState, language: string, page: WikiPage): CandidateItem | undefined {
  const item = page.pageprops?.wikibase_item;
  const candidate = item
    ? getOrCreateCandidate(state, item)
    : findCandidateByArticle(state, language, page.title);
  if (!candidate || page.ns) return undefined;
  addArticle(state, candidate, language, page.title);
  for (const { lang, title } of page.langlinks ?? []) addArticle(state, candidate, lang, title);
  candidate.description ??= page.description;
  candidate.isDisambiguation ||= isDisambiguation(page);
  return candidate;
}

/** Records the `pages` that have an item. Each of `redirects` adds a name, unless it targets a section. */
export function addPages(
  state: RetrievalState,
  language: string,
  { pages, redirects }: QueryResult,
): CandidateItem[] {
  const candidates = pages.flatMap((page) => addPage(state, language, page) ?? []);
  for (const { from, to, tofragment } of redirects) {
    const target = findCandidateByArticle(state, language, to);
    if (target && !tofragment) addRedirect(state, target, language, from);
  }
  return candidates;
}

export function getPageCandidate(state: RetrievalState): CandidateItem | undefined {
  return findCandidateByArticle(state, state.wikiConfig.language, state.page.title);
}

/** Returns the items of `homeTitles` that have an article in `state.referenceLanguage`. */
export function getReferenceWikiCandidates(state: RetrievalState, homeTitles: string[]): CandidateItem[] {
  const candidates = homeTitles.flatMap(
    (title) => findCandidateByArticle(state, state.wikiConfig.language, title) ?? [],
  );
  return [...new Set(candidates)].filter((candidate) => candidate.articles[state.referenceLanguage]);
}
