import { classifyTitleDifference } from "../matching/names/title-variants";
import type { ExistingArticle, LinkMatch, Proposal, RedLink } from "../matching/types";
import type { ItemId } from "../wiki/items";
import { canCorrectLabel } from "./label-correction";
import type { LinkAction } from "./rewrite";
import type { EditChoice } from "./targets";

/** How to fix a red link whose article exists under another title. */
export type FixStrategy = "retarget" | "fix-label" | "redirect";

export function isMisspelling({ existing }: Pick<LinkMatch, "existing">): boolean {
  return existing?.cause === "spelling" || existing?.cause === "typo";
}

/** Whether the default fix replaces the link's text with `existing.title`. */
function shouldFixLabel(title: string, existing: ExistingArticle | undefined): boolean {
  return isMisspelling({ existing }) && canCorrectLabel(title, existing?.title ?? "");
}

function isLabelTitle({ text, title }: RedLink): boolean {
  return (text ?? title).toLowerCase() === title.toLowerCase();
}

/** `homeTitle` is the article of the accepted item, which may be another one than `existing`. */
export function getDefaultFixStrategy(
  link: RedLink,
  { existing }: LinkMatch,
  homeTitle?: string,
): FixStrategy {
  const article = existing && { ...existing, title: homeTitle ?? existing.title };
  return shouldFixLabel(link.title, article) && isLabelTitle(link) ? "fix-label" : "retarget";
}

/** The choice that applies `proposal` to the plain links to `title`, with the default fix. */
export function createProposalChoice(title: string, proposal: Proposal | undefined): EditChoice {
  const { candidate, existing } = proposal ?? {};
  return {
    title,
    item: candidate?.item,
    existing: candidate ? undefined : existing?.title,
    shouldFixLabel: shouldFixLabel(title, existing),
  };
}

/** The choice for accepting `item` for `link`, or `match.existing` if `item` is undefined. */
export function createAcceptChoice(link: RedLink, match: LinkMatch, item: ItemId | undefined): EditChoice {
  const [topCandidate] = match.candidates;
  // Once the article exists, {{нп}} calls for the same item are retargeted together with the plain link.
  const hasOutdatedTemplate =
    match.existing !== undefined &&
    topCandidate?.item === item &&
    topCandidate?.reasons.some(({ kind }) => kind === "template-target");
  return {
    title: link.title,
    item,
    existing: item ? undefined : match.existing?.title,
    templateTarget: link.templateTarget !== undefined || hasOutdatedTemplate,
  };
}

export function listFixStrategies(
  link: RedLink,
  match: LinkMatch,
  action: LinkAction | undefined,
): FixStrategy[] {
  const strategies: FixStrategy[] = ["retarget"];
  const canFixLabel = action?.kind === "retarget" && classifyTitleDifference(link.title, action.target);
  if (canFixLabel && isMisspelling(match) && isLabelTitle(link)) strategies.push("fix-label");
  // MediaWiki does not follow double redirects.
  if (action?.kind === "retarget" && !action.isRedirect) strategies.push("redirect");
  return strategies;
}
