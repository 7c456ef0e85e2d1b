import type { Api } from "../../api/client";
import { fetchMutualLinks } from "../../api/item-pages";
import { BATCH_SIZE } from "../../api/query";
import { fetchWikitext } from "../../api/wikitext";
import { getOrInsert } from "../../base/collections";
import { type ErrorKind, isMistokError } from "../../base/errors";
import { yieldToMainThread } from "../../base/yielding";
import { rankAnchors } from "./anchors";
import { addEdge } from "./edges";
import { getDisambiguationTitles, recordDisambiguationPages } from "./homonym-check";
import { getQualifierAnchors } from "./qualifier-items";
import {
  type CandidateItem,
  findCandidateByArticle,
  getReferenceWikiCandidates,
  type LinkState,
  type RetrievalState,
} from "./retrieval-state";

type CandidateGetter = (linkState: LinkState) => CandidateItem[];

const MAX_BACKLINK_NODES = 8;
const MAX_BLUE_LINK_NODES = 10;
/** The server makes one call to the search index for each of these. */
const MAX_CONTEXT_NODES = 30;
/** The counts come from an internal API module. After these errors, the edges are requested without it. */
const BACKLINK_COUNT_ERRORS: ErrorKind[] = ["api-error", "bad-response", "timeout", "unreachable"];
/** Leaves titles in each request for the page itself and for blue links. */
const MAX_BATCH_NODES = BATCH_SIZE - 4;
/** If more links lie between the two adjacent blue links, the position is ignored. */
const MAX_GAP_LENGTH = 3;

/** The link's candidates, qualifier anchors and backlinks on the reference wiki; empty if no candidate has an article there. */
function getNodes(
  state: RetrievalState,
  linkState: LinkState,
  getCandidates: CandidateGetter,
): CandidateItem[] {
  const candidates = getCandidates(linkState).filter(({ articles }) => articles[state.referenceLanguage]);
  if (candidates.length === 0) return [];
  return [
    ...candidates,
    ...getQualifierAnchors(state, [linkState]),
    ...getReferenceWikiCandidates(state, linkState.backlinkTitles).slice(0, MAX_BACKLINK_NODES),
  ];
}

/** Splits `links` into batches whose nodes fit in one `fetchAdjacency` request. */
export async function batchAdjacencyQueries(
  state: RetrievalState,
  links: LinkState[],
  getCandidates: CandidateGetter,
): Promise<LinkState[][]> {
  const batches: LinkState[][] = [];
  let batchNodes = new Set<CandidateItem>();
  for (const linkState of links) {
    const nodes = getNodes(state, linkState, getCandidates);
    if (nodes.length === 0) continue;
    batchNodes = new Set([...batchNodes, ...nodes]);
    if (batches.length === 0 || batchNodes.size > MAX_BATCH_NODES) {
      batches.push([]);
      batchNodes = new Set(nodes);
    }
    batches.at(-1)?.push(linkState);
    if (links.length > 1) await yieldToMainThread();
  }
  return batches;
}

/** Up to `MAX_CONTEXT_NODES` blue links that have a counterpart: those adjacent to `links`, then the others in reading order. */
function getBlueLinkNodes(state: RetrievalState, links: LinkState[]): CandidateItem[] {
  const adjacentTitles = links.flatMap(({ link }) => [link.blueBefore ?? "", link.blueAfter ?? ""]);
  const nodes = new Set<CandidateItem>();
  for (const title of [...adjacentTitles.slice(0, MAX_BLUE_LINK_NODES), ...state.page.blueLinks]) {
    if (nodes.size === MAX_CONTEXT_NODES) break;
    for (const node of getReferenceWikiCandidates(state, [title])) nodes.add(node);
  }
  return [...nodes];
}

interface EdgeOptions {
  includeBacklinkCounts?: boolean;
  /** The request also runs the homonym check of as many of these as its spare titles allow. */
  uncheckedCandidates?: CandidateItem[];
}

