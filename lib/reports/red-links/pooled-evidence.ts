import { getOrInsert } from "../../base/collections";
import {
  type CandidateItem,
  findCandidateByArticle,
  type LinkState,
  type RetrievalState,
} from "../../matching/retrieval/retrieval-state";
import type { LinkingPage } from "./pooled-candidates";

/**
 * Writes the links of the linking pages' counterparts into `state`, which describes one page and has one pool.
 * Retrieval sees the union of all pools; each link is then scored against its own pool only.
 */
export function createPooledEvidence(state: RetrievalState, pagesByLink: Map<LinkState, LinkingPage[]>) {
  const { referenceLanguage, wikiConfig } = state;
  const allPages = [...new Map([...pagesByLink.values()].flat().map((page) => [page.title, page])).values()];
  const findTargets = ({ targetTitles }: LinkingPage) =>
    [...targetTitles].flatMap((title) => findCandidateByArticle(state, referenceLanguage, title) ?? []);
  const findSource = ({ counterpart }: LinkingPage) =>
    findCandidateByArticle(state, referenceLanguage, counterpart);
  let pool: CandidateItem[] = [];

  /** Replaces the pool with the links of `pages`. A target that was not resolved counts as having no home article. */
  function setPool(pages: LinkingPage[]) {
    for (const candidate of pool) candidate.linkingLanguages.delete(referenceLanguage);
    pool = [...new Set(pages.flatMap(findTargets))];
    for (const candidate of pool) candidate.linkingLanguages.add(referenceLanguage);
    const targetTitles = new Set(pages.flatMap((page) => [...page.targetTitles]));
    state.linkedRedirects = new Set(Array.from(targetTitles, (title) => `${referenceLanguage}:${title}`));
    state.counterpartLinkCount = targetTitles.size;
    state.poolSize = targetTitles.size - pool.filter(({ articles }) => articles[wikiConfig.language]).length;
  }

  function addEdges(page: LinkingPage) {
    const source = findSource(page);
    if (!source) return;
    const edges = getOrInsert(state.outgoingEdges, source, () => new Set());
    for (const target of findTargets(page)) edges.add(target);
  }

  return {
    applyAll() {
      setPool(allPages);
      for (const [linkState, pages] of pagesByLink) {
        linkState.backlinkTitles = pages.map(({ title }) => title);
        linkState.completedStages.add("backlinks").add("neighbourLinks");
        const pageCounts = new Map<CandidateItem, number>();
        for (const target of pages.flatMap((page) => [...new Set(findTargets(page))]))
          pageCounts.set(target, (pageCounts.get(target) ?? 0) + 1);
        // A target of most linking pages is a candidate even if its name differs from the red title,
        // unless it has a home article: those pages then link to it with a blue link.
        for (const [target, pageCount] of pageCounts)
          if (pageCount > pages.length / 2 && !target.articles[wikiConfig.language])
            linkState.directCandidates.add(target);
      }
    },

    /** `matches` is the link's shortlist, best name first. */
    applyLink(linkState: LinkState, matches: { candidate: CandidateItem }[]) {
      const pages = pagesByLink.get(linkState) ?? [];
      setPool(pages);
      pages.forEach(addEdges);
      // The model counts the page itself separately from the other linking pages, so one page takes that role.
      const bestCandidate = matches.find(({ candidate }) => pool.includes(candidate))?.candidate;
      const primaryPage =
        pages.find((page) => bestCandidate && findTargets(page).includes(bestCandidate)) ?? pages[0];
      linkState.backlinkTitles = pages.flatMap((page) => (page === primaryPage ? [] : page.title));
    },
  };
}
