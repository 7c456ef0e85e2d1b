import { createBudget } from "../../api/budget";
import { splitIntoBatches } from "../../api/query";
import { MistokError } from "../../base/errors";
import type { PagePassOptions } from "../types";
import { RETRIEVAL_PLAN } from "./retrieval-plan";
import { filterPendingLinks, type LinkState } from "./retrieval-state";
import { createSharedRequests } from "./shared-requests";
import { type RetrievalContext, runRecordingErrors, runRetrievalPlan } from "./stage-runner";
import { getTargetSite, resolveTemplateTargets } from "./template-targets";
import { fetchTemplateTerms } from "./template-terms";

interface RetrieverOptions
  extends Pick<RetrievalContext, "api" | "state" | "languages" | "loadShortlists" | "onProgress"> {
  /** False if the link's template has a usable target, or one that is not resolved yet. */
  isSearchRequired(linkState: LinkState): boolean;
  /** The budget of the page pass. Default: a function of the number of links. */
  requestCount?: number;
}

export type CandidateRetriever = ReturnType<typeof createCandidateRetriever>;

export const INTERACTIVE_REQUEST_COUNT = 5;
/** Before the page pass, an interactive link may use this many of its requests for stages that the pass then skips. */
const MAX_ADVANCED_REQUESTS = 4;
/** The page budget that is never advanced to an interactive link. */
const MIN_PAGE_REQUESTS = 7;
/** The page budget that template targets must leave for the other links. */
const SEARCH_RESERVE_REQUESTS = 4;

/** The documented request limit of the page pass. */
export const getPageRequestBudget = (redLinkCount: number) => Math.ceil(10 + 0.3 * redLinkCount);
/** The effective limit. It is lower on long pages, where most links are never hovered. */
const getEffectiveBudget = (redLinkCount: number) =>
  Math.min(getPageRequestBudget(redLinkCount), Math.ceil(14 + 0.1 * redLinkCount));

async function fetchTemplateTargets(
  { api, state, languages, loadShortlists }: RetrieverOptions,
  links: LinkState[],
  maxBatchCount: number,
) {
  const getSite = ({ link }: LinkState) => link.templateTarget && getTargetSite(link.templateTarget);
  const pendingLinks = filterPendingLinks(links, "templateTarget").filter(({ link }) => link.templateTarget);
  const batches = [...new Set(pendingLinks.map(getSite))]
    .flatMap((site) => splitIntoBatches(pendingLinks.filter((linkState) => getSite(linkState) === site)))
    .sort((a, b) => b.length - a.length)
    .slice(0, Math.max(0, maxBatchCount));
  await Promise.all(
    batches.map((batch) =>
      runRecordingErrors(batch, async () => {
        await resolveTemplateTargets(api, state, batch, languages);
        // The name model is needed to compare the red title with a target that has a home article.
        const comparedLinks = batch.flatMap(({ link, templateTarget }) =>
          templateTarget?.articles[state.wikiConfig.language] ? link : [],
        );
        if (comparedLinks.length > 0)
          await (await loadShortlists()).nameMatcher.loadTranslations(comparedLinks);
      }),
    ),
  );
  // Without an error, an unresolved target would be displayed as "not found".
  for (const linkState of filterPendingLinks(pendingLinks, "templateTarget"))
    linkState.error ??= new MistokError("budget");
}

/** Runs retrieval for the page pass and for interactive links, and divides the request budget between them. */
export function createCandidateRetriever(options: RetrieverOptions) {
  const { api, state, isSearchRequired, onProgress } = options;
  let budgetedLinkCount = state.links.size;
  const pageBudget = createBudget(options.requestCount ?? getEffectiveBudget(budgetedLinkCount));
  const sharedRequests = createSharedRequests(api, state, pageBudget);
  const runStages = (context: RetrievalContext) => runRetrievalPlan(context, RETRIEVAL_PLAN);

  /** Refills `pageBudget` for a retry, extends it for added links, and clears the errors of `links`. */
  function prepareRun(links: LinkState[]) {
    if (links.some(({ error }) => error && error.kind !== "budget"))
      pageBudget.grant(getEffectiveBudget(budgetedLinkCount) - pageBudget.remaining);
    pageBudget.grant(getEffectiveBudget(state.links.size) - getEffectiveBudget(budgetedLinkCount));
    budgetedLinkCount = state.links.size;
    for (const linkState of links) linkState.error = undefined;
  }

  return {
    async retrievePage(links: LinkState[], passOptions?: PagePassOptions) {
      prepareRun(links);
      const pageApi = api.with({ budget: pageBudget, priority: "background" });
      const context = {
        ...options,
        ...passOptions,
        sharedRequests,
        links,
        mode: "page" as const,
        budget: pageBudget,
        api: pageApi,
      };
      await fetchTemplateTargets(context, links, pageBudget.remaining - SEARCH_RESERVE_REQUESTS);
      await onProgress(links.filter((linkState) => !isSearchRequired(linkState)));
      const searchLinks = links.filter(isSearchRequired);
      if (searchLinks.length > 0) await runStages({ ...context, links: searchLinks });
      await fetchTemplateTerms(context);
    },

    /** Runs the searches of `retrieveLink` for `links` of the page pass. Returns the number of requests spent. */
    async retrieveBatch(links: LinkState[], signal: AbortSignal): Promise<number> {
      const requestCount = INTERACTIVE_REQUEST_COUNT * links.length;
      const budget = createBudget(requestCount);
      const batchApi = api.with({ budget, signal, priority: "background" });
      await runStages({ ...options, sharedRequests, links, mode: "batch", budget, api: batchApi });
      return requestCount - budget.remaining;
    },

    async retrieveLink(linkState: LinkState, signal: AbortSignal) {
      const links = [linkState];
      prepareRun(links);
      const advanceCount = linkState.completedStages.has("backlinks")
        ? 0
        : Math.max(0, Math.min(MAX_ADVANCED_REQUESTS, pageBudget.remaining - MIN_PAGE_REQUESTS));
      pageBudget.grant(-advanceCount);
      const budget = createBudget(INTERACTIVE_REQUEST_COUNT + advanceCount);
      const linkApi = api.with({ budget, signal, priority: "interactive" });
      const context = { ...options, sharedRequests, links, mode: "link" as const, budget, api: linkApi };
      try {
        await fetchTemplateTargets(context, links, 1);
        await (isSearchRequired(linkState) ? runStages(context) : fetchTemplateTerms(context));
      } finally {
        pageBudget.grant(Math.min(advanceCount, budget.remaining));
      }
    },
  };
}
