import { getClaimedCandidate } from "../../matching/decision/proposals";
import type { MatchStoreOptions } from "../../matching/match-store";
import { createPageMatcher } from "../../matching/page-matcher";
import type { LinkMatch } from "../../matching/types";
import { scanWikitext } from "../../wikitext/scan";
import type { Wikitext } from "../../wikitext/types";
import type { ContextWarning } from "../occurrence-checks";
import { type EditPlan, type PlanRequest, planEdit } from "../plan";
import type { EditTarget } from "../targets";
import { fetchPageLinks, findTextLinks } from "../text-links";

export interface QueuePlanRequest extends PlanRequest, MatchStoreOptions {
  signal: AbortSignal;
}

/** With more titles, the page pass costs fewer requests than matching each title separately. */
const MAX_SEPARATE_TITLE_COUNT = 3;

/**
 * Matches `titles` with the links and counterparts of `page` only. The other linking pages are the evidence for the
 * accepted item, and would outvote a page on which the title denotes a homonym.
 */
async function matchTitles(request: QueuePlanRequest, page: Wikitext, titles: ReadonlySet<string>) {
  const { wikiConfig, title, languages, isRejected } = request;
  const controller = new AbortController();
  const signal = AbortSignal.any([request.signal, controller.signal]);
  const api = request.api.with({ signal });
  const pageLinks = { ...(await fetchPageLinks(api, title, findTextLinks(page))), ignoresBacklinks: true };
  const matcher = createPageMatcher({ api, wikiConfig, page: pageLinks, languages, isRejected });
  const links = pageLinks.redLinks.filter((link) => titles.has(link.title));
  try {
    if (links.length > MAX_SEPARATE_TITLE_COUNT) await matcher.matchPage();
    await Promise.all(links.map((link) => matcher.matchLink(link, signal)));
    return new Map(links.map((link) => [link.title, matcher.getMatch(link.title)]));
  } finally {
    // Abort the page pass that `matchLink` starts in the background.
    controller.abort();
  }
}

/** Returns undefined if `match`, the page's own, selects the change of `target` by default. */
export function compareWithMatch(
  { choice, item, result }: EditTarget,
  match?: LinkMatch,
): ContextWarning | undefined {
  const proposal = match?.proposal;
  if (!proposal || proposal.verdict === "unsure" || typeof result === "string")
    return { kind: "context-unconfirmed" };
  const candidate = getClaimedCandidate(match);
  const homeTitle = proposal.existing?.title;
  const isSameItem = candidate && [choice.item, item?.id].includes(candidate.item);
  const isSameArticle = result.kind === "retarget" && homeTitle === result.target;
  if (!isSameItem && !isSameArticle)
    return { kind: "other-subject", word: homeTitle ?? candidate?.name ?? "" };
  if (proposal.action === "none" && result.kind === "template") return { kind: "has-template" };
  // The actions differ if the item has gained a home article since `match` was cached.
  return proposal.isSelected && proposal.action === result.kind ? undefined : { kind: "context-likely" };
}

/**
 * Like `planEdit`, for `choices` that were accepted on another page or in a report. One red title can denote two
 * subjects, so each title is matched again on this page and is deselected unless `decideMatch` selects the same edit.
 */
export async function planQueuedEdit(request: QueuePlanRequest): Promise<EditPlan> {
  const plan = await planEdit(request);
  if (!plan.pendingEdit) return plan;
  const page = scanWikitext(plan.pendingEdit.before, request.wikiConfig);
  const matches = await matchTitles(request, page, new Set(plan.changes.map(({ title }) => title)));
  const warnings = new Map(
    plan.targets.map((target) => [
      target.choice.title,
      compareWithMatch(target, matches.get(target.choice.title)),
    ]),
  );
  const occurrences = plan.occurrences.map((occurrence) => {
    const warning = warnings.get(occurrence.title);
    return {
      ...occurrence,
      warning: warning?.kind === "other-subject" ? warning : (occurrence.warning ?? warning),
    };
  });
  return { ...plan, occurrences };
}