/** Fetches the edges among the page's counterpart and `nodes`, and returns all those nodes. */
async function fetchEdges(
  api: Api,
  state: RetrievalState,
  nodes: CandidateItem[],
  { includeBacklinkCounts, uncheckedCandidates = [] }: EdgeOptions = {},
) {
  const { referenceLanguage, page } = state;
  const allNodes = [...new Set([...getReferenceWikiCandidates(state, [page.title]), ...nodes])];
  const titles = allNodes.flatMap(({ articles }) => articles[referenceLanguage] ?? []);
  const findNode = (title: string) => findCandidateByArticle(state, referenceLanguage, title);
  const checkedCandidates = uncheckedCandidates.slice(0, BATCH_SIZE - titles.length);
  const extraTitles = getDisambiguationTitles(state, checkedCandidates).filter(
    (title) => !titles.includes(title),
  );
  const rows = await fetchMutualLinks(api, referenceLanguage, titles, { includeBacklinkCounts, extraTitles });
  recordDisambiguationPages(
    state,
    checkedCandidates,
    rows.flatMap(({ title, isMissing }) => (isMissing ? [] : title)),
  );
  for (const { title, targets, isComplete, backlinkCount } of rows) {
    const source = !extraTitles.includes(title) && findNode(title);
    if (!source) continue;
    for (const target of targets.flatMap((targetTitle) => findNode(targetTitle) ?? []))
      addEdge(state, source, target);
    const checkedTargets = getOrInsert(state.checkedTargets, source, () => new Set());
    if (isComplete) for (const target of allNodes) checkedTargets.add(target);
    if (!includeBacklinkCounts) continue;
    if (backlinkCount === undefined) state.hasMissingBacklinkCounts = true;
    else state.backlinkCounts.set(source, backlinkCount);
  }
  state.graphVersion++;
  return allNodes;
}

/** The nodes that `fetchContextGraph` would read for `links`; empty if it has nothing to add. */
export function selectContextNodes(state: RetrievalState, links: LinkState[]): CandidateItem[] {
  const newAnchors = getQualifierAnchors(state, links).filter((anchor) => !state.contextItems.has(anchor));
  if (state.contextItems.size > 0 && newAnchors.length === 0) return [];
  const nodes = [...newAnchors.slice(0, MAX_CONTEXT_NODES / 2), ...getBlueLinkNodes(state, links)];
  return [...new Set(nodes)].slice(0, MAX_CONTEXT_NODES);
}

/** Fetches the backlink counts and mutual edges of the page's blue links, which rank them as anchors. */
export async function fetchContextGraph(api: Api, state: RetrievalState, links: LinkState[]) {
  const nodes = selectContextNodes(state, links);
  const fetchedNodes = await fetchEdges(api, state, nodes, { includeBacklinkCounts: true }).catch(
    (error: unknown) => {
      if (!BACKLINK_COUNT_ERRORS.some((kind) => isMistokError(error, kind))) throw error;
      state.hasMissingBacklinkCounts = true;
      return fetchEdges(api, state, nodes);
    },
  );
  for (const node of fetchedNodes) state.contextItems.add(node);
  state.graphVersion++;
}

/** Fetches the edges among up to 50 articles, which gives backlink overlaps without listing any backlinks. */
export async function fetchAdjacency(
  api: Api,
  state: RetrievalState,
  links: LinkState[],
  getCandidates: CandidateGetter,
  uncheckedCandidates: CandidateItem[],
) {
  const nodes = new Set(links.flatMap((linkState) => getNodes(state, linkState, getCandidates)));
  const contextItems = [...new Set([...rankAnchors(state), ...getBlueLinkNodes(state, links)])].slice(
    0,
    Math.min(MAX_BLUE_LINK_NODES, BATCH_SIZE - 1 - nodes.size),
  );
  await fetchEdges(api, state, [...nodes, ...contextItems], { uncheckedCandidates });
  for (const linkState of links) linkState.contextItems = contextItems;
}

/** The counterparts of the blue links before and after the red link, if the page's counterpart links to both. */
export function getAdjacentCandidates(state: RetrievalState, { link }: LinkState): CandidateItem[] {
  const candidates = getReferenceWikiCandidates(state, [link.blueBefore ?? "", link.blueAfter ?? ""]).filter(
    ({ linkingLanguages }) => linkingLanguages.has(state.referenceLanguage),
  );
  return candidates.length === 2 ? candidates : [];
}

/** Sets `positionalCandidates` from the counterpart's wikitext: translated lists and infoboxes keep their order. */
export async function fetchPositionalCandidates(api: Api, state: RetrievalState, links: LinkState[]) {
  const {
    referenceLanguage,
    counterparts: [counterpart],
  } = state;
  if (!counterpart) return;
  const [wikitext, { extractLinkedTitles }] = await Promise.all([
    fetchWikitext(api, referenceLanguage, counterpart.title),
    import("./wikitext"),
  ]);
  const titles = await extractLinkedTitles(wikitext, referenceLanguage);
  const sequence = titles.map((title) => findCandidateByArticle(state, referenceLanguage, title));
  for (const linkState of links) {
    const [previousCandidate, nextCandidate] = getAdjacentCandidates(state, linkState);
    const candidates = sequence.flatMap((candidate, index) => {
      const followingCandidates =
        candidate === previousCandidate ? sequence.slice(index + 1, index + MAX_GAP_LENGTH + 2) : [];
      return followingCandidates
        .slice(0, Math.max(0, followingCandidates.indexOf(nextCandidate)))
        .flatMap((gapItem) => gapItem ?? []);
    });
    linkState.positionalCandidates = new Set(candidates);
    for (const candidate of candidates) linkState.directCandidates.add(candidate);
  }
}
