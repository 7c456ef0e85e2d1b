import { selectContextNodes } from "./link-graph";
import { INITIAL_STAGES, STAGES } from "./retrieval-stages";
import type { RetrievalMode, RetrievalPlan, RetrievalStage, StageContext } from "./stage-runner";

const restrictStage = <Stage>(stage: Stage, ...modes: RetrievalMode[]) => ({ ...stage, modes });

/** `stage` is skipped unless `canStart`. */
const guardStage = (stage: RetrievalStage, canStart: (context: StageContext) => boolean): RetrievalStage => ({
  ...stage,
  selectLinks: (context) => (canStart(context) ? stage.selectLinks(context) : []),
});

const hasContextGraph = ({ state, links }: StageContext) =>
  state.contextItems.size > 0 && selectContextNodes(state, links).length === 0;

/** Three requests run at a time, and an interactive link's context graph and expansions would take them all. */
const hasFreeConnection = ({ state, links, mode, sharedRequests }: StageContext) =>
  mode !== "link" ||
  selectContextNodes(state, links).length === 0 ||
  sharedRequests.listExpansions().length === 0;

const searchesWikidata = ({ isBatchSearchPlanned }: StageContext) => !isBatchSearchPlanned;

const LOOKUP_STAGES: RetrievalStage[] = [STAGES.generatedTitles, STAGES.neighbourLinks];
const LINK_ANCHOR_STAGES: RetrievalStage[] = [
  { ...STAGES.anchorBacklinks, id: "anchorBacklinks", modes: ["link"] },
  STAGES.speculativeLinkGraph,
];

/** To add a source of candidates, add a row to `STAGES` and list it in a phase. */
export const RETRIEVAL_PLAN: RetrievalPlan = {
  initialStages: [
    INITIAL_STAGES.pool,
    INITIAL_STAGES.homeWiki,
    { ...INITIAL_STAGES.interactiveSearch, modes: ["link"], hasEarlyResults: true, isNonBlocking: true },
    restrictStage(INITIAL_STAGES.batchedInteractiveSearch, "batch"),
  ],
  prefetchStages: [INITIAL_STAGES.qualifierContextGraph],
  phases: [
    {
      stages: [
        STAGES.earlyLinkGraph,
        STAGES.earlyCompetingLinks,
        // For the links that the batched search did not cover.
        restrictStage(INITIAL_STAGES.interactiveSearch, "batch"),
      ],
    },
    { stages: [STAGES.redirects] },
    { stages: [STAGES.nextPoolChunks], isUpdateDeferred: true },
    // Anchors are listed before the expansions spend the budget, unless that would cost an interactive link a round.
    { stages: [restrictStage(STAGES.contextGraph, "page", "batch")], isUpdateDeferred: true },
    {
      stages: [
        restrictStage(STAGES.anchorBacklinks, "page"),
        STAGES.remainingAnchorBacklinks,
        ...LINK_ANCHOR_STAGES.map((stage) => guardStage(stage, hasContextGraph)),
      ],
    },
    {
      stages: [
        restrictStage(STAGES.contextGraph, "link"),
        STAGES.poolExpansions,
        ...LOOKUP_STAGES.map((stage) => guardStage(stage, hasFreeConnection)),
      ],
    },
    { stages: [...LOOKUP_STAGES.map((stage) => restrictStage(stage, "link")), ...LINK_ANCHOR_STAGES] },
    {
      stages: [
        STAGES.backlinkTemplate,
        STAGES.homeSearch,
        STAGES.nextAnchorBacklinks,
        STAGES.editionSearch,
        STAGES.batchedEditionSearch,
        STAGES.position,
        STAGES.nextPoolExpansions,
        STAGES.blueLinkNeighbours,
        guardStage(STAGES.batchedWikidataSearch, searchesWikidata),
      ],
      isUpdateDeferred: true,
    },
    { stages: [guardStage(STAGES.wikidataSearch, searchesWikidata)] },
    { stages: [STAGES.redirects] },
    { stages: [guardStage(STAGES.retargetTerms, searchesWikidata)] },
    {
      stages: [
        restrictStage(STAGES.homonymCheck, "page"),
        STAGES.itemClasses,
        STAGES.linkGraph,
        STAGES.competingLinks,
      ],
      isUpdateDeferred: true,
    },
    // For the candidates that no request of the link graph checked.
    { stages: [restrictStage(STAGES.homonymCheck, "link", "batch")], isUpdateDeferred: true },
    // These run only if the homonym check found the first sign of ambiguity on the page.
    { stages: [STAGES.contextGraph], isUpdateDeferred: true },
    { stages: [STAGES.firstAnchorBacklinks] },
  ],
};
