import { createObservable } from "../base/observable";
import { yieldToMainThread } from "../base/yielding";
import type { ItemId } from "../wiki/items";
import { decideMatch } from "./decision/decide-match";
import type { MatcherScorer } from "./matcher-scorer";
import type { LinkState, RetrievalState } from "./retrieval/retrieval-state";
import type { CandidateFeatures } from "./scoring/candidate-features";
import type { Shortlists } from "./scoring/shortlists";
import type { LinkMatch } from "./types";

export interface MatchStoreOptions {
  /** In the reader's order of preference. */
  languages: string[];
  isRejected(title: string, item: ItemId): boolean;
}

/** A match with the inputs that produced it, so that a rejection re-ranks it without extracting features again. */
interface StoredMatch {
  match: LinkMatch;
  candidates: CandidateFeatures[];
  rejectionKey: string;
}

export type MatchStore = ReturnType<typeof createMatchStore>;

/** An unsettled match ranks only the candidates whose name log-odds are this close to the best. */
const PROVISIONAL_LOG_ODDS_MARGIN = 4;

const isSameMatch = (a: LinkMatch, b: LinkMatch) =>
  a.error === b.error && JSON.stringify(a) === JSON.stringify(b);

/** Computes the `LinkMatch` of each link from `state` and stores it for subscribers. Makes no API requests. */
export function createMatchStore(state: RetrievalState, { languages, isRejected }: MatchStoreOptions) {
  const homeLanguage = state.wikiConfig.language;
  const version = createObservable(0);
  const matchByTitle = new Map<string, StoredMatch>();
  /** Links whose own retrieval has completed without an error. */
  const searchedLinks = new Set<LinkState>();
  let scorer: MatcherScorer | undefined;

  const notifySubscribers = () => version.set(version.get() + 1);
  const getAcceptedTarget = ({ templateTarget, link }: LinkState) =>
    templateTarget && !isRejected(link.title, templateTarget.item) ? templateTarget : undefined;
  /** A link with a template is searched for only if its target has no item or was rejected. */
  const isSearchRequired = (linkState: LinkState) =>
    !linkState.link.templateTarget ||
    (linkState.completedStages.has("templateTarget") && !getAcceptedTarget(linkState));
  const getRejectionKey = ({ link, templateTarget }: LinkState, candidates: CandidateFeatures[]) =>
    [templateTarget, ...candidates.map(({ candidate }) => candidate)]
      .flatMap((candidate) => (candidate && isRejected(link.title, candidate.item) ? candidate.item : []))
      .join();
  const extractFeatures = (linkState: LinkState, isSettled: boolean) =>
    scorer && isSearchRequired(linkState)
      ? scorer.extractFeatures(linkState, isSettled ? Infinity : PROVISIONAL_LOG_ODDS_MARGIN)
      : [];

  function computeDecision(linkState: LinkState, candidates: CandidateFeatures[]) {
    const { link } = linkState;
    const facts = { ...linkState, homeLanguage };
    const target = getAcceptedTarget(linkState);
    const comparison =
      scorer && target?.articles[homeLanguage] ? scorer.compareWithTarget(linkState, target) : undefined;
    const acceptedCandidates = candidates.filter(({ candidate }) => !isRejected(link.title, candidate.item));
    return decideMatch({
      facts,
      reader: { home: homeLanguage, languages },
      rankedCandidates: scorer?.rankCandidates(facts, acceptedCandidates) ?? [],
      template: target && { candidate: target, comparison },
    });
  }

  /** Does not notify subscribers. */
  function updateMatch(
    linkState: LinkState,
    isSettled: boolean,
    candidates = extractFeatures(linkState, isSettled),
  ) {
    const { link, linkingPages, error } = linkState;
    const decision = computeDecision(linkState, candidates);
    const isFinal =
      decision.verdict === "sure" || !isSearchRequired(linkState) || searchedLinks.has(linkState);
    const match: LinkMatch = {
      title: link.title,
      isSettled,
      ...(isSettled && !isFinal && !error && { isSearchPending: true }),
      ...decision,
      ...(!isSettled && { verdict: "unsure", proposal: undefined }),
      linkingPages,
      error,
    };
    const previousMatch = matchByTitle.get(link.title)?.match;
    matchByTitle.set(link.title, {
      match: previousMatch && isSameMatch(previousMatch, match) ? previousMatch : match,
      candidates,
      rejectionKey: getRejectionKey(linkState, candidates),
    });
  }

  return {
    searchedLinks,
    getAcceptedTarget,
    isSearchRequired,
    updateMatch,
    notifySubscribers,
    subscribe: version.subscribe,
    getMatch: (title: string) => matchByTitle.get(title)?.match,
    deleteMatch: (title: string) => matchByTitle.delete(title),
    /** Does nothing if the model is not loaded. */
    updateShortlists: (links: LinkState[]) => scorer?.shortlists.updateLinks(links.filter(isSearchRequired)),

    async loadShortlists(): Promise<Shortlists> {
      if (scorer) return scorer.shortlists;
      const { createMatcherScorer, prepareNameModel } = await import("./matcher-scorer");
      // The first requests leave before the model is decoded.
      await yieldToMainThread();
      await prepareNameModel();
      scorer ??= createMatcherScorer(state);
      return scorer.shortlists;
    },

    applyRejections() {
      for (const [title, { match, candidates, rejectionKey }] of matchByTitle) {
        const linkState = state.links.get(title);
        if (linkState && getRejectionKey(linkState, candidates) !== rejectionKey)
          updateMatch(linkState, match.isSettled, candidates);
      }
      notifySubscribers();
    },
  };
}
