import type { LinkMatch, Proposal, RedLink } from "../matching/types";
import { createProposalChoice } from "./accept-match";
import type { EditChoice } from "./targets";

/** The user's choice for a row. It keeps the `proposal` that was displayed, even if a later match differs. */
export interface RowSelection {
  proposal: Proposal;
  isSelected: boolean;
}

export interface ReviewRow {
  link: RedLink;
  match?: LinkMatch;
  proposal?: Proposal;
  /** The link is already an {{нп}} call that needs no change. */
  hasInterlanguageTemplate: boolean;
  isSelected: boolean;
}

export function buildReviewRow(
  link: RedLink,
  match: LinkMatch | undefined,
  rowSelection?: RowSelection,
): ReviewRow {
  const proposal = rowSelection?.proposal ?? match?.proposal;
  const hasInterlanguageTemplate = proposal ? proposal.action === "none" : link.templateTarget !== undefined;
  return {
    link,
    match,
    proposal,
    hasInterlanguageTemplate,
    isSelected: rowSelection?.isSelected ?? proposal?.isSelected ?? false,
  };
}

export function toEditChoice({ link, proposal }: ReviewRow): EditChoice {
  return {
    ...createProposalChoice(link.title, proposal),
    templateTarget: link.templateTarget !== undefined,
    isTemplateOnly: proposal?.isSelected && proposal.action === "template",
  };
}

/** Whether "select all likely" selects `row`. A disambiguation page is never a valid target. */
export function isLikelyUnselected({ proposal, isSelected, hasInterlanguageTemplate }: ReviewRow): boolean {
  return proposal !== undefined && !isSelected && !hasInterlanguageTemplate && isLikelyProposal(proposal);
}

/** Excludes a template that disagrees with its title: its verdict is about the template's target, not the title. */
export function isLikelyProposal({ verdict, candidate, reasons }: Proposal): boolean {
  const hasMismatch = reasons.some(({ kind }) => kind === "template-mismatch");
  return verdict === "likely" && !candidate?.disambiguation && !hasMismatch;
}

export const ROW_ORDERS = ["page", "backlinks", "verdict"] as const;
export type RowOrder = (typeof ROW_ORDERS)[number];

const VERDICT_RANKS = ["unsure", "likely", "sure"];

/**
 * Stable sort. The key depends only on `match`, so selecting a row or picking an item does not move the row.
 */
export function sortRows(rows: readonly ReviewRow[], order: RowOrder): ReviewRow[] {
  const getSortKey = ({ match }: ReviewRow) => {
    if (order === "backlinks") return match?.linkingPages?.count ?? 0;
    return order === "verdict" ? VERDICT_RANKS.indexOf(match?.proposal?.verdict ?? "") : 0;
  };
  return rows.toSorted((a, b) => getSortKey(b) - getSortKey(a));
}

export function formatBacklinkCount(match: LinkMatch | undefined): string {
  const backlinks = match?.linkingPages;
  return backlinks ? `${backlinks.count}${backlinks.capped ? "+" : ""}` : "";
}
